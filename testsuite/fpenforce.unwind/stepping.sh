# shellcheck shell=bash
# Ground truth: at every instruction, both unwinders agree with a shadow stack.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/lib/scenario.sh"
. "$SRCDIR/testsuite/lib/verdicts.sh"
need_arch x86_64
need_checker

# The stepper's idea of the floor does not cover the realignment that i386
# does in main, where GCC's own CFI is wrong for one instruction as well.
steps() {
  "$GCC" "$@" "$TOOLS/shapes.c" -o program && step ./program &&
    { [[ $* != *-m32* ]] || sed -i '/^main /d' program.steps; }
}

for set in -O2 -Os '-O3 -fcf-protection' "-O2 -fno-pie -no-pie $M32_FLAGS"; do
  read -ra flags <<<"$set"
  name=${set/ -idirafter*/} STEPPER_FLAGS=
  [[ $set != *-m32* ]] || STEPPER_FLAGS=$M32_FLAGS
  if [[ $set == *-m32* ]] &&
    ! { "$GCC" "${flags[@]}" "$TOOLS/shapes.c" -o program && ./program; }; then
    unsupported "$name: does not work here without the plugin"
    continue
  fi
  steps "${flags[@]}" "${DISTRO[@]}"
  check "$name: without the plugin, the walk loses callers" \
    test "$(stepped avoidable program)" -gt 0
  check "$name: and the checker names each such function" \
    prints_nothing missed_by_checker program

  steps "${flags[@]}" "${ENFORCE[@]}"
  check "$name: the program is stepped" test "$(stepped executed program)" -gt 1000
  check "$name: the walk is right, but for the floor" equal "$(stepped avoidable program)" 0
  check "$name: DWARF is right everywhere" equal "$(stepped dwarf program)" 0
done

# The DWARF half must be able to fail: misplace a saved %rbp.
STEPPER_FLAGS=
"$GCC" -O2 "${ENFORCE[@]}" -S "$TOOLS/shapes.c" -o - |
  sed '/^early_return:/,/cfi_endproc/s/cfi_offset 6, -16/cfi_offset 6, -8/' >lying.s
"$GCC" lying.s -o program
step ./program
check "the stepper notices wrong CFI" test "$(stepped dwarf program)" -gt 0

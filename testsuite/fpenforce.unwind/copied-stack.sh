# shellcheck shell=bash
# An unwinder that has the stack only from the stack pointer up, as perf's DWARF
# mode has, finds the frame register at every return.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/lib/scenario.sh"
. "$SRCDIR/testsuite/lib/verdicts.sh"
need_port

# The repaired functions that return while the CFI has the frame register saved.
still_saved() {
  awk -v names="$(named repaired report | xargs)" -v number="$number" '
    BEGIN { split(names, list); for (i in list) wanted[list[i] ":"] }
    $1 in wanted { name = $1; saved = 0 }
    $1 == ".cfi_endproc" { name = "" }
    $1 == ".cfi_offset" && $2 == number "," || $1 == ".cfi_escape" && $2 ~ "^0x10,0x" number "," { saved = 1 }
    $1 == ".cfi_restore" && $2 == number { saved = 0 }
    $1 == ".cfi_remember_state" { kept[++depth] = saved }
    $1 == ".cfi_restore_state" { saved = kept[depth--] }
    name && /^\t(ret|jr\tra)/ { returns++; if (saved) print name }
    END { exit returns < 5 }' "$1"
}
case $PORT in
x86) number=6 ;;
aarch64) number=29 ;;
riscv) number=8 ;;
esac

for flags in -fomit-frame-pointer "$DISTRO_FLAGS"; do
  [[ $PORT == x86 || $flags == -fomit* ]] || continue
  rm -f report
  # shellcheck disable=SC2086 # A list of flags.
  "$GCC" -O2 -fasynchronous-unwind-tables $flags "${ENFORCE[@]}" "$ARG-report=report" -S "$TOOLS/shapes.c"
  check "$flags: the register is restored at each return" prints_nothing still_saved shapes.s
done
sed "/cfi_restore $number\$/d" shapes.s >silent.s
check "CFI that does not say so is noticed" has <(still_saved silent.s) .

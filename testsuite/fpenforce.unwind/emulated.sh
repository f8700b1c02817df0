# shellcheck shell=bash
# Ground truth for the cross targets: gdb steps a program under qemu, and at
# every instruction DWARF and the frame record must lead to the true caller.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/lib/scenario.sh"
. "$SRCDIR/testsuite/lib/verdicts.sh"
need_arch aarch64 riscv64
[[ -n $RUN ]] || skip "needs a cross compiler"
need gdb-multiarch "${RUNNER[0]}"

if [[ $ARCH == aarch64 ]]; then
  frame=x29 record=0 preserved=(sp x19 x20 x21 x22)
  floor='^(stp x29|(mov|add) x29, sp|(add|sub) sp|mov x1[23], #|ret|br? )'
else
  frame=fp record=-16 preserved=(sp s1 s2 s3 s4)
  floor='^(addi? (sp|s0),sp|[ls]d (ra|s0),|(lui|addi?) t0,|ret|jr? )'
fi

# shellcheck disable=SC2016 # These are gdb's variables.
write_commands() {
  local registers=("$frame" pc "${preserved[@]}")
  cat <<END
set backtrace past-main on
target remote socket
break *main
continue
set \$left = $1
while \$left-- && \$pc < (long) &_end
  x/i \$pc
  set \$record = (long *) ((char *) \$$frame + $record)
  if \$$frame
    printf "record %lx %lx\n", \$record[0], \$record[1]
  end
  up-silently
  printf "caller$(printf ' %%lx%.0s' "${registers[@]}")\n"$(printf ', $%s' "${registers[@]}")
  stepi
end
kill
END
}

# steps LIMIT SOURCE FLAG...: leave in "steps" a line for each instruction of
# main and what it calls, until the C library is entered or LIMIT is reached.
steps() {
  local waited
  "$GCC" -O2 -fno-pie -no-pie -fasynchronous-unwind-tables "${@:2}" -o program
  write_commands "$1" >commands
  rm -f socket
  run -g socket ./program || true &
  for ((waited = 0; waited < 600; waited++)); do
    [[ ! -S socket ]] || break
    sleep 0.1
  done
  gdb-multiarch -nx -batch -iex 'set debuginfod enabled off' -x commands \
    ./program >log 2>&1
  wait $!
  awk -v floor="$floor" -f "$TOOLS/emulated-steps.awk" log >steps
}

steps 100 "$TOOLS/shapes.c" "${DISTRO[@]}"
check "without the plugin, the walk loses callers" has steps '^avoidable'

steps 10000 "$TOOLS/shapes.c" "${ENFORCE[@]}"
check "the program is stepped" test "$(grep -c '^framed' steps)" -gt 1000
check "the walk is right, but for the floor" lacks steps '^avoidable'
check "DWARF is right everywhere" lacks steps '^dwarf'

# The DWARF half must be able to fail: misplace the saved frame register.
"$GCC" -O2 -fasynchronous-unwind-tables "${ENFORCE[@]}" -S "$TOOLS/shapes.c" -o - |
  sed -E '/^two_exits:/,/cfi_endproc/s/(cfi_offset (29|8),) .*/\1 -64/' >lying.s
steps 100 lying.s
check "wrong CFI is noticed" has steps '^dwarf'

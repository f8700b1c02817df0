# shellcheck shell=bash
# The verdict on each hand-written function of inputs/ARCH.s.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/lib/scenario.sh"
. "$HERE/tools/common.sh"

# judge_input NAME [FLAG...]: one result for each function.
judge_input() {
  local name=$1 cause function
  assemble "$name.o" "${@:2}" <"$INPUTS/$name.s"
  verdicts "$name.o" >found
  sed -nE 's/^\texpect (.*), (.*)/\1 \2/p' "$INPUTS/$name.s" | grep . >expected
  while read -r cause function; do
    check "$name: $function is $cause" has found "^$function $cause\$"
  done <expected
  check "$name: there is nothing else" \
    equal "$(wc -l <found)" "$(wc -l <expected)"
}

for arch in aarch64 riscv64; do
  if compiler=$(cross_gcc $arch); then ASSEMBLER=$compiler judge_input $arch; fi
done

# pool_then TEXT: a function, its constants as -mcmodel=large has them, TEXT.
pool_then() {
  ASSEMBLER=$compiler assemble pool.o <<EOF
  .type first, %function
first: nop; nop; ret
  .size first, . - first
  .p2align 4
  .xword 0x1122334455667788
  .p2align 5
  .xword 0x1122334455667788
  $1
EOF
}
if compiler=$(cross_gcc aarch64); then
  pool_then ''
  check "what the assembler marks as data is not code" exits 0 "$CHECKER" --strict pool.o
  pool_then 'add x0, x0, 1; ret'
  check "but nameless code after it is" has <(verdicts pool.o) '0x28 no-boundaries$'
fi

need_x86_64
judge_input x86-64
judge_input i386 -m32
judge_input x32 -mx32

offenders() {
  json -d -f "$1" x86-64.o | jq -r '.offenders[]?.text' | paste -sd ';'
}
check "only the borrowing is blamed" equal "$(offenders borrowed)" 'pop %rbp'
check "a call that does not return leaves the next block frameless" \
  has <(offenders after_noreturn) '^j[a-z]+ 0x[0-9a-f]+;mov [$]0x1, %eax$'
check "so it does a case of a jump table" \
  has <(offenders frameless_table) '^jmp[^;]*;mov [$]0x1, %eax$'

# A signal trampoline's unwind entry starts a byte early, here inside a NOP.
assemble trampoline.o <<'EOF'
first: ret
  .type first, @function
  .size first, . - first
  .byte 0x0f, 0x1f, 0x40
  .cfi_startproc
  .cfi_signal_frame
  .byte 0
restorer: mov $15, %rax
  syscall
  .cfi_endproc
  .type restorer, @function
EOF
check "padding that an unwind entry cuts short is still padding" \
  exits 0 "$CHECKER" --strict trampoline.o

# In an object, every section starts at 0, and .bss is not even in the file.
{
  echo .bss
  for ((i = 0; i < 100; i++)); do
    echo "v$i: .zero 1; .type v$i, @object; .size v$i, 1"
  done
  echo '.section .text.late, "ax"; .type late, @function'
  echo 'late: inc %eax; ret; .size late, . - late'
  echo '.type sizeless, @function; sizeless: nop; inc %eax; ret'
} | assemble variables.o
check "variables are not taken for the code of a later section" \
  equal "$(verdicts variables.o | xargs)" "late no-frame sizeless no-frame"

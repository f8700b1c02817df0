# shellcheck shell=bash
# --small-leaves: which functions without a frame it exempts.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/lib/scenario.sh"
. "$HERE/tools/common.sh"

# leaf_is CAUSE NAME TEXT: the verdict on TEXT, with a limit of 4.
leaf_is() {
  assemble leaf.o "${flags[@]}" <<<"expect $1, f; $3; end"
  check "$target: $2 is $1" prints "$1" verdict f --small-leaves=4 leaf.o
}

export ASSEMBLER
flags=()
if ASSEMBLER=$(cross_gcc aarch64); then
  target=aarch64
  leaf_is small-leaf "a branch" 'hint 34; cbz x0, 1f; add x0, x0, 1; 1: ret'
  leaf_is no-frame "a loop" '1: sub x0, x0, 1; cbnz x0, 1b; ret'
  leaf_is no-frame "a system call" 'svc 0; ret'
  leaf_is no-frame "a copy of any length" '.inst 0x19010440; ret'
  leaf_is no-frame "a stack" 'sub sp, sp, 16; add sp, sp, 16; ret'
fi
if ASSEMBLER=$(cross_gcc riscv64); then
  target=riscv64
  leaf_is small-leaf "a tail call" 'addi a0, a0, 1; tail other'
  leaf_is no-frame "a loop" '1: addi a0, a0, -1; bnez a0, 1b; ret'
  leaf_is no-frame "a system call" 'ecall; ret'
fi

need_x86_64
unset ASSEMBLER
target=i386 flags=(-m32)
leaf_is small-leaf "an argument" 'mov 4(%esp), %eax; ret'
leaf_is no-frame "a system call" "int \$0x80; ret"

target=x86-64 flags=()
leaf_is no-frame "one too many" 'inc %eax; inc %eax; inc %eax; inc %eax; ret'
leaf_is small-leaf "a jump back that is no loop" 'je 2f; 1: ret; 2: inc %eax; jmp 1b'
leaf_is small-leaf "a tail call" 'inc %edi; jmp *%rsi'
leaf_is no-frame "a loop" '1: dec %edi; jne 1b; ret'
leaf_is no-frame "a repeated copy" 'rep movsb; ret'
leaf_is no-frame "a system call" 'syscall; ret'
leaf_is no-frame "a call" 'call other; ret'
leaf_is no-frame "a push" 'push %rbx; pop %rbx; ret'
leaf_is no-frame "the red zone" 'mov %edi, -4(%rsp); ret'
leaf_is clobbered "the frame register" 'inc %ebp; ret'
leaf_is ok "a frame" 'push %rbp; mov %rsp, %rbp; pop %rbp; ret'
leaf_is small-leaf "the limit" 'endbr64; nop; inc %eax; inc %eax; inc %eax; rep ret'

check "it passes the gate" exits 0 "$CHECKER" --strict --small-leaves=4 leaf.o
check "as exempt" has stdout ' 1 exempt'
check "but not by default" exits 1 "$CHECKER" leaf.o
check "a bad limit" refuses 'small-leaves needs a number' --small-leaves=few leaf.o

# The part of foreign.c that does as it likes with the frame register.
# SPDX-License-Identifier: GPL-3.0-or-later

	.macro function name
	.globl	\name
	.type	\name, @function
\name:
	.endm

	.text
# These leave a record whose return address is true, but of no caller.
	function cutter
	.cfi_startproc
	push	%rbp
	.cfi_adjust_cfa_offset 8
	.cfi_offset %rbp, -16
	lea	decoy(%rip), %rbp
	call	*%rsi
	pop	%rbp
	.cfi_adjust_cfa_offset -8
	ret
	.cfi_endproc
	.size	cutter, . - cutter

	function untabled_cutter
	push	%rbp
	lea	decoy(%rip), %rbp
	call	*%rsi
	pop	%rbp
	ret
	.size	untabled_cutter, . - untabled_cutter

# Its instructions cannot be followed, but its tables can.
	function puzzle
	.cfi_startproc
	push	%rbp
	.cfi_adjust_cfa_offset 8
	.cfi_offset %rbp, -16
	lea	decoy(%rip), %rbp
	lea	1f(%rip), %rax
	push	%rax
	.cfi_adjust_cfa_offset 8
	ret
	.cfi_adjust_cfa_offset -8
1:	movb	$1, (%rdi)
	add	$4096, %rdi
	call	*%rsi
	pop	%rbp
	.cfi_adjust_cfa_offset -8
	ret
	.cfi_endproc
	.size	puzzle, . - puzzle

# As longjmp does, leaper goes back past its caller, to a state in registers.
	function leap
	mov	(%rsp), %rdx
	lea	8(%rsp), %r8
	mov	%rbp, %r9
	lea	decoy(%rip), %rbp
	call	leaper
	ud2
	.size	leap, . - leap

	function leaper
	.protected leaper
	.cfi_startproc
	.cfi_def_cfa %r8, 0
	.cfi_register %rip, %rdx
	.cfi_register %rbp, %r9
	movb	$1, (%rdi)
	mov	%r8, %rsp
	mov	%r9, %rbp
	jmp	*%rdx
	.cfi_endproc
	.size	leaper, . - leaper

	function never_run
	push	%rbp
	mov	%rsp, %rbp
	call	*%rsi
.Lstale:
	pop	%rbp
	ret
	.size	never_run, . - never_run

# The two ways in which the ABI lets a stack end.
	function tabled_start
	.cfi_startproc
	.cfi_undefined %rip
	mov	%rdi, %rsp
	mov	%rdi, %rbp
	call	*%rsi
	ud2
	.cfi_endproc
	.size	tabled_start, . - tabled_start

	function null_start
	mov	%rdi, %rsp
	xor	%ebp, %ebp
	call	*%rsi
	ud2
	.size	null_start, . - null_start

# As simple coroutine libraries do: nothing tells that the stack ends here.
	function bare_start
	mov	%rdi, %rsp
	xor	%ebp, %ebp
	push	$77
	jmp	*%rsi
	.size	bare_start, . - bare_start

	.data
decoy:	.quad	0, .Lstale
	.section .note.GNU-stack, "", @progbits

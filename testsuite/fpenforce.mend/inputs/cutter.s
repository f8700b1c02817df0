# Calls its argument with nothing in the frame register.
# SPDX-License-Identifier: GPL-3.0-or-later

	.text
	.globl	cutter
	.type	cutter, @function
cutter:
	push	%rbp
	xor	%ebp, %ebp
	call	*%rdi
	pop	%rbp
	ret
	.size	cutter, . - cutter
	.section .note.GNU-stack, "", @progbits

/* The program of released-1.1.data: each leaf has one page fault.  That file
   is what fpenforce-mend 1.1 made of a recording by perf 6.1, so the code must
   stay as it is.
   SPDX-License-Identifier: GPL-3.0-or-later  */

	.macro function name
	.type \name, @function
\name:
	.endm

	.macro leaf name, page
	function \name
	movb $1, pages + 4096 * \page
	ret
	.size \name, . - \name
	.endm

	.macro caller name, callees:vararg
	function \name
	push %rbp
	mov %rsp, %rbp
	.irp callee, \callees
	call \callee
	.endr
	pop %rbp
	ret
	.size \name, . - \name
	.endm

	.globl _start
	function _start
	xor %ebp, %ebp
	mov $one, %ebx
	mov $other, %r12d
	call main
	mov $60, %eax
	xor %edi, %edi
	syscall
	.size _start, . - _start

	caller main, proved, *%rbx, *%r12
	caller proved, proved_leaf
	caller one, shared_leaf
	caller other, shared_leaf
	leaf proved_leaf, 1
	leaf shared_leaf, 2

	.bss
	.balign 4096
pages:	.zero 3 * 4096

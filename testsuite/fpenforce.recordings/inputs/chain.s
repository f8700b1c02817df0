/* Code to forge call chains about.  It is never run.  A label in_F is in the
   body of F, and after its call.
   SPDX-License-Identifier: GPL-3.0-or-later  */

	.macro function name
	.type \name, @function
\name:
	.endm

	.macro framed name
	function \name
	push %rbp
	mov %rsp, %rbp
	call *%rax
in_\name:
	add %eax, %eax
	pop %rbp
	ret
	.size \name, . - \name
	.endm

	.macro clobbering name
	function \name
	push %rbp
	mov %rdi, %rbp
	call *%rax
in_\name:
	pop %rbp
	ret
	.size \name, . - \name
	.endm

	.globl _start
	function _start
	call main
in__start:
	hlt
	.size _start, . - _start

	framed main
	framed outer
	framed inner
	/* The C library has a function of this name; this is not it.  */
	framed start_thread
	clobbering cutter
	clobbering other_cutter

	function frameless
	sub $8, %rsp
	call *%rax
in_frameless:
	add $8, %rsp
	ret
	.size frameless, . - frameless

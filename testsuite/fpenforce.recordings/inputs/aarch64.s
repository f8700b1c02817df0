/* AArch64 code to forge samples about.  It is never run.  A label in_F is in
   the body of F, and after its call.
   SPDX-License-Identifier: GPL-3.0-or-later  */

	.macro function name
	.type \name, %function
\name:	.cfi_startproc
	.endm

	.macro finish name
	ret
	.cfi_endproc
	.size \name, . - \name
	.endm

	.macro save
	stp x29, x30, [sp, -16]!
	.cfi_def_cfa_offset 16
	.cfi_offset 29, -16
	.cfi_offset 30, -8
	.endm

	.macro caller name, callee, fp=sp
	function \name
	save
	mov x29, \fp
	bl \callee
in_\name:
	add x0, x0, x0
	ldp x29, x30, [sp], 16
	finish \name
	.endm

	.globl main
	caller main, outer
	caller outer, leaf
	caller cutter, leaf, x1
	caller leaf.bridge, leaf
	caller bridge_user, leaf.bridge

	function leaf
in_leaf:
	add x0, x0, x0
	finish leaf

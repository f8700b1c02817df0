/* AArch64 functions, each with the verdict that it should get.
   SPDX-License-Identifier: GPL-3.0-or-later  */

	.arch armv8.5-a+sve
#define SETUP stp x29, x30, [sp, -16]!; mov x29, sp
#define TEARDOWN ldp x29, x30, [sp], 16

	expect ok, guarded
	bti c
	paciasp
	SETUP
	bl other
	TEARDOWN
	autiasp
	ret
	end

	expect ok, shadowed
	str x30, [x18], 8
	SETUP
	ldr x29, [sp], 16
	ldr x30, [x18, -8]!
	retaa
	end

	expect ok, only_tail_jump
	br x1
	end

	expect ok, outgoing_arguments
	sub sp, sp, 48
	stp x29, x30, [sp, 32]
	add x29, sp, 32
	bl other
	ldp x29, x30, [sp, 32]
	add sp, sp, 48
	b other
	end

	expect ok, large
	mov x12, 34480
	movk x12, 1, lsl 16
	sub sp, sp, x12
	stp x29, x30, [sp]
	mov x29, sp
	ldp x29, x30, [sp]
	mov x12, 34480
	add sp, sp, x12
	mov x12, 0
	ret
	end

	expect ok, probed
	sub x12, sp, 0x100000
1:	sub sp, sp, 0x10000
	str xzr, [sp, 1024]
	cmp sp, x12
	b.ne 1b
	SETUP
2:	cbnz x0, 2b
	brk 1000
	end

	expect ok, scalable
	cntb x12
	mov x11, sp
1:	cmp x12, 0xf000
	b.lt 2f
	sub sp, sp, 0xf000
	str xzr, [sp]
	sub x12, x12, 0xf000
	b 1b
2:	sub sp, sp, x12
	addvl x11, sp, 18
	stp x29, x30, [x11]
	addvl x29, sp, 18
	addvl sp, sp, 18
	ldp x29, x30, [sp]
	addvl sp, sp, 1
	ret
	end

	expect ok, long_jump
	SETUP
	ldp x1, x2, [x0]
	ldr x0, [x0, 16]
	mov x29, x1
	mov sp, x0
	br x2
	end

	expect no-frame, leaf
	add x0, x0, 1
	ret
	end

	expect no-frame, record_not_linked
	stp x29, x30, [sp, -16]!
	bl other
	TEARDOWN
	ret
	end

	expect late-setup, work_between
	stp x29, x30, [sp, -16]!
	mov x1, x0
	mov x29, sp
	TEARDOWN
	ret
	end

	expect late-setup, saves_first
	stp x29, x30, [sp, -32]!
	str x19, [sp, 16]
	mov x29, sp
	brk 1000
	end

	expect late-setup, clears_variable
	stp x29, x30, [sp, -32]!
	str xzr, [sp, 16]
	mov x29, sp
	brk 1000
	end

	expect late-setup, fast_path
	cbz x0, 1f
	SETUP
	bl abort
1:	ret
	end

	expect early-teardown, reloads_last
	SETUP
	ldp x29, x30, [sp]
	ldr x19, [sp, 16]
	add sp, sp, 32
	ret
	end

	expect early-teardown, zeroes_last
	SETUP
	TEARDOWN
	mov x1, 0
	ret
	end

	expect bad-record, without_link
	str x29, [sp, -16]!
	mov x29, sp
	add x0, x0, 1
	ldr x29, [sp], 16
	ret
	end

	expect clobbered, from_vector
	SETUP
	fmov x29, d0
	TEARDOWN
	ret
	end

	expect clobbered, by_exchange
	SETUP
	casal x29, x1, [x0]
	TEARDOWN
	ret
	end

	expect ok, returns_or_resumes
	SETUP
	TEARDOWN
	cbz x4, 1f
	add sp, sp, x5
	br x6
1:	ret
	end

	expect early-teardown, returns_or_jumps
	SETUP
	TEARDOWN
	cbz x4, 1f
	br x6
1:	ret
	end

	expect no-frame, static_key
	nop
	ret
	add x0, x0, 1
	ret
	end

	expect ok, holds_data
	SETUP
	TEARDOWN
	ret
	.word 0xd280003d /* As an instruction, this would write x29.  */
	end

	expect ok, with_literal
	SETUP
	ldr d0, 1f
	TEARDOWN
	ret
	end

1:	.double 3.14

	expect ok, barrier_after_exit
	SETUP
	ldp x1, x2, [x0]
	mov sp, x2
	mov x29, x1
	br x3
	dsb sy
	isb
	end

	expect no-frame, barrier_as_body
	isb
	ret
	end

	expect ok, go_function
1:	ldr x16, [x28, 16]
	cmp sp, x16
	b.ls 2f
	str x30, [sp, -48]!
	stur x29, [sp, -8]
	sub x29, sp, 8
	adr x27, 3f
	stp x29, x27, [sp, -24]
	sub x29, sp, 24
	bl duffzero
3:	sub x29, sp, 8
	ldur x29, [sp, -8]
	ldr x30, [sp], 48
	ret
2:	str x0, [sp, 8]
	mov x3, x30
	bl morestack
	ldr x0, [sp, 8]
	b 1b
	end

	expect ok, go_leaf
	str x30, [sp, -32]!
	stur x29, [sp, -8]
	sub x29, sp, 8
	add x29, sp, 24
	add sp, sp, 32
	ret
	end

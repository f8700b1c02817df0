/* riscv64 functions, each with the verdict that it should get.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#define SETUP addi sp, sp, -16; sd ra, 8(sp); sd s0, 0(sp); addi s0, sp, 16
#define TEARDOWN ld ra, 8(sp); ld s0, 0(sp); addi sp, sp, 16

	expect ok, framed
	SETUP
	call other
	TEARDOWN
	ret
	end

	expect ok, any_order
	addi sp, sp, -16
	sd s0, 0(sp)
	addi s0, sp, 16
	sd ra, 8(sp)
	li a0, 1
	ld s0, 0(sp)
	ld ra, 8(sp)
	addi sp, sp, 16
	tail other
	end

	expect ok, only_tail_jump
	tail other
	end

	expect ok, large
	SETUP
	li t0, -100000
	add sp, sp, t0
	call other
	li t0, 100000
	add sp, sp, t0
	TEARDOWN
	ret
	end

	expect ok, with_alloca
	SETUP
	sub sp, sp, a0
	call other
	addi sp, s0, -16
	TEARDOWN
	ret
	end

	expect no-frame, leaf
	addi a0, a0, 1
	ret
	end

	expect bad-record, leaf_without_ra
	addi sp, sp, -16
	sd s0, 8(sp)
	addi s0, sp, 16
	li a0, 1
	ld s0, 8(sp)
	addi sp, sp, 16
	ret
	end

	expect late-setup, work_before_ra
	addi sp, sp, -16
	sd s0, 0(sp)
	addi s0, sp, 16
	li a0, 1
	sd ra, 8(sp)
	TEARDOWN
	ret
	end

	expect late-setup, fast_path
	beqz a0, 1f
	SETUP
	call abort
1:	ret
	end

	expect early-teardown, reloads_last
	SETUP
	ld s0, 0(sp)
	ld s1, 16(sp)
	ld ra, 8(sp)
	addi sp, sp, 16
	ret
	end

	expect early-teardown, bad_case
	SETUP
	jr a0
	TEARDOWN
	li a0, 1
	ret
	end

	expect clobbered, as_variable
	addi sp, sp, -16
	sd s0, 0(sp)
	mv s0, a0
	ld s0, 0(sp)
	addi sp, sp, 16
	ret
	end

	expect clobbered, from_float
	SETUP
	fmv.x.d s0, fa0
	TEARDOWN
	ret
	end


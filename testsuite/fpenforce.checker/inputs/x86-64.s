/* x86-64 functions, each with the verdict that it should get.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#define SETUP push %rbp; mov %rsp, %rbp
#define RETPOLINE call 8f; 7: pause; lfence; jmp 7b; 8:

/* The plain cases.  */
	expect ok, framed
	endbr64
	nop
	SETUP
	call other
	pop %rbp
	ret
	end

	expect ok, only_return
	endbr64
	rep ret
	end

	expect ok, only_tail_jump
	jmp *8(%rdi)
	end

	expect ok, speculation_barrier
	jmp *8(%rdi)
	int3
	end

	expect ok, never_returns
	SETUP
1:	call other
	jmp 1b
	end

	expect ok, with_enter
	enter $16, $0
	call other
	leave
	ret
	end

	expect ok, calls_itself_last
1:	SETUP
	call other
	pop %rbp
	jmp 1b
	end

	expect ok, with_alloca
	SETUP
	push %rbx
	sub %rdi, %rsp
	call other
	lea -8(%rbp), %rsp
	pop %rbx
	pop %rbp
	ret
	end

	expect no-frame, leaf
	lea 1(%rdi), %rax
	ret
	end

	expect no-frame, lone_trap
	ud2
	end

	expect no-frame, lone_loop
	jmp .
	end

	expect no-frame, only_saves_rbp
	push %rbp
	call other
	pop %rbp
	ret
	end

	expect no-frame, opens_with_call
	call other
	ret
	end

	expect late-setup, work_first
	xor %eax, %eax
	SETUP
	pop %rbp
	ret
	end

	expect late-setup, work_between
	push %rbp
	xor %eax, %eax
	mov %rsp, %rbp
	pop %rbp
	ret
	end

	expect late-setup, fast_path
	test %edi, %edi
	je 1f
	SETUP
	call other
	pop %rbp
1:	ret
	end

	expect early-teardown, work_last
	SETUP
	pop %rbp
	xor %eax, %eax
	ret
	end

	expect early-teardown, shared_return
	SETUP
	je 1f
	pop %rbp
	jmp 2f
1:	pop %rbp
2:	ret
	end

	expect early-teardown, late_tail_address
	SETUP
	pop %rbp
	mov %rdi, %rax
	jmp *%rax
	end

	expect bad-record, saves_first
	push %rbx
	SETUP
	call other
	pop %rbp
	pop %rbx
	ret
	end

/* The frame register holds other data.  */
	expect clobbered, as_accumulator
	push %rbp
	mov %rdi, %rbp
	lea 1(%rbp), %rax
	pop %rbp
	ret
	end

	expect clobbered, borrowed
	SETUP
	push %rbp
	mov %rdi, %rbp
	pop %rbp
	call other
	pop %rbp
	ret
	end

	expect clobbered, low_byte
	SETUP
	setc %bpl
	pop %rbp
	ret
	end

	expect clobbered, by_vector_unit
	SETUP
	vpmovmskb %ymm0, %ebp
	pop %rbp
	ret
	end

	expect clobbered, swapped
	xchg %rax, %rbp
	xchg %rax, %rbp
	ret
	end

	expect clobbered, loaded
	SETUP
	mov 16(%rbp), %rbp
	inc %rbp
	pop %rbp
	ret
	end

	expect ok, only_read
	SETUP
	push %rbp
	mov %rbp, %rdi
	call other
	leave
	ret
	end

/* The floor.  */
	expect ok, traced
	call __fentry__
	SETUP
	pop %rbp
	call __return__
	ret
	end

	expect ok, traced_by_another_name
	endbr64
	call my_hook
	SETUP
	pop %rbp
	ret
	end

	expect ok, traced_without_body
	call my_hook
	ret
	end

	expect late-setup, calls_before_a_branch
	call other
	jc 1f
	SETUP
	pop %rbp
1:	ret
	end

	expect ok, traced_nested
	push %r10
	call *__fentry__@GOTPCREL(%rip)
	pop %r10
	SETUP
	pop %rbp
	ret
	end

	expect ok, untraced_nested
	endbr64
	push %r10
	.nops 5
	pop %r10
	SETUP
	pop %rbp
	ret
	end

	expect ok, traced_nested_far
	push %r10
	movabs $__fentry__, %r10
	call *%r10
	pop %r10
	SETUP
	pop %rbp
	ret
	end

	expect ok, realigned
	lea 8(%rsp), %r10
	and $-64, %rsp
	push -8(%r10)
	SETUP
	push %r10
	pop %r10
	pop %rbp
	lea -8(%r10), %rsp
	xor %r10d, %r10d
	ret
	end

	expect ok, realigned_by_saved
	push %r13
	lea 16(%rsp), %r13
	and $-64, %rsp
	push -8(%r13)
	SETUP
	pop %rbp
	lea -16(%r13), %rsp
	pop %r13
	ret
	end

	expect ok, realigned_through_another
	push %r13
	lea 16(%rsp), %r13
	and $-64, %rsp
	push -8(%r13)
	SETUP
	push %r13
	mov -8(%rbp), %rdi
	leave
	lea -16(%rdi), %rsp
	pop %r13
	ret
	end

	expect bad-record, realigned_badly
	and $-64, %rsp
	SETUP
	call other
	ud2
	end

	expect ok, split
	cmp %fs:0x70, %rsp
	jb 2f
1:	SETUP
	pop %rbp
	ret
2:	mov $8, %r10d
	xor %r11d, %r11d
	call __morestack
	ret
	endbr64
	jmp 1b
	end

	expect no-frame, split_and_spins
	cmp %fs:0x70, %rsp
	jae 1f
	call __morestack
	ret
1:	jmp 1b
	end

	expect ok, split_varargs
	lea -512(%rsp), %r11
	cmp %fs:0x70, %r11
	jae 1f
	mov $512, %r10d
	call __morestack
	ret
	lea 24(%rbp), %r11
	jmp 2f
1:	lea 8(%rsp), %r11
2:	SETUP
	pop %rbp
	ret
	end

	expect ok, split_varargs_early
	lea 8(%rsp), %r11
	cmp %fs:0x70, %rsp
	jae 1f
	mov $216, %r10d
	call __morestack
	ret
	lea 24(%rbp), %r11
1:	SETUP
	pop %rbp
	ret
	end

	expect no-frame, split_then_moves
	cmp %fs:0x70, %rsp
	jae 1f
	mov $8, %r10d
	call __morestack
	ret
1:	mov %rdi, %rax
	ret
	end

	expect late-setup, other_comparison
	cmp %fs:0x28, %rsp
	jae 1f
	call other
	ret
1:	SETUP
	pop %rbp
	ret
	end

	expect ok, inline_return_thunk
	SETUP
	pop %rbp
	RETPOLINE lea 8(%rsp), %rsp
	ret
	end

	expect ok, inline_retpoline
	SETUP
	pop %rbp
	RETPOLINE mov %rax, (%rsp)
	ret
	end

	expect ok, long_jump
	SETUP
	mov 8(%rdi), %rax
	mov (%rdi), %rbp
	mov 16(%rdi), %rsp
	jmp *%rax
	end

	expect ok, long_jump_sp_first
	SETUP
	mov (%rdi), %rdx
	mov 16(%rdi), %rsp
	mov %rdx, %rbp
	jmp *%rax
	end

	expect ok, handler
	SETUP
	pop %rbp
	add $8, %rsp
	iretq
	end

/* What can be reached.  */
	expect clobbered, no_way_in
	SETUP
	pop %rbp
	ret
	mov %rdi, %rbp
	ret
	end

	expect ok, idle_remains
	SETUP
	pop %rbp
	ret
	ret
	ud2
	end

	expect no-entry, frameless_remains
	SETUP
	pop %rbp
	ret
	inc %eax
	ret
	end

	expect no-entry, unreadable_remains
	ret
	.byte 0x06
	end

	expect no-frame, second_entry
	ret
	inc %eax
	ret
	end

/* A NOP may be patched into a jump, as static keys are.  */
	expect ok, key_inside
	nop
	SETUP
	.nops 5
1:	pop %rbp
	ret
	inc %eax
	jmp 1b
	end

	expect early-teardown, key_to_bad_exit
	SETUP
	.nops 5
	pop %rbp
	ret
	pop %rbp
	inc %eax
	ret
	end

	expect late-setup, key_before_setup
	.nops 5
	ret
	SETUP
	call other
	pop %rbp
	ret
	end

	expect late-setup, key_to_tail_call
	.nops 5
	SETUP
	call other
	pop %rbp
	ret
	inc %edi
	jmp other
	end

	expect late-setup, key_after_noreturn
	.nops 5
	SETUP
	call abort
	inc %eax
	ret
	end

	expect no-entry, key_to_long_work
	.nops 5
	SETUP
	pop %rbp
	ret
	.rept 100; inc %eax; .endr
	ret
	end

	expect ok, landing_pad_is_no_key
	endbr64
	ret
	SETUP
	pop %rbp
	ret
	end

	expect ok, resumes_after_fault
	SETUP
	mov (%rdi), %eax
	pop %rbp
	ret
	xor %eax, %eax
	pop %rbp
	ret
	end

/* Go pads after a call that does not return, and jumps onto the padding.  */
	expect ok, grows_its_stack
1:	cmp 16(%r14), %rsp
	jbe 2f
	SETUP
	call abort
	nop
2:	xchg %ax, %ax
	call other
	jmp 1b
	end

	expect ok, go_large_frame
1:	mov %rsp, %r12
	sub $0x27000, %r12
	jb 2f
	cmp 16(%r14), %r12
	jbe 2f
	sub $0x27120, %rsp
	mov %rbp, 0x27118(%rsp)
	lea 0x27118(%rsp), %rbp
	mov %rbp, -16(%rsp)
	lea -16(%rsp), %rbp
	call duffzero
	mov (%rbp), %rbp
	mov 0x27118(%rsp), %rbp
	add $0x27120, %rsp
	ret
2:	mov %rax, 8(%rsp)
	call morestack
	mov 8(%rsp), %rax
	jmp 1b
	end

	expect late-setup, retries_without_stack_check
1:	cmp 16(%r14), %rax
	jbe 2f
	SETUP
	pop %rbp
	ret
2:	call other
	jmp 1b
	end

	expect late-setup, works_after_go_check
1:	cmp 16(%r14), %rsp
	jbe 2f
	inc %eax
	SETUP
	pop %rbp
	ret
2:	call morestack
	jmp 1b
	end

	expect no-entry, holds_a_table
	SETUP
	lea 1f(%rip), %rax
	pop %rbp
	ret
1:	.long 0xc3ed31, 0x01020304, 0x06060606
	end

	expect late-setup, traps_after_noreturn
1:	jbe 2f
	SETUP
	call abort
	int3
2:	call other
	jmp 1b
	end

	expect late-setup, after_noreturn
	je 1f
	SETUP
	call abort
1:	mov $1, %eax
	ret
	end

	expect late-setup, second_setup
	je 1f
	SETUP
	call abort
1:	SETUP
	pop %rbp
	ret
	end

	expect ok, jump_table
	SETUP
	jmp *(%rsi,%rdi,8)
	mov $1, %eax
	pop %rbp
	ret
	mov $2, %eax
	pop %rbp
	ret
	end

	expect early-teardown, bad_case
	SETUP
	jmp *(%rsi,%rdi,8)
	pop %rbp
	mov $1, %eax
	ret
	end

	expect late-setup, frameless_table
	jmp *(%rsi,%rdi,8)
	SETUP
	call abort
	mov $1, %eax
	ret
	SETUP
	pop %rbp
	ret
	end

	expect clobbered, bad_landing_pad
	SETUP
	call other
	pop %rbp
	ret
	mov %rax, %rbp
	call _Unwind_Resume
	end

	expect ok, skips_lock
	SETUP
	je 1f
	lock
1:	incl (%rdi)
	pop %rbp
	ret
	end

	expect overlapping, into_constant
	SETUP
	je 1f + 1
	nop
1:	mov $0xc35d9090, %eax
	pop %rbp
	ret
	end

	expect ok, spins_for_two
1:	endbr64
2:	SETUP
3:	dec %eax
	jmp 3b
	end

	expect overlapping, joins_without_frame
	jmp 3b
	end

	expect ok, joins_with_frame
	SETUP
	jmp 3b
	end

	expect ok, passes_the_landing_pad
	jmp 2b
	end

	expect undecodable, garbage
	SETUP
	.byte 0x06
	pop %rbp
	ret
	end

/* APX, in bytes for the sake of older assemblers.  */
	expect ok, apx_registers
	SETUP
	.byte 0xd5, 0x18, 0x89, 0xfd /* mov %rdi,%r21 */
	.byte 0x62, 0xf4, 0xfc, 0x18, 0x83, 0xc5, 0x5d /* add $93,%rbp,%rax */
	.byte 0x62, 0xd4, 0x04, 0x18, 0xff, 0xf6 /* push2 %r14,%r15 */
	.byte 0x62, 0xd4, 0x0c, 0x18, 0x8f, 0xc7 /* pop2 %r15,%r14 */
	pop %rbp
	ret
	end

	expect clobbered, apx_move
	SETUP
	.byte 0xd5, 0x48, 0x89, 0xc5 /* mov %r16,%rbp */
	pop %rbp
	ret
	end

	expect clobbered, apx_destination
	SETUP
	.byte 0x62, 0xf4, 0xd4, 0x18, 0x01, 0xf7 /* add %rsi,%rdi,%rbp */
	pop %rbp
	ret
	end

/* A part in another section, with no unwind entry to tie it.  */
	expect early-teardown, has_cold_part
	SETUP
	je has_cold_part.cold
	pop %rbp
	ret
	end

	.section .text.unlikely, "ax"
	.type has_cold_part.cold, %function
has_cold_part.cold:
	pop %rbp
	xor %eax, %eax
	ret
	.size has_cold_part.cold, . - has_cold_part.cold

/* Other targets' runtimes have functions of these names.  */
	expect no-frame, load_gp
	inc %eax
	ret
	end

	expect no-frame, __riscv_save_0
	inc %eax
	ret
	end

	expect ok, empty
	/* Only __builtin_unreachable ().  */
	end


/* Each `rule' is the unwind rule of the instruction that follows it: its kind,
   the return address, and the caller's frame register.
   SPDX-License-Identifier: GPL-3.0-or-later  */

	.macro rule text:vararg
	.print "\text"
rule_\@:
	.endm

#if defined __x86_64__
	expect start-up, _start
	rule outermost lost lost;		xor %ebp, %ebp
	hlt
	end

	expect ok, framed
	rule outside sp+0 fp;		push %rbp
	rule outside sp+8 fp;		mov %rsp, %rbp
	rule inside fp+8 fp+0;		sub %rdi, %rsp
	rule inside fp+8 fp+0;		leave
	rule outside sp+0 fp;		ret
	end

	expect no-frame, by_hand
	push %rbx
	sub $32, %rsp
	rule outside sp+40 fp;		je by_hand.cold
	and $-16, %rsp
	rule outside lost fp;		mov %rbx, %rsp
	rule outside sp+0 fp;		ret
	end

	.type by_hand.cold, %function
by_hand.cold:
	rule outside sp+40 fp;		call abort@PLT
	.size by_hand.cold, . - by_hand.cold

	expect clobbered, borrows
	push %rbx
	push %rbp
	mov %rdi, %rbp
	rule clobbered sp+16 sp+0;	pop %rbp
	rule outside sp+8 fp;		pop %rbx
	mov %rbp, %r8
	xor %ebp, %ebp
	rule clobbered sp+0 r8;		mov %r8, %rbp
	ret
	end

	expect ok, realigns
	lea 8(%rsp), %r10
	and $-64, %rsp
	rule outside r10-8 fp;		push -8(%r10)
	rule outside sp+0 fp;		push %rbp
	mov %rsp, %rbp
	rule inside fp+8 fp+0;		ud2
	end

	expect no-frame, like_vfork
	pop %rdi
	rule outside lost fp;		syscall
	jmp *%rdi
	end

	expect thunk, __x86_indirect_thunk_rax
	rule outside sp+0 fp;		call 2f
1:	pause; lfence; jmp 1b
2:	rule unknown lost lost;		mov %rax, (%rsp)
	ret
	end

	rule unknown lost lost;		inc %eax
	ret

#elif defined __i386__
	expect thunk, __x86.get_pc_thunk.bx
	rule outside sp+0 fp;		mov (%esp), %ebx
	ret
	end

/* These call a function that takes its argument off the stack.  */
	expect ok, framed
	push %ebp
	mov %esp, %ebp
	push %eax
	call *%ecx
	pop %ebp
	rule outside sp+0 fp;		jmp *%edx
	end

	expect no-frame, frameless
	push %eax
	rule outside sp+4 fp;		call *%ecx
	rule outside lost fp;		inc %eax
	rule outside sp+0 fp;		ret
	end

#elif defined __aarch64__
	expect ok, framed
	rule outside r30 fp;		stp x29, x30, [sp, -32]!
	rule outside r30 fp;		mov x29, sp
	rule inside fp+8 fp+0;		blr x0
	ldp x29, x30, [sp], 32
	rule outside r30 fp;		ret
	end

	expect no-frame, frameless
	stp x19, x30, [sp, -16]!
	blr x0
	rule outside sp+8 fp;		ldp x19, x30, [sp], 16
	ret
	end

#elif defined __riscv
	expect ok, framed
	addi sp, sp, -16
	sd ra, 8(sp)
	sd s0, 0(sp)
	rule outside r1 fp;		addi s0, sp, 16
	rule inside fp-8 fp-16;		jalr a0
	ld ra, 8(sp)
	ld s0, 0(sp)
	rule outside r1 fp;		addi sp, sp, 16
	ret
	end
#endif

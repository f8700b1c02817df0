/* i386 functions, each with the verdict that it should get.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#define SETUP push %ebp; mov %esp, %ebp

	expect ok, padded
	lea 0(%esi), %esi
	mov %edi, %edi
	SETUP
	pop %ebp
	ret $8
	end

	expect ok, finds_its_address
	SETUP
	push %ebx
	call 1f
1:	pop %ebx
	pop %ebx
	pop %ebp
	ret
	end

	expect ok, callee_pops
	SETUP
	push %eax
	call other
	pop %ebp
	jmp other
	end

	expect ok, realigned
	lea 4(%esp), %ecx
	and $-16, %esp
	push -4(%ecx)
	SETUP
	push %ecx
	mov -4(%ebp), %ecx
	leave
	lea -4(%ecx), %esp
	ret
	end

	expect bad-record, static_chain
	push %esi
	SETUP
	call other
	pop %ebp
	add $4, %esp
	ret
	end

	expect ok, pops_much
	SETUP
	pop %ebp
	pop %ecx
	add $70000, %esp
	jmp *%ecx
	end

	expect ok, split
	cmp %gs:0x30, %esp
	jae 1f
	push $0
	push $8
	call __morestack
	ret
1:	SETUP
	pop %ebp
	ret
	end

	expect late-setup, work_in_realignment
	lea 4(%esp), %ecx
	and $-16, %esp
	xor %eax, %eax
	push -4(%ecx)
	SETUP
	ud2
	end

	expect late-setup, early_pc_thunk
	call __x86.get_pc_thunk.ax
	SETUP
	pop %ebp
	ret
	end

	expect clobbered, seventh_register
	push %ebp
	mov 8(%esp), %ebp
	int $0x80
	pop %ebp
	ret
	end

	expect thunk, __x86.get_pc_thunk.ax
	mov (%esp), %eax
	ret
	end


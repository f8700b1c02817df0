/* x32 functions, each with the verdict that it should get.
   SPDX-License-Identifier: GPL-3.0-or-later  */

	expect ok, framed
	push %rbp
	mov %esp, %ebp
	sub $16, %esp
	call other
	leave
	ret
	end

	expect no-frame, extends
	mov %edi, %edi
	jmp other
	end


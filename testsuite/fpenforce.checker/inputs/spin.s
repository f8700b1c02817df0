/* Loops that spend their time with the caller right, lost or wrecked.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#define SPIN 1: dec %rdi; jnz 1b

#ifdef LIBRARY
	expect no-frame, spin_lost
	SPIN
	ret
	end

	expect clobbered, spin_wrecked
	push %rbp
	xor %ebp, %ebp
	SPIN
	pop %rbp
	ret
	end
#else
/* It violates, but not where its time goes.  */
	expect late-setup, spin_right
	xor %eax, %eax
	push %rbp
	mov %rsp, %rbp
	SPIN
	pop %rbp
	ret
	end

/* Nearly all of its time goes on the floor.  */
	expect ok, on_floor
	.fill 2000, 1, 0x90
	ret
	end
#endif

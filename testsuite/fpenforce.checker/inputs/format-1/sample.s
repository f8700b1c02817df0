/* Functions that call for each key of the checker's JSON.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#define SETUP push %rbp; mov %rsp, %rbp

	expect ok, good; SETUP; pop %rbp; ret; end
	expect clobbered, wrecks; inc %ebp; ret; end
	.globl twin; .set twin, wrecks
	expect bad-record, misplaces; push %rbx; SETUP; call other; ud2; end
	expect no-frame, leaf; inc %eax; ret; end
	expect late-setup, late; inc %eax; SETUP; pop %rbp; ret; end
	expect early-teardown, early; SETUP; pop %rbp; inc %eax; ret; end
	expect undecodable, garbage; .byte 6; end
	expect overlapping, overlaps; SETUP; je 1f + 2; 1: mov $0, %eax; ud2; end
	expect no-entry, lost.cold; ret; end
	expect start-up, _start; hlt; end
	expect thunk, __x86_return_thunk; ret; end
	inc %eax; ret

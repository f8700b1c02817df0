/* Open a function, and note the verdict that the checker should give it.
   SPDX-License-Identifier: GPL-3.0-or-later  */

	.section .note.GNU-stack, "", %progbits
	.text

/* The note is for the scenario to read.  `end' closes the function.  */
	.macro expect verdict, name
	.globl \name
	.type \name, %function
\name:
	.macro end
	.size \name, . - \name
	.purgem end
	.endm
	.endm

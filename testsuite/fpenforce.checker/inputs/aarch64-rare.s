/* AArch64 instructions that write a register, or look as if they might.
   SPDX-License-Identifier: GPL-3.0-or-later  */

	.arch armv8.5-a+sve+memtag
	casp x2, x3, x4, x5, [x0]
	casal w29, w1, [x0]
	swp x1, x29, [x0]
	ldadd x1, x29, [x0]
	stadd x1, [x0]
	ldaxp x1, x29, [x0]
	stlxp w29, x1, x2, [x0]
	ldapr x29, [x0]
	ldapur x29, [x0, 8]
	stlur x29, [x0, 8]
	ldraa x29, [x0, 8]!
	ldnp x29, x1, [x0]
	ldpsw x29, x1, [x0], 8
	ld1 {v0.16b}, [x29], 16
	st2 {v0.4s, v1.4s}, [x29], x1
	prfm pldl1keep, [x29]
	irg sp, x29
	addg x29, sp, 16, 1
	ldg x29, [x0]
	stg x0, [x29], 16
	and sp, x29, -64
	ands xzr, x29, 1
	add sp, sp, x29
	cmp sp, x29
	ccmp x1, x29, 13, eq
	rmif x29, 1, 13
	setf8 w29
	pacia x29, x1
	crc32x w29, w1, x2
	mrs x29, tpidr_el0
	fcvtzs x29, d0, 3
	fjcvtzs w29, d0
	fmov x29, v0.d[1]
	fmov d29, x0
	scvtf d29, x0
	smov x29, v0.b[1]
	dup v29.2d, x0
	addpl x29, sp, -3
	rdvl x29, 2
	cntd x29
	incb x29
	incd z29.d
	sqdecw x29
	cntp x29, p0, p1.b
	incp x29, p0.b
	lasta x29, p0, z0.d
	lastb d29, p0, z0.d
	clastb x29, p0, x29, z0.d
	ld1d z29.d, p0/z, [x29]
	whilelo p0.d, x29, x1
	braa x1, x2
	blraaz x1
	retab

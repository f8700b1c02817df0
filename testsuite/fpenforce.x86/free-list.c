/* The malloc-style case: the hit gains a record and nothing else.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do compile } */

#include "../../examples/cases/free-list.c"

/* { dg-final { repaired allocate shrink-wrapped } } */
/* { dg-final { fast-path-grows allocate 3 } } */
/* { dg-final { slow-path-only allocate {%(rbx|r12)} } } */
/* { dg-final { slow-path-only allocate {\$\d+, %rsp} } } */
/* { dg-final { has-lines allocate .cfi_startproc {pushq %rbp} {.cfi_def_cfa_offset 16} {.cfi_offset 6, -16} {movq %rsp, %rbp} {.cfi_def_cfa_register 6} } } */
/* { dg-final { has-lines allocate {popq %rbp} .cfi_remember_state {.cfi_restore 6} {.cfi_def_cfa 7, 8} ret .L: .cfi_restore_state ... {.cfi_offset (3|12), -\d+} } } */
/* { dg-final { lacks-lines allocate {pushq %rbp} ... {pushq %rbp} } } */

/* The lookup-style case: the prologue sat after the fast path's return.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do compile } */

#include "../../examples/cases/fd-lookup.c"

/* { dg-final { plain-has-lines lookup_socket ret ... {pushq %rbp} ... {call.*__errno_location.*} } } */
/* { dg-final { repaired lookup_socket shrink-wrapped } } */
/* { dg-final { fast-path-grows lookup_socket 3 } } */
/* { dg-final { has-lines lookup_socket .cfi_startproc {pushq %rbp} {.cfi_def_cfa_offset 16} {.cfi_offset 6, -16} {movq %rsp, %rbp} {.cfi_def_cfa_register 6} } } */
/* { dg-final { has-lines lookup_socket {popq %rbp} .cfi_remember_state {.cfi_restore 6} {.cfi_def_cfa 7, 8} ret .L: .cfi_restore_state {call.*__errno_location.*} } } */

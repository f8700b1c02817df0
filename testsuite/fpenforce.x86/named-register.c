/* A constraint can name the frame register, or that of a system call.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do compile } */
/* { dg-require gcc>=16 } */
/* { dg-options "-O2 -fomit-frame-pointer" } */

long
names_frame_register (long x)
{
  __asm__ volatile("lea 1(%1), %0" : "=r"(x) : "{rbp}"(x));
  return x;
}
/* { dg-final { declined names_frame_register frame-register } } */

long
process_id (void)
{
  long result;
  __asm__ volatile("syscall" : "={rax}"(result) : "{rax}"(39L) : "rcx", "r11");
  return result;
}
/* { dg-final { repaired process_id omitted } } */

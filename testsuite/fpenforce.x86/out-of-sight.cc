/* What no compiler pass can see is the checker's to find.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* { dg-do compile } */
/* { dg-require c++ } */
/* { dg-out-of-sight borrows top_level } */

extern "C" long step (long);

extern "C" long
borrows (long x)
{
  x = step (x);
  /* The bytes are "movq %rax, %rbp".  */
  __asm__ volatile("pushq %%rbp; .byte 0x48, 0x89, 0xc5; popq %%rbp"
                   : "+r"(x));
  return step (x) + 1;
}
/* { dg-final { checker-says borrows violation } } */

extern "C" __attribute__ ((naked)) void
bare ()
{
  __asm__("leaq 2(%rdi), %rax; ret");
}
/* { dg-final { exempt bare naked } } */

__asm__(".text; .globl top_level; .type top_level, @function\n"
        "top_level: leaq 3(%rdi), %rax; ret; .size top_level, .-top_level");
/* { dg-final { checker-says top_level violation } } */

struct first
{
  virtual ~first ();
};

struct second
{
  virtual long log (long, ...);
};

struct both : first, second
{
  long log (long, ...) override;
};

long
both::log (long level, ...)
{
  return step (level) + 1;
}
/* { dg-final { checker-says _ZThn8_N4both3logElz exempt } } */

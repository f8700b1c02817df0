/* Recover the caller that a frame-pointer walk misses on x86-64.
   Copyright (c) 2026 Fpenforce maintainers
   SPDX-License-Identifier: MIT

   In code built with fpenforce, only the floor runs without the function's
   frame record, and the floor has a fixed shape:

     instruction at the PC      the return address is in
     push %rbp                  the top word of the stack
     mov %rsp,%rbp              the word after the saved %rbp
     ...                        the frame record
     ret                        the top word of the stack

   On the floor, %rbp still points at the caller's record.  So the trace is
   the PC, then the address that this header finds, then the usual walk.

   Nothing here allocates, calls a library or reads beyond its arguments, so
   it suits a signal handler, and a profiler in another process or on another
   machine.  */

#ifndef FPENFORCE_FLOOR_H
#define FPENFORCE_FLOOR_H

#include <stddef.h>
#include <stdint.h>

/* The rule never looks at more bytes of code than this.  */
#define FPENFORCE_FLOOR_CODE_SIZE 8

/* Not part of the interface.  It stops at the first byte that differs.  */
static inline int
fpenforce_code_is_ (const unsigned char *code, size_t size, const char *bytes)
{
  for (size_t i = 0; bytes[i]; i++)
    if (i == size || code[i] != (bytes[i] & 0xff))
      return 0;
  return 1;
}

/* Return the address that belongs between the PC and the walk from RBP, or 0
   if the walk should be left as it is.

   CODE holds the SIZE bytes at the PC, and STACK the two words at %rsp.  If
   the PC is in this process, pass it with FPENFORCE_FLOOR_CODE_SIZE even near
   the end of a mapping: only instructions that are about to run are read.  */
static inline uint64_t
fpenforce_missing_caller (const unsigned char *code, size_t size,
                          const uint64_t stack[2], uint64_t rbp)
{
  /* An endbr64 changes no register, and also occurs in bodies, so it is the
     next instruction that tells.  */
  if (fpenforce_code_is_ (code, size, "\xf3\x0f\x1e\xfa"))
    {
      code += 4;
      size -= 4;
    }

  /* push %rbp; mov %rsp,%rbp.  The push alone may pass an argument.  */
  if (fpenforce_code_is_ (code, size, "\x55\x48\x89\xe5"))
    return stack[0];

  /* mov %rsp,%rbp.  Unless %rbp was just pushed, this builds no record.  */
  if (fpenforce_code_is_ (code, size, "\x48\x89\xe5"))
    return stack[0] == rbp ? stack[1] : 0;

  /* ret, or the "rep ret" of some tunings.  */
  if (fpenforce_code_is_ (code, size, "\xc3")
      || fpenforce_code_is_ (code, size, "\xf3\xc3"))
    return stack[0];

  return 0;
}

#endif

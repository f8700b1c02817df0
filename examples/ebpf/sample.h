/* What the kernel's part of the profiler sends to the other.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef SAMPLE_H
#define SAMPLE_H

#ifndef STACK_WORDS
#define STACK_WORDS 128
#endif

enum sample_kind
{
  SAMPLE_RUNS,   /* The timer found the thread on a processor.  */
  SAMPLE_LEAVES, /* It is switched out.  */
  SAMPLE_RETURNS /* It is switched in; this kind has no stack.  */
};

struct stack_sample
{
  __u64 nanoseconds;
  __u64 program; /* This changes at each exec.  */
  __u32 thread;
  __u16 kind, depth;
  __u64 stack[STACK_WORDS];
};

#endif

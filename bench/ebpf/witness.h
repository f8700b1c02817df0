/* What the benchmark keeps in place of a sample's stack.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef WITNESS_H
#define WITNESS_H

struct witness
{
  /* From fpenforce_get_user_stack and from bpf_get_stack.  */
  __u64 mended[128], plain[128];
  __s64 mended_size, plain_size;
  /* Only the first of the two calls is timed: it warms the caches.  */
  __u64 timed, nanoseconds;
  /* What the true caller is found from.  */
  __u64 pc, sp, fp, record[2], top[256];
};

enum
{
  TIMED_NOTHING,
  TIMED_PLAIN,
  TIMED_MENDED,
  TIMED_KINDS
};

#endif

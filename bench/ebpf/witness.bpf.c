/* The probes of examples/ebpf, with a witness to each stack that they take.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <vmlinux.h>

#include <bpf/bpf_helpers.h>

#include <fpenforce-stack.bpf.h>

#include "witness.h"

static __always_inline long
witness_stack (void *ctx, struct witness *witness)
{
  __u32 timed = bpf_get_prandom_u32 () % TIMED_KINDS;
  __u64 start = bpf_ktime_get_ns ();
  if (timed == TIMED_PLAIN)
    bpf_get_stack (ctx, witness->plain, sizeof witness->plain,
                   BPF_F_USER_STACK);
  else if (timed == TIMED_MENDED)
    fpenforce_get_user_stack (ctx, witness->mended, sizeof witness->mended);
  witness->nanoseconds = bpf_ktime_get_ns () - start;
  witness->timed = timed;

  witness->plain_size = bpf_get_stack (
      ctx, witness->plain, sizeof witness->plain, BPF_F_USER_STACK);
  witness->mended_size = fpenforce_get_user_stack (ctx, witness->mended,
                                                   sizeof witness->mended);

  struct pt_regs *user
      = (struct pt_regs *)bpf_task_pt_regs (bpf_get_current_task_btf ());
  witness->pc = user->ip;
  witness->sp = user->sp;
  witness->fp = user->bp;
  bpf_probe_read_user (witness->record, sizeof witness->record,
                       (void *)witness->fp);
  /* In pieces: above main's frame may lie a page that was never touched.  */
  for (__u64 i = 0; i < sizeof witness->top / 8; i += 8)
    bpf_probe_read_user (witness->top + i, 64, (__u64 *)witness->sp + i);
  return witness->mended_size;
}

#define fpenforce_get_user_stack(ctx, buffer, size)                           \
  witness_stack (ctx, (struct witness *)(buffer))

#include "probes.bpf.c" /* NOLINT(bugprone-suspicious-include) */

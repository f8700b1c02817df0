/* The kernel's part of the profiler: take a stack, and tell when a wait ends.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <vmlinux.h>

#include <bpf/bpf_helpers.h>

#include <fpenforce-stack.bpf.h>

#include "sample.h"

char LICENSE[] SEC ("license") = "GPL";

/* The threads that have left a processor under our eyes.  */
struct
{
  __uint (type, BPF_MAP_TYPE_TASK_STORAGE);
  __uint (map_flags, BPF_F_NO_PREALLOC);
  __type (key, int);
  __type (value, int);
} known SEC (".maps");

struct
{
  __uint (type, BPF_MAP_TYPE_RINGBUF);
  __uint (max_entries, 1 << 24);
} samples SEC (".maps");

__u64 dropped;

static __always_inline void
send (void *ctx, struct task_struct *task, enum sample_kind kind)
{
  struct stack_sample *sample
      = bpf_ringbuf_reserve (&samples, sizeof *sample, 0);
  if (!sample)
    {
      __sync_fetch_and_add (&dropped, 1);
      return;
    }

  /* The one line that differs from a profiler with bpf_get_stack.  */
  long size = 0;
  if (kind != SAMPLE_RETURNS)
    size = fpenforce_get_user_stack (ctx, sample->stack, sizeof sample->stack);

  sample->depth = size > 0 ? size / sizeof *sample->stack : 0;
  sample->nanoseconds = bpf_ktime_get_ns ();
  sample->program = task->self_exec_id;
  sample->thread = task->pid;
  sample->kind = kind;
  bpf_ringbuf_submit (sample, 0);
}

SEC ("perf_event")
int
on_timer (void *ctx)
{
  send (ctx, bpf_get_current_task_btf (), SAMPLE_RUNS);
  return 0;
}

SEC ("perf_event")
int
on_leaving (void *ctx)
{
  struct task_struct *task = bpf_get_current_task_btf ();
  if (bpf_task_storage_get (&known, task, 0, BPF_LOCAL_STORAGE_GET_F_CREATE))
    send (ctx, task, SAMPLE_LEAVES);
  else
    __sync_fetch_and_add (&dropped, 1);
  return 0;
}

/* No event of a thread's own says that it is back, so this sees every switch.
   The arguments are: whether it was preempted, the old task and the new.  */
SEC ("tp_btf/sched_switch")
int
on_switch (__u64 *ctx)
{
  struct task_struct *next = (struct task_struct *)ctx[2];
  if (bpf_task_storage_get (&known, next, 0, 0))
    send (ctx, next, SAMPLE_RETURNS);
  return 0;
}

/* The kernel's part of the profiler: a timer, and the scheduler's switch.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <vmlinux.h>

#include <bpf/bpf_helpers.h>

#include <fpenforce-stack.bpf.h>

#include "sample.h"

#define PF_FORKNOEXEC 0x40

char LICENSE[] SEC ("license") = "GPL";

/* A mark on the process, unlike its number, holds in any PID namespace.  Its
   value says whether to wait for an exec.  */
struct
{
  __uint (type, BPF_MAP_TYPE_TASK_STORAGE);
  __uint (map_flags, BPF_F_NO_PREALLOC);
  __type (key, int);
  __type (value, int);
} marks SEC (".maps");

struct
{
  __uint (type, BPF_MAP_TYPE_RINGBUF);
  __uint (max_entries, 1 << 24);
} samples SEC (".maps");

__u64 dropped;

static __always_inline bool
is_profiled (struct task_struct *task)
{
  struct task_struct *leader = task->group_leader;
  int *waits = leader ? bpf_task_storage_get (&marks, leader, 0, 0) : 0;
  return waits && !(*waits && leader->flags & PF_FORKNOEXEC);
}

static __always_inline void
send (void *ctx, struct task_struct *task, enum sample_kind kind)
{
  if (!is_profiled (task))
    return;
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

/* The arguments are: whether it was preempted, the old task and the new.  */
SEC ("tp_btf/sched_switch")
int
on_switch (__u64 *ctx)
{
  send (ctx, bpf_get_current_task_btf (), SAMPLE_LEAVES);
  send (ctx, (struct task_struct *)ctx[2], SAMPLE_RETURNS);
  return 0;
}

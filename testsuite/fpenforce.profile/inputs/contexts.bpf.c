/* Take a stack both ways, from each kind of probe that contexts.c attaches.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <vmlinux.h>

#include <bpf/bpf_helpers.h>

#include <fpenforce-stack.bpf.h>

char LICENSE[] SEC ("license") = "GPL";

/* Only a thread with a mark is looked at.  */
struct
{
  __uint (type, BPF_MAP_TYPE_TASK_STORAGE);
  __uint (map_flags, BPF_F_NO_PREALLOC);
  __type (key, int);
  __type (value, int);
} marks SEC (".maps");

__u32 room, asleep;
long system_call, plain_size, mended_size;
__u64 plain[16], mended[16];

static __always_inline int
take (void *ctx)
{
  /* A buffer on the stack, and a size that is not constant.  */
  __u64 buffer[16];
  __u64 size = room;
  if (size > sizeof buffer || plain_size
      || !bpf_task_storage_get (&marks, bpf_get_current_task_btf (), 0, 0))
    return 0;
  __builtin_memset (buffer, 0xff, sizeof buffer);
  plain_size = bpf_get_stack (ctx, plain, size, BPF_F_USER_STACK);
  mended_size = fpenforce_get_user_stack (ctx, buffer, size);
  __builtin_memcpy (mended, buffer, sizeof buffer);
  return 0;
}

SEC ("uprobe")
int
at_uprobe (void *ctx)
{
  return take (ctx);
}

SEC ("raw_tp/sys_enter")
int
at_system_call (struct bpf_raw_tracepoint_args *ctx)
{
  return (long)ctx->args[1] == system_call ? take (ctx) : 0;
}

SEC ("tp_btf/sched_switch")
int
at_switch (void *ctx)
{
  return asleep && bpf_get_current_task_btf ()->__state ? take (ctx) : 0;
}

/* This is only loaded: to attach it takes tracefs.  */
SEC ("tracepoint")
int
at_tracepoint (void *ctx)
{
  return take (ctx);
}

/* bpf_get_stack for user stacks, with the caller that it loses.
   Copyright (c) 2026 Fpenforce maintainers
   SPDX-License-Identifier: MIT

   Include this after vmlinux.h and <bpf/bpf_helpers.h>, and compile with
   clang -target bpf -O2 -g.  It needs Linux 5.15 with BTF, and a program whose
   licence is compatible with the GPL, such as "Dual MIT/GPL".  */

#ifndef FPENFORCE_STACK_BPF_H
#define FPENFORCE_STACK_BPF_H

#include <bpf/bpf_core_read.h>

#include "fpenforce-floor.h"

/* libbpf matches these with the kernel's pt_regs when it loads the program, so
   the architecture need not be known before.  */
struct pt_regs___fpenforce_x86
{
  unsigned long ip, sp, bp, cs;
} __attribute__ ((preserve_access_index));

struct pt_regs___fpenforce_arm64
{
  __u64 regs[31], pc, pstate;
} __attribute__ ((preserve_access_index));

/* Where a thread stands in user space.  CALLER is 0 unless it is lost.  */
struct fpenforce_top_
{
  __u64 pc, caller, fp;
  int is_x86;
};

static __always_inline int
fpenforce_read_user_ (void *to, size_t size, uint64_t address, void *context)
{
  (void)context;
  return bpf_probe_read_user (to, size, (const void *)address) != 0;
}

FPENFORCE_APART_ __u64
fpenforce_user_caller_x86_ (__u64 pc, __u64 sp, __u64 fp)
{
  return fpenforce_lost_caller (pc, sp, fp, fpenforce_read_user_, 0);
}

FPENFORCE_APART_ __u64
fpenforce_user_caller_arm64_ (__u64 pc, __u64 lr)
{
  return fpenforce_lost_caller_aarch64 (pc, lr, fpenforce_read_user_, 0);
}

static __always_inline struct fpenforce_top_
fpenforce_find_top_ (void)
{
  struct fpenforce_top_ top = { 0, 0, 0, 0 };
  struct task_struct *task = bpf_get_current_task_btf ();
  /* These are the user's registers even while the thread is in the kernel.  */
  void *registers = (void *)bpf_task_pt_regs (task);
  struct pt_regs___fpenforce_x86 *x86 = registers;
  struct pt_regs___fpenforce_arm64 *arm64 = registers;

  /* The code segment, or the mode, must be that of 64-bit user code.  */
  if (bpf_core_field_exists (x86->bp) && (__u16)x86->cs == 0x33)
    {
      top.pc = x86->ip;
      top.fp = x86->bp;
      top.is_x86 = 1;
      top.caller = fpenforce_user_caller_x86_ (top.pc, x86->sp, top.fp);
    }
  else if (bpf_core_field_exists (arm64->pstate)
           && (arm64->pstate & 0x1f) == 0)
    {
      top.pc = arm64->pc;
      top.caller = fpenforce_user_caller_arm64_ (top.pc, arm64->regs[30]);
    }
  return top;
}

/* At some uprobes, some x86 kernels put the caller back themselves.  Under
   recursion it is in the records too, so see whether CALLERS, of SIZE bytes,
   repeats it more often than they do.  */
static __always_inline int
fpenforce_kernel_has_it_ (const __u64 *callers, __u32 size,
                          struct fpenforce_top_ top)
{
  __u64 record[2] = { top.fp, 0 };
  for (__u32 i = 0; i < 127 && 8 * i + 8 <= size; i++)
    {
      /* Older verifiers cannot see that a plain read stays within SIZE.  */
      __u64 caller;
      if (bpf_probe_read_kernel (&caller, 8, callers + i) != 0
          || caller != top.caller)
        return 0;
      if (fpenforce_read_user_ (record, sizeof record, record[0], 0) != 0
          || record[1] != top.caller)
        return 1;
    }
  return 0;
}

/* Like bpf_get_stack (CTX, BUFFER, SIZE, BPF_F_USER_STACK), with the lost
   caller, if there is one, after the first address.  */
static __always_inline long
fpenforce_get_user_stack (void *ctx, void *buffer, __u32 size)
{
  struct fpenforce_top_ top = fpenforce_find_top_ ();
  if (top.caller && size >= 16)
    {
      /* Leave room at the front, so that nothing has to be moved.  */
      __u64 *stack = (__u64 *)buffer;
      long length = bpf_get_stack (ctx, stack + 1, size - 8, BPF_F_USER_STACK);
      if (length > 0 && stack[1] == top.pc
          && !(top.is_x86
               && fpenforce_kernel_has_it_ (stack + 2, size - 16, top)))
        {
          stack[0] = top.pc;
          stack[1] = top.caller;
          return length + 8;
        }
    }
  return bpf_get_stack (ctx, buffer, size, BPF_F_USER_STACK);
}

#endif

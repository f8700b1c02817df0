/* The calls that a single-stepped x86 thread is really inside.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_SHADOW_STACK_H
#define FPENFORCE_SHADOW_STACK_H

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <ucontext.h>

struct saved_register
{
  int in_context, in_dwarf;
};

#ifdef __x86_64__
enum
{
  PC = REG_RIP,
  SP = REG_RSP,
  FP = REG_RBP
};
static const struct saved_register preserved[]
    = { { REG_RBX, 3 },  { REG_RBP, 6 },  { REG_R12, 12 },
        { REG_R13, 13 }, { REG_R14, 14 }, { REG_R15, 15 } };
#else
enum
{
  PC = REG_EIP,
  SP = REG_ESP,
  FP = REG_EBP
};
static const struct saved_register preserved[]
    = { { REG_EBX, 3 }, { REG_EBP, 5 }, { REG_ESI, 6 }, { REG_EDI, 7 } };
#endif

enum
{
  PRESERVED = sizeof preserved / sizeof *preserved,
  TRAP_FLAG = 0x100,
  LONGEST_INSTRUCTION = 15,
  MOST_CALLS = 1 << 16
};

struct call
{
  const uintptr_t *slot; /* Where the return address is.  */
  uintptr_t return_address;
  uintptr_t registers[PRESERVED];
};

static struct call calls[MOST_CALLS];
static size_t depth;

/* Calls are told by their effect: the address after the last instruction is
   pushed, and control goes elsewhere.  A call ends when its slot is freed,
   which also covers longjmp and exceptions.  */
static void
follow_calls (const greg_t *registers)
{
  static uintptr_t last_pc;
  static const uintptr_t *last_sp;
  uintptr_t pc = (uintptr_t)registers[PC];
  const uintptr_t *sp = (const uintptr_t *)registers[SP];
  bool called = last_sp && sp == last_sp - 1
                && *sp - last_pc - 1 < LONGEST_INSTRUCTION && *sp != pc;
  last_pc = pc;
  last_sp = sp;

  while (depth > 0 && calls[depth - 1].slot < sp)
    depth--;
  if (!called)
    return;
  if (depth == MOST_CALLS)
    abort ();
  struct call *call = &calls[depth++];
  call->slot = sp;
  call->return_address = *sp;
  for (size_t i = 0; i < PRESERVED; i++)
    call->registers[i] = (uintptr_t)registers[preserved[i].in_context];
}

#endif

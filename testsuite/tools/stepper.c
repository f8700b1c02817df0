/* Ground truth for unwinders, on x86: preload this to single-step a program.
   SPDX-License-Identifier: GPL-3.0-or-later

   The trap flag raises SIGTRAP after every instruction.  The handler keeps a
   shadow stack of the calls that it sees, and at each instruction of the main
   executable compares that with a walk of the frame pointers, and with
   libgcc's DWARF unwinder.  At exit, the file $STEPPER_OUTPUT gets a line for
   each address that ran.  */

#define _GNU_SOURCE
#include <link.h>
#include <signal.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unwind.h>
#include <x86intrin.h>

#include "shadow-stack.h"

enum
{
  FRAMES_WALKED = 8,
  FRAMES_UNWOUND = 2
};

struct counts
{
  unsigned long executed;
  unsigned long wrong;     /* The frame pointers give a wrong trace...  */
  unsigned long avoidable; /* ... at an instruction that is not floor.  */
  unsigned long dwarf;     /* DWARF gives a wrong caller or register.  */
};

static uintptr_t load_bias, text_start, text_size;
static struct counts *histogram;

static bool
in_program_p (uintptr_t address)
{
  return address - text_start < text_size;
}

/* The walk stops at a caller in a library, which may have no frame.  */
static bool
frame_walk_right_p (const uintptr_t *frame, const uintptr_t *sp, size_t level)
{
  for (int walked = 0; level > 0 && walked < FRAMES_WALKED; walked++)
    {
      const struct call *call = &calls[--level];
      if (frame < sp || frame >= call->slot
          || frame[1] != call->return_address)
        return false;
      if (!in_program_p (call->return_address))
        break;
      frame = (const uintptr_t *)frame[0];
    }
  return true;
}

struct unwinding
{
  uintptr_t pc;
  bool reached_pc;
  size_t callers_matched, callers_wanted;
};

static _Unwind_Reason_Code
match_frame (struct _Unwind_Context *context, void *data)
{
  struct unwinding *unwinding = data;
  if (!unwinding->reached_pc)
    {
      unwinding->reached_pc = _Unwind_GetIP (context) == unwinding->pc;
      return _URC_NO_REASON;
    }

  const struct call *call = &calls[depth - 1 - unwinding->callers_matched];
  if (_Unwind_GetIP (context) != call->return_address)
    return _URC_END_OF_STACK;
  for (size_t i = 0; i < PRESERVED; i++)
    if (_Unwind_GetGR (context, preserved[i].in_dwarf) != call->registers[i])
      return _URC_END_OF_STACK;
  return ++unwinding->callers_matched < unwinding->callers_wanted
             ? _URC_NO_REASON
             : _URC_END_OF_STACK;
}

static bool
dwarf_right_p (uintptr_t pc)
{
  struct unwinding unwinding = {
    .pc = pc,
    .callers_wanted = depth < FRAMES_UNWOUND ? depth : FRAMES_UNWOUND,
  };
  _Unwind_Backtrace (match_frame, &unwinding);
  return unwinding.callers_matched == unwinding.callers_wanted;
}

static bool
starts_with_p (uintptr_t pc, const char *bytes)
{
  return strncmp ((const char *)pc, bytes, strlen (bytes)) == 0;
}

/* endbr, push %bp, mov %sp,%bp and the returns.  */
static bool
floor_opcode_p (uintptr_t pc)
{
  static const char *const floor[]
      = { "\xf3\x0f\x1e", "\x55", "\x48\x89\xe5", "\x89\xe5",
          "\xc3",         "\xc2", "\xf3\xc3" };
  for (size_t i = 0; i < sizeof floor / sizeof *floor; i++)
    if (starts_with_p (pc, floor[i]))
      return true;
  return false;
}

/* Whether the step FROM one address TO another was a tail jump.  */
static bool
tail_jump_p (uintptr_t from, uintptr_t to)
{
  const unsigned char *code = (const unsigned char *)from;
  code += sizeof (void *) == 8 && (code[0] & 0xf0) == 0x40;
  bool jump = code[0] == 0xe9 || code[0] == 0xeb
              || (code[0] == 0xff && (code[1] & 0x38) == 0x20);
  if (!jump)
    return false;

  /* This looks up the byte before its argument.  A function may also end in
     a tail call of itself.  */
  void *entry = _Unwind_FindEnclosingFunction ((void *)(to + 1));
  return entry == (void *)to
         || entry != _Unwind_FindEnclosingFunction ((void *)(from + 1));
}

static void
on_step (int signal, siginfo_t *info, void *context)
{
  static uintptr_t last_pc;
  static bool last_was_wrong;
  (void)signal;
  (void)info;

  const greg_t *registers = ((ucontext_t *)context)->uc_mcontext.gregs;
  uintptr_t pc = (uintptr_t)registers[PC];
  const uintptr_t *sp = (const uintptr_t *)registers[SP];

  if (last_was_wrong && !floor_opcode_p (last_pc)
      && !tail_jump_p (last_pc, pc))
    histogram[last_pc - text_start].avoidable++;
  follow_calls (registers);
  last_pc = pc;
  last_was_wrong = false;
  if (!in_program_p (pc) || depth == 0)
    return;

  struct counts *counts = &histogram[pc - text_start];
  const uintptr_t *frame = (const uintptr_t *)registers[FP];
  last_was_wrong = !frame_walk_right_p (frame, sp, depth);
  counts->executed++;
  counts->wrong += last_was_wrong;
  counts->dwarf += !dwarf_right_p (pc);
}

/* The first object is the main executable.  */
static int
find_text (struct dl_phdr_info *object, size_t size, void *data)
{
  (void)size;
  (void)data;
  load_bias = object->dlpi_addr;
  for (size_t i = 0; i < object->dlpi_phnum; i++)
    if (object->dlpi_phdr[i].p_type == PT_LOAD
        && object->dlpi_phdr[i].p_flags & PF_X)
      {
        text_start = load_bias + object->dlpi_phdr[i].p_vaddr;
        text_size = object->dlpi_phdr[i].p_memsz;
      }
  return 1;
}

__attribute__ ((constructor)) static void
start_stepping (void)
{
  dl_iterate_phdr (find_text, NULL);
  histogram = calloc (text_size, sizeof *histogram);
  struct sigaction action
      = { .sa_sigaction = on_step, .sa_flags = SA_SIGINFO };
  if (!histogram || sigaction (SIGTRAP, &action, NULL) != 0)
    abort ();
  __writeeflags (__readeflags () | TRAP_FLAG);
}

__attribute__ ((destructor)) static void
write_histogram (void)
{
  __writeeflags (__readeflags () & ~TRAP_FLAG);
  const char *name = getenv ("STEPPER_OUTPUT");
  FILE *out = name ? fopen (name, "w") : NULL;
  if (!out)
    abort ();

  fputs ("address executed wrong avoidable dwarf\n", out);
  for (size_t i = 0; i < text_size; i++)
    if (histogram[i].executed)
      fprintf (out, "%zu %lu %lu %lu %lu\n", text_start - load_bias + i,
               histogram[i].executed, histogram[i].wrong,
               histogram[i].avoidable, histogram[i].dwarf);
  if (fclose (out) != 0)
    abort ();
}

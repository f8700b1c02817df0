/* The words for each status and cause.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "support/verdict.h"

#include <stddef.h>

const char *
status_name (enum status status)
{
  static const char *const names[] = {
    [STATUS_OK] = "ok",
    [STATUS_REPAIRED] = "repaired",
    [STATUS_EXEMPT] = "exempt",
    [STATUS_VIOLATION] = "violation",
  };
  return names[status];
}

#define ENFORCE "drop -fplugin-arg-fpenforce-warn to have it repaired"
#define ACCEPT "accept it with -fplugin-arg-fpenforce-exclude="

/* CMake and Meson fail a flag check on words such as "unknown", "ignored"
   and "not supported" in the compiler's output, so those are avoided.  */
static const struct cause_text causes[] = {
  [CAUSE_OMITTED] = {
    "omitted",
    "the options in force omit the frame pointer",
    "this code runs without a frame",
    ENFORCE, /* It comes after the target's options.  */
  },
  [CAUSE_FRAMELESS_LEAF] = {
    "frameless-leaf",
    "GCC gives this leaf function no frame record",
    "this code runs without a frame",
    ENFORCE,
  },
  [CAUSE_SHRINK_WRAPPED] = {
    "shrink-wrapped",
    "shrink-wrapping moves the prologue away from the entry",
    "the prologue was pulled down to here, where a frame is first needed",
    "use -fno-shrink-wrap, which slows the fast path, or " ENFORCE,
  },
  [CAUSE_SCHEDULED] = {
    "scheduled",
    "instructions are placed before the frame setup or after the teardown",
    "this code was placed outside the frame",
    "-fno-schedule-insns2 prevents most of this; or " ENFORCE,
  },
  [CAUSE_FRAME_REGISTER] = {
    "frame-register",
    "the frame register is taken for another use",
    "the register is taken here",
    "use another register, or " ACCEPT,
  },
  [CAUSE_ASM_REGISTERS] = {
    "asm-registers",
    "an asm leaves no register to spare for a frame pointer",
    "this asm needs the most registers",
    "give the asm fewer register operands, or " ACCEPT,
  },
  [CAUSE_ASM_STACK] = {
    "asm-stack",
    "a frame would shift the stack under an asm that depends on it",
    "this relies on the stack as it is without a frame",
    "pass what the asm needs as operands, give the function "
    "__attribute__ ((optimize (\"omit-frame-pointer\"))), or " ACCEPT,
  },
  [CAUSE_LARGE_FRAME] = {
    "large-frame",
    "a repair would allocate more than a page of stack on a path that needs "
    "none",
    NULL,
    "move the large variables to a function that is not inlined, or " ACCEPT,
  },
  [CAUSE_STATIC_CHAIN] = {
    "static-chain",
    "its static chain is pushed where unwinders read the return address",
    NULL,
    "give this nested function a regparm of at most 2, or " ACCEPT,
  },
  [CAUSE_NO_TRIAL] = {
    "no-trial",
    "the trial compile that must show a repair to be safe could not run",
    NULL,
    "check the limits on processes and memory, as the compiler has to fork, "
    "or " ACCEPT,
  },
  [CAUSE_UNUSUAL_FRAME] = {
    "unusual-frame",
    "its prologue or epilogue does not make a standard frame record",
    "the frame is built or left here",
    ACCEPT,
  },
  [CAUSE_NAKED] = { "naked", "it is naked", NULL, NULL },
  [CAUSE_MS_HOOK_PROLOGUE] = {
    "ms-hook-prologue", "its prologue is fixed for hot patching", NULL, NULL,
  },
  [CAUSE_OMIT_ATTRIBUTE] = {
    "omit-attribute", "it asks for omit-frame-pointer", NULL, NULL,
  },
  [CAUSE_EXCLUDED] = { "excluded", "it matches exclude=", NULL, NULL },
  [CAUSE_SMALL_LEAF] = {
    "small-leaf", "it is a leaf within small-leaves=", NULL, NULL,
  },
  [CAUSE_UNSUPPORTED_TARGET] = {
    "unsupported-target", "there is no port to this target", NULL, NULL,
  },
};

const struct cause_text *
describe_cause (enum cause cause)
{
  return &causes[cause];
}

const char *
describe_cure (enum cause cause, bool audited)
{
  if (cause <= CAUSE_SCHEDULED && !audited)
    return "fpenforce should have repaired this; please report it, "
           "and " ACCEPT;
  return causes[cause].cure;
}

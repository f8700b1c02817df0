/* Where the kernel has put the caller back already.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_MEND_UPROBE_H
#define FPENFORCE_MEND_UPROBE_H

#include "stacks/sites.h"

enum probed_insn
{
  PROBED_OTHER,
  PROBED_PUSH,
  PROBED_ENDBR,
  PROBED_KINDS
};

/* For each instruction, whether the recording's kernel does so.  */
struct uprobes
{
  bool adds_caller[PROBED_KINDS];
};

/* This takes a pass over PROFILE, if it may hold uprobes.  */
struct uprobes uprobes_examine (struct profile *profile, struct sites *sites);

/* What SAMPLE, taken at TOP, has probed; PROBED_OTHER if it is no uprobe.  */
enum probed_insn probed_insn (const struct sample *sample,
                              struct location top);
/* Is TOP an instruction at which the kernel may add a caller?  */
bool is_at_probe_point (struct location top);

#endif

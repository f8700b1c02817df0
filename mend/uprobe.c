/* Where the kernel has put the caller back already.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* Since 6.12, Linux adds the word on top of the stack to the chain of a uprobe
   whose instruction is one that functions start with.  */

#include "uprobe.h"

#include <string.h>

bool
kernel_adds_callers (const struct recording *recording)
{
  const char *release = recording_text (recording, FEATURE_OS_RELEASE);
  if (!release)
    return true;
  char *rest;
  unsigned long major = strtoul (release, &rest, 10);
  unsigned long minor = *rest ? strtoul (rest + 1, NULL, 10) : 0;
  return major > 6 || (major == 6 && minor >= 12);
}

bool
is_uprobe_at_entry (const struct sample *sample, struct location top)
{
  static const uint8_t push_fp = 0x55, endbr64[] = { 0xf3, 0x0f, 0x1e, 0xfa };
  uint64_t offset = top.address - top.function->address;
  const uint8_t *code = function_code (top.function) + offset;
  return sample->event->type == PERF_TYPE_TRACEPOINT && sample->in_user_mode
         && (*code == push_fp
             || (top.function->size - offset >= sizeof endbr64
                 && memcmp (code, endbr64, sizeof endbr64) == 0));
}

/* How to get from a frame to its caller's, as .eh_frame tells.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_STACKS_CFI_H
#define FPENFORCE_STACKS_CFI_H

#include "perf/images.h"
#include "stacks/table.h"

enum
{
  /* The base of a formula is one of these, or a register as struct arch
     numbers them.  */
  BASE_UNKNOWN = NO_REG,
  BASE_CFA
};

/* BASE + OFFSET, or the word there if IS_LOADED; and then ADDEND more.  */
struct formula
{
  uint8_t base;
  bool is_loaded;
  int16_t addend;
  int32_t offset;
};

/* The values in the caller.  Its stack pointer is the CFA, unless CHANGED has
   that too.  */
struct step
{
  bool is_outermost; /* There is no caller.  */
  struct formula cfa, return_address;
  regset changed;
  struct formula registers[NO_REG];
};

/* All zeros is an empty one.  */
struct cfi_cache
{
  struct table tables;
  struct cached_step *steps;
};

/* The step from ADDRESS in IMAGE, or null if its tables have none.  It is good
   until the next call.  */
const struct step *cfi_step (struct cfi_cache *cache,
                             const struct image *image, uint64_t address);
void cfi_cache_release (struct cfi_cache *cache);

/* The same for code without tables, from what its instructions show.  */
struct step step_of_rule (const struct arch *arch, struct unwind_rule rule);

#endif

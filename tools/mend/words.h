/* Unwind over a sample's registers and its copy of the top of the stack.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_MEND_WORDS_H
#define FPENFORCE_MEND_WORDS_H

#include "stacks/cfi.h"

/* The state of one frame, as far as the sample tells it.  */
struct words
{
  const struct arch *arch;
  struct span stack;
  uint64_t bottom; /* The address of STACK.  */
  bool ran_out;    /* A word was needed that lies beyond it.  */
  regset known;
  uint64_t registers[NO_REG];
};

/* The frame in which SAMPLE was taken.  */
void words_start (struct words *words, const struct arch *arch,
                  const struct sample *sample);

/* Go to the caller's frame by STEP, which may be null, and give its address.
   If that cannot be had, return false and leave the frame as it is.  With
   KEEPS_FP, the frame register is known to hold the caller's value.  */
bool words_step (struct words *words, const struct step *step, bool keeps_fp,
                 uint64_t *address);

/* The same by the record that the frame register points to.  STEP, which may
   be null, only tells of the other registers.  On failure none is known.  */
bool words_follow_record (struct words *words, const struct step *step,
                          uint64_t *address);

static inline bool
words_know (const struct words *words, uint8_t reg)
{
  return words->known & REG_BIT (reg);
}

#endif

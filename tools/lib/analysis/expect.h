/* Tell from code alone whether it is meant to run with a frame.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_ANALYSIS_EXPECT_H
#define FPENFORCE_ANALYSIS_EXPECT_H

#include "analysis/machine.h"

/* What is known so far at an instruction that is jumped to.  */
struct label
{
  bool reached, queued;
  struct machine machine;
};

enum expectation
{
  EXPECTS_ANYTHING,
  EXPECTS_TO_LEAVE, /* By a jump, and with the stack as it found it.  */
  EXPECTS_FRAME,
  EXPECTS_NO_FRAME,
  EXPECTS_TO_BUILD_FRAME,
  EXPECTS_NOTHING /* It is not code.  */
};

/* Read on from INSN, which is in BODY, until something shows.  */
enum expectation expectation_from (const struct body *body,
                                   const struct label *labels,
                                   const struct insn *insn);

static inline bool
expects_flat_stack (enum expectation expectation)
{
  return expectation == EXPECTS_NO_FRAME
         || expectation == EXPECTS_TO_BUILD_FRAME;
}

#endif

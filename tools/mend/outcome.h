/* What can become of a sample.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_MEND_OUTCOME_H
#define FPENFORCE_MEND_OUTCOME_H

/* Of those that fit a sample, the last counts.  */
enum outcome
{
  OUTCOME_RIGHT,
  OUTCOME_WORDS, /* Mended by stack words, or by proof.  */
  OUTCOME_PROOF,
  OUTCOME_UNJUDGED, /* Further out, that is.  */
  OUTCOME_TOO_DEEP,
  OUTCOME_MARKED,
  OUTCOME_CUT,
  OUTCOME_CUT_BEYOND_WORDS,
  OUTCOME_LEFT_ALONE,
  OUTCOME_NO_USER_CHAIN,
  OUTCOME_COUNT
};

#endif

/* What can become of a sample.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_MEND_OUTCOME_H
#define FPENFORCE_MEND_OUTCOME_H

enum outcome
{
  OUTCOME_RIGHT,
  OUTCOME_WORDS, /* Mended by stack words, by proof, by a sole candidate.  */
  OUTCOME_PROOF,
  OUTCOME_SOLE,
  OUTCOME_MARKED,
  OUTCOME_CUT, /* These two, whatever was done at the top of the chain.  */
  OUTCOME_GAPPED,
  OUTCOME_LEFT_ALONE,
  OUTCOME_NO_USER_CHAIN,
  OUTCOME_COUNT
};

#endif

/* Go through the samples of a recording, and visit the binaries they fell in.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_PROFILE_SURVEY_H
#define FPENFORCE_PROFILE_SURVEY_H

#include "options.h"
#include "profile-bridges.h"
#include "profile-weigh.h"
#include "input/scan.h"
#include "stacks/stacks.h"

struct survey
{
  const struct options *options;
  struct profile *profile;
  struct images images;
  char *event;

  /* Of the samples that the options let through.  */
  uint64_t user_samples, other_samples;
  struct load placed;  /* Those that tell where user code was.  */
  struct load chained; /* Those that have a user chain.  */
  struct stacks stacks;
  struct bridges bridges;
  VECTOR (hit_list) hits; /* For each image.  */

  const struct image *visited; /* During a visit.  */
};

/* Exits if the recording cannot be read.  */
struct survey *survey_open (const struct options *options);
void survey_close (struct survey *survey);

/* Give the visitor of SCAN each sampled binary, or if paths were named, each
   sampled one under them.  Exits if there is no sample to judge.  */
void survey_scan (struct survey *survey, struct scan *scan);

/* The samples of the binary that is being visited.  */
static inline const hit_list *
survey_hits (const struct survey *survey)
{
  return &survey->hits.items[survey->visited->index];
}

#endif

/* What an entry of a call chain turns out to be.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_STACKS_SITES_H
#define FPENFORCE_STACKS_SITES_H

#include "stacks/cfi.h"
#include "stacks/deduce.h"

struct site
{
  enum
  {
    SITE_FALSE,      /* No thread was stopped there, or will return there.  */
    SITE_UNREADABLE, /* In code of which nothing can be said.  */
    SITE_CODE,
    SITE_SIGNAL_RETURN,
    SITE_NAMED,  /* The second byte, by which mend names only a function.  */
    SITE_PLANTED /* A return address that no call left: a fiber's first.  */
  } role;
  enum unwind_kind frame;
  bool is_root;             /* Its callers are of no interest.  */
  struct location location; /* For a return address, the byte before it.  */
  const struct call *call;  /* That returns there.  */
};

/* What is known of the code of one recording.  */
struct sites
{
  struct graph graph;
  struct deducer deducer;
  struct cfi_cache cfi;
  struct table roots;
  struct cached_site *cache;
};

struct sites *sites_new (struct images *images);
void sites_free (struct sites *sites);

/* ADDRESS is where a thread was stopped, unless IS_RETURN.  */
struct site site_at (struct sites *sites, struct view view, uint64_t address,
                     bool is_return);

/* The entry after INDEX in the chain of SAMPLE; SITE_FALSE if there is none.
 */
struct site site_after (struct sites *sites, struct view view,
                        const struct sample *sample, size_t index);

/* The way to the caller by the unwind tables, as with cfi_step.  */
const struct step *site_step (struct sites *sites, const struct site *site);

/* Who called CALLEE, which is outside its frame, if OUTER follows it in a
   chain?  */
struct deduction site_caller (struct sites *sites, const struct site *callee,
                              const struct site *outer);

/* Does the chain of SAMPLE lack only a bridge after entry INDEX, which is
   SITE?  */
bool lacks_only_bridge (struct sites *sites, struct view view,
                        const struct sample *sample, size_t index,
                        const struct site *site);

#endif

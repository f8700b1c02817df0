/* Who calls whom, and who jumps to whom, over all binaries of a recording.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* The graph is read from the machine code, a routine at a time, as it is
   needed.  Where the code leaves a doubt, it has the edge.  */

#ifndef FPENFORCE_MEND_GRAPH_H
#define FPENFORCE_MEND_GRAPH_H

#include "analysis/unwind.h"
#include "perf/images.h"
#include "table.h"

typedef VECTOR (struct routine *) routine_list;

struct call
{
  uint64_t return_address;
  enum unwind_kind frame;
  struct routine *callee; /* Null if the code does not tell.  */
  routine_list seen;      /* The callees that whole chains show.  */
};

struct routine
{
  enum
  {
    ROUTINE_FUNCTION, /* With its parts.  */
    ROUTINE_SLOT,     /* A GOT slot, with the PLT stub that uses it.  */
    ROUTINE_IFUNC     /* The choice that a resolver makes.  */
  } kind;
  struct image *image;
  uint64_t address;

  /* These are filled in by graph_read.  */
  bool is_read;
  bool is_open;               /* It may also jump to a place unknown.  */
  routine_list jumps;         /* Tail calls, or what it may stand for.  */
  VECTOR (struct call) calls; /* By address.  */

  uint64_t sightings; /* How often a whole chain shows who called it.  */
  bool is_handler;    /* One shows that a signal did.  */

  /* Within its own binary; see census.h.  */
  const struct function *a_caller;
  bool has_many_callers;

  uint64_t reached; /* The number of the last walk that came here.  */
};

struct graph
{
  struct images *images; /* The user sets this, and zeroes the rest.  */
  struct table linkages, routines, ifuncs, sightings, censuses;
  struct body body;
  uint64_t walks;
};

void graph_release (struct graph *graph);

/* The function or stub at ADDRESS, or null.  */
struct routine *graph_routine_at (struct graph *graph, struct image *image,
                                  uint64_t address);
/* Give ROUTINE its edges.  A slot leads to each function of its name in the
   images loaded so far, so it is not read until they all are.  */
struct routine *graph_read (struct graph *graph, struct routine *routine);

/* The call whose last byte is at LOCATION, which has a function, or null.  */
struct call *graph_call_ending_at (struct graph *graph,
                                   struct location location);

static inline struct unwind_rule
rule_at (struct location location)
{
  return location.function
             ? unwind_table_find (location.image->rules, location.address)
             : (struct unwind_rule){ .kind = UNWIND_UNKNOWN };
}

#endif

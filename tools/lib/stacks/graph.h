/* Who calls whom, and who jumps to whom, over all binaries of a recording.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* The graph is read from the machine code, a routine at a time, as it is
   needed.  Where the code leaves a doubt, it has the edge.  */

#ifndef FPENFORCE_STACKS_GRAPH_H
#define FPENFORCE_STACKS_GRAPH_H

#include "analysis/unwind.h"
#include "perf/images.h"
#include "stacks/linkage.h"
#include "stacks/table.h"

typedef VECTOR (struct routine *) routine_list;

struct call
{
  uint64_t return_address;
  enum unwind_kind frame;
  struct routine *callee; /* Null if the code does not tell.  */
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
  size_t read_with; /* How many images were loaded then.  */
  bool is_open;     /* It may also jump to a place unknown.  */
  bool is_doubtful; /* Some of its code could not be followed.  */
  bool is_bridge;
  routine_list jumps;         /* Tail calls, or what it may stand for.  */
  VECTOR (struct call) calls; /* By address.  */

  /* These belong to references.c.  */
  bool is_pointed_to, is_exported, is_resolver, has_neighbours;
  routine_list users; /* Those that may call it or jump to it.  */

  uint64_t reached; /* The number of the last walk that came here.  */
};

struct graph
{
  struct images *images; /* The user sets this, and zeroes the rest.  */
  struct table linkages, routines, ifuncs, scanned;
  struct body body;
  uint64_t walks;
};

void graph_release (struct graph *graph);

/* The function or stub at ADDRESS, or null.  */
struct routine *graph_routine_at (struct graph *graph, struct image *image,
                                  uint64_t address);
struct routine *graph_slot (struct graph *graph, struct image *image,
                            uint64_t address);
const struct linkage *graph_linkage (struct graph *graph,
                                     const struct image *image);
/* Give ROUTINE its edges.  A slot leads to each function of its name in the
   images loaded so far.  */
struct routine *graph_read (struct graph *graph, struct routine *routine);

/* The call whose last byte is at LOCATION, which has a function, or null.  */
struct call *graph_call_ending_at (struct graph *graph,
                                   struct location location);

/* Is it one that the plugin has put before a routine without a frame?  */
bool is_bridge (const struct function *function);

/* Elsewhere only direct calls and jumps are followed.  */
static inline bool
is_x86 (const struct binary *binary)
{
  return binary->header.e_machine == EM_X86_64
         || binary->header.e_machine == EM_386;
}

static inline bool
list_holds (const routine_list *list, const struct routine *routine)
{
  for (size_t i = 0; i < list->count; i++)
    if (list->items[i] == routine)
      return true;
  return false;
}

static inline struct unwind_rule
rule_at (struct location location)
{
  return location.function
             ? unwind_table_find (location.image->rules, location.address)
             : (struct unwind_rule){ .kind = UNWIND_UNKNOWN };
}

#endif

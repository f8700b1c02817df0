/* Stacks that pass through code without frame pointers, or end without main.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <signal.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <time.h>
#include <ucontext.h>

#include "touch.h"

enum
{
  STACK_SIZE = 16 * PAGE
};

typedef void action (char *page);

/* In foreign.s.  */
void cutter (char *page, action *callback);
void untabled_cutter (char *page, action *callback);
void puzzle (char *pages, action *callback);
void leap (char *page);
void tabled_start (char *stack, void (*first) (void));
void null_start (char *stack, void (*first) (void));
void bare_start (char *stack, void (*first) (void));

static char *
map (size_t size, int flags)
{
  return mmap (NULL, size, PROT_READ | PROT_WRITE,
               MAP_PRIVATE | MAP_ANONYMOUS | flags, -1, 0);
}

char *
fresh (void)
{
  return map (PAGE, 0);
}

/* For that one sample the thread has the name of the function, by which the
   checker can choose it.  */
#define touch_by_name(page)                                                   \
  prctl (PR_SET_NAME, __func__);                                              \
  touch (page);                                                               \
  prctl (PR_SET_NAME, "other");                                               \
  STAY ()

#define NAMED_LEAF(name)                                                      \
  APART void name (char *page) { touch_by_name (page); }

#define FIBER_LEAF(name)                                                      \
  APART void name (void) { touch_by_name (fresh ()); }

NAMED_LEAF (cut_leaf)
NAMED_LEAF (far_leaf)
LEAF (untabled_leaf)
NAMED_LEAF (puzzle_leaf)
LEAF (deep_leaf)
CALLER (leap_caller, leap)

APART int
sort_leaf (const void *left, const void *right)
{
  touch (*(char *const *)left);
  return left < right;
}

APART void
sort_caller (void)
{
  char *pages[] = { fresh (), fresh () };
  qsort (pages, 2, sizeof *pages, sort_leaf);
}

APART void
clock_caller (void)
{
  clock_gettime (CLOCK_MONOTONIC, (struct timespec *)fresh ());
  STAY ();
}

/* Each level takes more than a kilobyte.  */
APART void
descend (int depth, void (*bottom) (void))
{
  volatile char room[1024];
  room[0] = 0;
  if (depth)
    descend (depth - 1, bottom);
  else
    bottom ();
  room[0]++;
}

APART void
deep_caller (void)
{
  deep_leaf (fresh ());
  STAY ();
}

APART void
far_caller (void)
{
  cutter (fresh (), far_leaf);
  STAY ();
}

static char *handlers_page;
APART void
signal_leaf (int number)
{
  touch_by_name (handlers_page + number);
}

APART void
interrupted (void)
{
  __asm__ volatile("int3");
}

APART void
signal_caller (void)
{
  handlers_page = fresh ();
  signal (SIGTRAP, signal_leaf);
  interrupted ();
  STAY ();
}

FIBER_LEAF (tabled_leaf)
FIBER_LEAF (null_leaf)
FIBER_LEAF (context_leaf)

LEAF (bare_leaf)
CALLER (bare_caller, bare_leaf)
CALLER (bare_middle, bare_caller)

APART void
bare_fiber (void)
{
  bare_middle (fresh ());
  exit (EXIT_SUCCESS);
}

APART void
null_fiber (void)
{
  null_leaf ();
  bare_start (map (STACK_SIZE, MAP_POPULATE) + STACK_SIZE, bare_fiber);
  STAY ();
}

APART void
tabled_fiber (void)
{
  tabled_leaf ();
  null_start (map (STACK_SIZE, MAP_POPULATE) + STACK_SIZE, null_fiber);
  STAY ();
}

APART void
run_fibers (void)
{
  static ucontext_t home, fiber;
  getcontext (&fiber);
  fiber.uc_stack = (stack_t){ .ss_sp = map (STACK_SIZE, MAP_POPULATE),
                              .ss_size = STACK_SIZE };
  fiber.uc_link = &home;
  makecontext (&fiber, context_leaf, 0);
  swapcontext (&home, &fiber);
  tabled_start (map (STACK_SIZE, MAP_POPULATE) + STACK_SIZE, tabled_fiber);
}

int
main (void)
{
  descend (24, deep_caller);
  descend (24, far_caller);
  cutter (fresh (), cut_leaf);
  untabled_cutter (fresh (), untabled_leaf);
  puzzle (map (2 * PAGE, 0), puzzle_leaf);
  leap_caller (fresh ());
  sort_caller ();
  clock_caller ();
  signal_caller ();
  run_fibers ();
  return EXIT_FAILURE;
}

/* Each way in which a caller goes missing.  X_leaf is called by X_caller.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#define _GNU_SOURCE 1

#include <dlfcn.h>
#include <pthread.h>
#include <signal.h>
#include <stdint.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/utsname.h>
#include <sys/wait.h>
#include <unistd.h>

#include "touch.h"

enum
{
  OFTEN = 10
};

typedef void action (char *page);

action library_leaf, library_caller, frameless_middle, frameless_relay;
void library_nothing (void), _init (void);

/* This one also takes a sample inside its frame, which shows who calls it.  */
#define SEEN_CALLER(name, callee)                                             \
  APART void name (char *page)                                                \
  {                                                                           \
    callee (page);                                                            \
    touch (page + PAGE);                                                      \
    STAY ();                                                                  \
  }

APART char *
fresh (void)
{
  return mmap (NULL, 2 * PAGE, PROT_READ | PROT_WRITE,
               MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
}

/* What the code proves.  */

LEAF (direct_leaf)
CALLER (direct_caller, direct_leaf)

LEAF (tail_leaf)
APART void
tail_hop (char *page)
{
  tail_leaf (page);
}
CALLER (tail_caller, tail_hop)
APART void
tail_head (char *page)
{
  tail_caller (page);
}

LEAF (twice_leaf)
APART void
twice_caller (char *page)
{
  twice_leaf (page);
  twice_leaf (fresh ());
  STAY ();
}

static LEAF (ifunc_leaf) static action *choose (void) { return ifunc_leaf; }
action chosen __attribute__ ((ifunc ("choose")));
CALLER (ifunc_caller, chosen)

CALLER (plt_caller, library_leaf)

LEAF (deep_leaf)
CALLER (deep_caller, frameless_relay)

static volatile size_t some_bytes = 64;
APART void
memset_caller (char *page)
{
  memset (page, 1, some_bytes);
  STAY ();
}

__attribute__ ((cold)) LEAF (cold_leaf) APART void cold_caller (char *page)
{
  if (fresh ())
    cold_leaf (page);
  STAY ();
}

APART __attribute__ ((cold)) void
rarely (void)
{
}
APART void
split_leaf (char *page)
{
  if (some_bytes)
    {
      touch (page);
      rarely ();
    }
}
CALLER (split_caller, split_leaf)

APART void
recursive_caller (char *page, int depth)
{
  if (depth)
    recursive_caller (page, depth - 1);
  else
    direct_leaf (page);
  STAY ();
}

APART void
dispatch (action *one, action *other)
{
  action *volatile both[] = { one, other };
  for (volatile int i = 0; i < 2 * OFTEN; i++)
    both[i % 2](fresh ());
}

/* No pointer leads to these, so a pointer may lead to their callers.  */
LEAF (left_leaf)
LEAF (right_leaf)
SEEN_CALLER (left_caller, left_leaf)
SEEN_CALLER (right_caller, right_leaf)

/* What only stack words can tell.  */

/* It might be a signal handler.  */
LEAF (pointer_leaf)
static action *volatile pointer = pointer_leaf;
CALLER (pointer_caller, pointer)

LEAF (shared_leaf)
SEEN_CALLER (one_caller, shared_leaf)
SEEN_CALLER (other_caller, shared_leaf)

LEAF (rival_leaf)
static action *volatile rival_pointer = rival_leaf;
SEEN_CALLER (open_rival, rival_leaf)
SEEN_CALLER (secret_rival, rival_pointer)

/* That samples show one caller is no reason to think there is no other.  */
LEAF (thin_leaf)
SEEN_CALLER (seen_caller, thin_leaf)
CALLER (unseen_caller, thin_leaf)

/* The handler is not called by the function that it interrupts.  */
static char *handlers_page;
APART void
handler (int number)
{
  touch (handlers_page);
}
APART void
interrupted (void)
{
  handlers_page = fresh ();
  signal (SIGTRAP, handler);
  memset (fresh (), 1, some_bytes);
  __asm__ volatile("int3");
}

LEAF (hidden_leaf)
APART void
hidden_caller (char *page)
{
  hidden_leaf (page);
  frameless_middle (fresh ());
  STAY ();
}

/* Samples on code itself, which is fetched anew once its page is dropped.  */

static void
drop (uintptr_t code)
{
  madvise ((void *)(code & -PAGE), PAGE, MADV_DONTNEED);
}

APART __attribute__ ((aligned (PAGE))) void
stub_caller (void)
{
  library_nothing ();
  drop ((uintptr_t)_init);
  library_nothing ();
  STAY ();
}

/* Chance numbers would spell the address of a function that starts a page.  */
APART __attribute__ ((aligned (PAGE))) void
start_of_page (void)
{
}

APART void
framed (void)
{
  fresh ();
  STAY ();
}

APART __attribute__ ((aligned (PAGE))) void
framed_caller (void)
{
  /* The page before, for the address of `framed' would spoil the proof.  */
  drop ((uintptr_t)framed_caller - some_bytes);
  framed ();
  STAY ();
}

/* Other threads, processes and files, and the kernel.  */

LEAF (thread_leaf)
CALLER (thread_caller, thread_leaf)
APART void *
run_thread (void *page)
{
  thread_caller (page);
  return NULL;
}

LEAF (child_leaf)
CALLER (child_caller, child_leaf)

APART void
kernel_caller (char *page)
{
  uname ((struct utsname *)page);
  STAY ();
}

APART void
open_library (void)
{
  void *library = dlopen ("./opened.so", RTLD_NOW);
  for (volatile int i = 0; i < OFTEN; i++)
    ((action *)dlsym (library, "opened_caller")) (fresh ());
  dlclose (library);
}

int
main (void)
{
  direct_caller (fresh ());
  tail_head (fresh ());
  pointer_caller (fresh ());
  twice_caller (fresh ());
  ifunc_caller (fresh ());
  plt_caller (fresh ());
  deep_caller (fresh ());
  library_caller (fresh ());
  memset_caller (fresh ());
  cold_caller (fresh ());
  split_caller (fresh ());
  recursive_caller (fresh (), 2);
  dispatch (left_caller, right_caller);
  dispatch (one_caller, other_caller);
  dispatch (open_rival, secret_rival);
  dispatch (seen_caller, unseen_caller);
  direct_leaf (fresh ());
  interrupted ();
  hidden_caller (fresh ());
  stub_caller ();
  framed_caller ();
  kernel_caller (fresh ());
  open_library ();

  pthread_t thread;
  pthread_create (&thread, NULL, run_thread, fresh ());
  pthread_join (thread, NULL);
  if (fork () == 0)
    child_caller (fresh ());
  wait (NULL);
  return 0;
}

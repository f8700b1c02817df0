/* Each way in which a caller goes missing.  X_leaf is called by X_caller.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#define _GNU_SOURCE 1

#include <dlfcn.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdint.h>
#include <string.h>
#include <sys/mman.h>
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

LEAF (pointer_leaf)
static action *volatile pointer = pointer_leaf;
CALLER (pointer_caller, pointer)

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

/* What takes the recording too.  */

#define DISPATCHER(name)                                                      \
  APART void name (action *one, action *other, int rounds)                    \
  {                                                                           \
    action *volatile both[] = { one, other };                                 \
    for (volatile int i = 0; i < 2 * rounds; i++)                             \
      both[i % 2](fresh ());                                                  \
  }
DISPATCHER (dispatch)

LEAF (lone_leaf)
SEEN_CALLER (lone_caller, lone_leaf)

LEAF (left_leaf)
LEAF (right_leaf)
SEEN_CALLER (left_caller, left_leaf)
SEEN_CALLER (right_caller, right_leaf)

/* What only stack words can tell.  */

LEAF (shared_leaf)
SEEN_CALLER (one_caller, shared_leaf)
SEEN_CALLER (other_caller, shared_leaf)

LEAF (rival_leaf)
static action *volatile rival_pointer = rival_leaf;
SEEN_CALLER (open_rival, rival_leaf)
SEEN_CALLER (secret_rival, rival_pointer)
DISPATCHER (dispatch_rivals)

/* One sighting of one caller is no reason to think that there is no other.  */
LEAF (thin_leaf)
SEEN_CALLER (glimpsed_caller, thin_leaf)
CALLER (unseen_caller, thin_leaf)
DISPATCHER (dispatch_once)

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
drop (void (*code) (void))
{
  madvise ((void *)((uintptr_t)code & -PAGE), PAGE, MADV_DONTNEED);
}

APART __attribute__ ((aligned (PAGE))) void
stub_caller (void)
{
  library_nothing ();
  drop (_init);
  library_nothing ();
  STAY ();
}

APART __attribute__ ((aligned (PAGE))) void
framed (void)
{
  fresh ();
  STAY ();
}

APART __attribute__ ((aligned (PAGE))) void
framed_caller (void)
{
  drop (framed);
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
read_caller (char *page)
{
  int zeros = open ("/dev/zero", O_RDONLY);
  if (read (zeros, page, 1) == 1)
    close (zeros);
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
  dispatch (left_caller, right_caller, OFTEN);
  dispatch (one_caller, other_caller, OFTEN);
  dispatch_rivals (open_rival, secret_rival, OFTEN);
  dispatch_once (glimpsed_caller, unseen_caller, 1);
  dispatch_once (lone_caller, lone_caller, 1);
  direct_leaf (fresh ());
  interrupted ();
  hidden_caller (fresh ());
  stub_caller ();
  framed_caller ();
  read_caller (fresh ());
  open_library ();

  pthread_t thread;
  pthread_create (&thread, NULL, run_thread, fresh ());
  pthread_join (thread, NULL);
  if (fork () == 0)
    child_caller (fresh ());
  wait (NULL);
  return 0;
}

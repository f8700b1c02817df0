/* Add up the time of each stack, and print them as flamegraph.pl takes them.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#define _GNU_SOURCE
#include <err.h>
#include <search.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "profile.h"

struct stack
{
  Dwfl *images;
  __u64 kind, addresses[STACK_WORDS];
};

/* An item of any of the trees below.  */
struct item
{
  const void *key;
  size_t size;
  __u64 nanoseconds;
  const void *value;
};

static void *stacks;  /* The time of each struct stack.  */
static void *threads; /* Since when each waits, and its item in STACKS.  */
static void *names;   /* The name of each address.  */
static void *lines;   /* The time of each stack of names.  */

static void *
checked (void *allocated)
{
  if (!allocated)
    errx (1, "out of memory");
  return allocated;
}

static int
compare (const void *left, const void *right)
{
  const struct item *a = left, *b = right;
  int order = memcmp (a->key, b->key, a->size < b->size ? a->size : b->size);
  return order ? order : (a->size > b->size) - (a->size < b->size);
}

/* Find the item for KEY, or make it.  */
static struct item *
item_for (void **tree, const void *key, size_t size)
{
  struct item wanted = { .key = key, .size = size };
  struct item **found = checked (tsearch (&wanted, tree, compare));
  if (*found == &wanted)
    {
      wanted.key = memcpy (checked (malloc (size)), key, size);
      *found
          = memcpy (checked (malloc (sizeof wanted)), &wanted, sizeof wanted);
    }
  return *found;
}

static void
end_wait (struct item *thread, __u64 time)
{
  struct item *stack = (struct item *)thread->value;
  if (stack)
    stack->nanoseconds += time - thread->nanoseconds;
  thread->value = NULL;
}

void
report_add (Dwfl *images, const struct stack_sample *sample, __u64 period)
{
  struct item *thread
      = item_for (&threads, &sample->thread, sizeof sample->thread);
  end_wait (thread, sample->nanoseconds);
  if (sample->kind == SAMPLE_RETURNS)
    return;

  struct stack key = { .images = images, .kind = sample->kind };
  size_t size = sample->depth * sizeof *sample->stack;
  memcpy (key.addresses, sample->stack, size);
  struct item *stack
      = item_for (&stacks, &key, offsetof (struct stack, addresses) + size);
  if (sample->kind == SAMPLE_RUNS)
    stack->nanoseconds += period;
  else
    {
      thread->value = stack;
      thread->nanoseconds = sample->nanoseconds;
    }
}

/* The function at ADDRESS, or else its file in brackets.  */
static char *
look_up (Dwfl *images, __u64 address)
{
  Dwfl_Module *image = image_at (images, address);
  GElf_Off offset;
  GElf_Sym symbol;
  const char *function = dwfl_module_addrinfo (image, address, &offset,
                                               &symbol, NULL, NULL, NULL);
  const char *file
      = dwfl_module_info (image, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
  char *name;
  if (function && offset < symbol.st_size)
    name = strndup (function, strcspn (function, "@"));
  else if (asprintf (&name, "[%s]", file ? basename (file) : "unknown") < 0)
    name = NULL;
  for (char *c = checked (name); (c = strpbrk (c, ";\n"));)
    *c = '_';
  return name;
}

static const char *
name_of (Dwfl *images, __u64 address)
{
  __u64 key[] = { (uintptr_t)images, address };
  struct item *name = item_for (&names, key, sizeof key);
  if (!name->value)
    name->value = look_up (images, address);
  return name->value;
}

static void
add_line (struct item *item)
{
  const struct stack *stack = item->key;
  char *text;
  size_t size;
  FILE *line = checked (open_memstream (&text, &size));
  fputs (stack->kind == SAMPLE_RUNS ? "on-cpu" : "off-cpu", line);
  size_t i
      = (item->size - offsetof (struct stack, addresses)) / sizeof (__u64);
  /* A return address may be just past the end of its function.  */
  while (i-- > 0)
    fprintf (line, ";%s",
             name_of (stack->images, stack->addresses[i] - (i > 0)));
  fclose (line);
  item_for (&lines, checked (text), size + 1)->nanoseconds
      += item->nanoseconds;
  free (text);
}

static void
print_line (struct item *line)
{
  printf ("%s %llu\n", (const char *)line->key,
          (line->nanoseconds + 999) / 1000);
}

static void
end_wait_now (struct item *thread)
{
  end_wait (thread, now ());
}

static void
visit (const void *node, VISIT which, void *action)
{
  if (which == postorder || which == leaf)
    ((void (*) (struct item *))action) (*(struct item *const *)node);
}

void
report_print (void)
{
  twalk_r (threads, visit, end_wait_now);
  twalk_r (stacks, visit, add_line);
  twalk_r (lines, visit, print_line);
}

/* Allocation for the C files; running out ends the compiler, as in GCC.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_ALLOCATE_H
#define FPENFORCE_ALLOCATE_H

#include <stdio.h>

/* From the compiler's own libiberty.  */
void *xcalloc (size_t count, size_t size);
void *xrealloc (void *memory, size_t size);
void *xmemdup (const void *memory, size_t copied, size_t allocated);
_Noreturn void xmalloc_failed (size_t size);

/* ITEMS has *ROOM of SIZE bytes each; return it with more.  */
static inline void *
grow (void *items, size_t *room, size_t size)
{
  *room = 2 * *room + 16;
  return xrealloc (items, *room * size);
}

/* A string under construction.  */
struct text
{
  FILE *stream;
  char *bytes;
  size_t length;
};

static inline FILE *
text_open (struct text *text)
{
  text->stream = open_memstream (&text->bytes, &text->length);
  if (!text->stream)
    xmalloc_failed (BUFSIZ);
  return text->stream;
}

/* Return the string, which the caller frees.  */
static inline char *
text_close (struct text *text)
{
  if (fclose (text->stream) != 0)
    xmalloc_failed (text->length);
  return text->bytes;
}

#endif

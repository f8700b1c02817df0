/* An allocator in the style of malloc: a hit in the thread's free list makes
   no call, so GCC gives it no frame.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <stddef.h>

enum
{
  GRANULE = 16,
  SIZE_CLASSES = 64
};

struct block
{
  struct block *next;
};

__thread struct block *free_lists[SIZE_CLASSES];

void *arena_acquire (void);
void *arena_carve (void *arena, size_t size);
void arena_release (void *arena);

void *
allocate (size_t size)
{
  /* Large sizes fall in class 0, whose list stays empty.  */
  size_t size_class = (size + GRANULE - 1) / GRANULE;
  size_class &= -(size_t)(size_class < SIZE_CLASSES);

  struct block *block = free_lists[size_class];
  if (__builtin_expect (block != NULL, 1))
    {
      free_lists[size_class] = block->next;
      return block;
    }

  /* These calls keep values in callee-saved registers.  */
  void *arena = arena_acquire ();
  void *memory = arena_carve (arena, size);
  if (!memory)
    memory = arena_carve (NULL, size);
  arena_release (arena);
  return memory;
}

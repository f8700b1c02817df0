/* Remember each shape of x86 instruction, so that it is decoded once.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* Decoding every instruction afresh would take longer than all the rest of
   the check.  But millions of instructions have only some ten thousand
   shapes, and the leading bytes decide which.  A trie on those bytes, filled
   from the decoder's answers, finds a shape in about three steps.  */

#include <string.h>

#include "alloc.h"
#include "x86.h"

enum
{
  MAX_NODES = 1 << 13,
  MAX_SHAPES = 1 << 15,
  /* An edge is zero, a node's index, or this plus a shape's index.  */
  LEAF = 1 << 15
};

struct trie
{
  uint16_t edges[MAX_NODES][256];
  struct shape shapes[MAX_SHAPES];
  size_t last_node, shape_count;
};

static struct trie tries[MODE_COUNT];

static void
remember (struct trie *trie, const uint8_t *code, const struct shape *shape)
{
  /* Starting afresh when full bounds the memory of a scan of any length.  */
  if (trie->shape_count == MAX_SHAPES
      || trie->last_node + shape->key_length >= MAX_NODES)
    {
      memset (trie->edges, 0, (trie->last_node + 1) * sizeof *trie->edges);
      trie->last_node = trie->shape_count = 0;
    }

  uint16_t *edge = &trie->edges[0][code[0]];
  for (size_t i = 1; i < shape->key_length; i++)
    {
      if (*edge >= LEAF)
        return;
      if (*edge == 0)
        *edge = (uint16_t)++trie->last_node;
      edge = &trie->edges[*edge][code[i]];
    }
  *edge = (uint16_t)(LEAF + trie->shape_count);
  trie->shapes[trie->shape_count++] = *shape;
}

const struct shape *
x86_shape (enum x86_mode mode, const uint8_t *code, size_t size)
{
  struct trie *trie = &tries[mode];
  size_t edge = 0;
  for (size_t i = 0; i < size; i++)
    {
      edge = trie->edges[edge][code[i]];
      if (edge >= LEAF)
        {
          const struct shape *shape = &trie->shapes[edge - LEAF];
          return shape->insn.length <= size ? shape : NULL;
        }
      if (edge == 0)
        break;
    }

  static struct shape fresh;
  if (!x86_translate (mode, code, size, &fresh))
    return NULL;
  remember (trie, code, &fresh);
  return &fresh;
}

/* Remember each shape of x86 instruction, so that it is decoded once.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_X86_CACHE_H
#define FPENFORCE_X86_CACHE_H

/* Decoding every instruction afresh would take longer than all the rest of
   the check.  But millions of instructions have only some ten thousand
   shapes, and the leading bytes decide which.  A trie on those bytes, filled
   from the decoder's answers, finds a shape in two or three steps.  */

#include "arch/x86/x86.h"

enum
{
  MAX_NODES = 1 << 13,
  MAX_SHAPES = 1 << 15
};

/* An edge with a LENGTH leads to a shape, and one without to a node, or
   nowhere if that is the root.  Having the length here lets the search for
   the next instruction start before this one's shape is fetched.  */
struct trie_edge
{
  uint16_t index, length;
};

struct shape_cache
{
  struct trie_edge nodes[MAX_NODES][256];
  struct shape shapes[MAX_SHAPES];
  size_t last_node, shape_count;
};

extern struct shape_cache shape_caches[MODE_COUNT];

/* Ask the decoder, and keep its answer.  */
struct trie_edge learn_shape (enum x86_mode mode, const uint8_t *code,
                              size_t size);

/* The edge to the shape of the instruction at CODE, good until the next call.
   It has no length if there is no such instruction.  */
static inline struct trie_edge
find_shape (enum x86_mode mode, const uint8_t *code, size_t size)
{
  struct trie_edge edge = { 0, 0 };
  for (size_t i = 0; i < size; i++)
    {
      edge = shape_caches[mode].nodes[edge.index][code[i]];
      if (edge.length || !edge.index)
        break;
    }
  return edge.length && edge.length <= size ? edge
                                            : learn_shape (mode, code, size);
}

#endif

/* Remember each shape of x86 instruction, so that it is decoded once.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "arch/x86/cache.h"

#include <string.h>

struct shape_cache shape_caches[MODE_COUNT];

static void
insert (struct shape_cache *cache, const uint8_t *key, size_t key_length,
        struct trie_edge leaf)
{
  struct trie_edge *edge = &cache->nodes[0][key[0]];
  for (size_t i = 1; i < key_length && !edge->length; i++)
    {
      if (!edge->index)
        edge->index = (uint16_t)++cache->last_node;
      edge = &cache->nodes[edge->index][key[i]];
    }
  if (!edge->length)
    *edge = leaf;
}

struct trie_edge
learn_shape (enum x86_mode mode, const uint8_t *code, size_t size)
{
  struct shape_cache *cache = &shape_caches[mode];
  struct shape shape;
  if (!x86_translate (mode, code, size, &shape)
      && (mode == MODE_I386 || !x86_translate_apx (code, size, &shape)))
    return (struct trie_edge){ 0, 0 };

  /* Starting afresh when full bounds the memory of a scan of any length.  */
  if (cache->shape_count == MAX_SHAPES
      || cache->last_node + shape.key_length >= MAX_NODES)
    {
      memset (cache->nodes, 0, (cache->last_node + 1) * sizeof *cache->nodes);
      cache->last_node = cache->shape_count = 0;
    }
  struct trie_edge leaf = { (uint16_t)cache->shape_count, shape.insn.length };
  cache->shapes[cache->shape_count++] = shape;
  insert (cache, code, shape.key_length, leaf);
  return leaf;
}

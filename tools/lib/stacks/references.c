/* All the ways in which a routine can come to run.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* To decode a large binary would take longer than all the rest.  So any bytes
   that could spell a routine's address are taken to, which at worst loses a
   proof.  Only the functions that hold them are then decoded.  */

#include "stacks/references.h"

enum
{
  OPCODE_ESCAPE = 0x0f,
  OPCODE_BRANCH = 0x80, /* After the escape, with the condition added.  */
  OPCODE_CALL = 0xe8,
  OPCODE_JUMP = 0xe9,
  OPCODE_INDIRECT = 0xff,
  MODRM_BUT_REGISTER = 0xc7,
  MODRM_FROM_RIP = 0x05,
  SHORT_JUMP_REACH = 130
};

struct scan
{
  struct graph *graph;
  struct image *image;
  const struct linkage *linkage;
  uint64_t low, size; /* Of all code.  */
};

static struct routine *
routine_starting_at (const struct scan *scan, uint64_t address)
{
  const struct function *function
      = address - scan->low < scan->size
            ? function_at (&scan->image->functions, address)
            : NULL;
  return function
                 && (function->settled == CAUSE_PLT
                         ? scan->image->binary.header.e_type == ET_EXEC
                         : function->address == address && !function->parent)
             ? graph_routine_at (scan->graph, scan->image, address)
             : NULL;
}

static void
add_user (struct routine *routine, struct routine *user)
{
  if (routine && routine != user
      && (routine->users.count == 0
          || routine->users.items[routine->users.count - 1] != user))
    *PUSH (routine->users) = user;
}

/* USER is null for data.  What an ifunc chooses is called by way of a slot. */
static void
note_address (const struct scan *scan, const struct routine *user,
              uint64_t address)
{
  struct routine *routine = routine_starting_at (scan, address);
  if (routine && user && user->is_resolver)
    routine->is_exported = true;
  else if (routine)
    routine->is_pointed_to = true;
}

/* The four bytes at FIELD, which end at END, are in the code of USER.  */
static void
note_field (const struct scan *scan, struct routine *user,
            const uint8_t *field, uint64_t end, bool has_two_before)
{
  uint64_t value = (uint64_t)read_signed (field, 4), target = end + value;
  uint8_t last = field[-1], before = has_two_before ? field[-2] : 0;
  if (last == OPCODE_CALL || last == OPCODE_JUMP
      || (before == OPCODE_ESCAPE && (last & 0xf0) == OPCODE_BRANCH))
    {
      if (target - scan->low < scan->size)
        add_user (graph_routine_at (scan->graph, scan->image, target), user);
    }
  else if ((last & MODRM_BUT_REGISTER) == MODRM_FROM_RIP)
    {
      if (before == OPCODE_INDIRECT && linkage_slot_at (scan->linkage, target))
        add_user (graph_slot (scan->graph, scan->image, target), user);
      note_address (scan, user, target);
    }
  if (scan->image->binary.header.e_type == ET_EXEC)
    note_address (scan, user, (uint32_t)value);
  note_address (scan, user, scan->linkage->got + value);
}

static void
scan_code (const struct scan *scan)
{
  for (size_t i = 0; i < scan->image->functions.count; i++)
    {
      const struct function *part = &scan->image->functions.items[i];
      struct routine *user
          = part->settled == CAUSE_PLT
                ? NULL
                : graph_routine_at (scan->graph, scan->image, part->address);
      for (uint64_t at = 1; user && at + 4 <= part->size; at++)
        note_field (scan, user, function_code (part) + at,
                    part->address + at + 4, at > 1);
    }
}

/* In a binary that can move, an address is the addend of a relocation, or in
   the word that one changes.  */
static bool
may_hold_addresses (const struct binary *binary, const GElf_Shdr *section)
{
  return (section->sh_flags & SHF_ALLOC)
         && !(section->sh_flags & SHF_EXECINSTR)
         && section->sh_type != SHT_DYNSYM
         && (binary->header.e_type == ET_EXEC || section->sh_type == SHT_RELA
             || (section->sh_flags & SHF_WRITE));
}

static void
scan_data (const struct scan *scan)
{
  const struct binary *binary = &scan->image->binary;
  size_t size = binary->arch->elf_class == ELFCLASS64 ? 8 : 4;
  /* A word at an odd place needs a relocation with an addend of its own.  */
  size_t stride = size == 8 && binary->header.e_type != ET_EXEC ? 2 : 1;
  for (Elf_Scn *section = NULL;
       (section = elf_nextscn (binary->elf, section));)
    {
      GElf_Shdr header;
      Elf_Data *data = gelf_getshdr (section, &header)
                               && may_hold_addresses (binary, &header)
                           ? elf_rawdata (section, NULL)
                           : NULL;
      for (size_t at = 0; data && data->d_buf && at + size <= data->d_size;
           at += stride)
        note_address (scan, NULL,
                      read_unsigned ((const uint8_t *)data->d_buf + at, size));
    }
}

static void
scan_linkage (const struct scan *scan)
{
  struct routine *routine;
  for (size_t i = 0; i < scan->linkage->exports.count; i++)
    {
      const struct export *export = &scan->linkage->exports.items[i];
      if ((routine
           = graph_routine_at (scan->graph, scan->image, export->address)))
        {
          routine->is_exported = true;
          routine->is_resolver |= export->is_ifunc;
        }
    }
  for (size_t i = 0; i < scan->linkage->slots.count; i++)
    if ((routine
         = routine_starting_at (scan, scan->linkage->slots.items[i].resolver)))
      routine->is_resolver = true;
}

static void
scan_once (struct graph *graph, struct image *image)
{
  void **done = table_slot (&graph->scanned, image, 0);
  if (*done)
    return;
  *done = image;
  const struct code_section *first = image->binary.code.items,
                            *last = first + image->binary.code.count - 1;
  struct scan scan
      = { graph, image, graph_linkage (graph, image), first->address,
          last->address + last->size - first->address };
  scan_linkage (&scan);
  scan_code (&scan);
  scan_data (&scan);
}

/* These may get there by a short jump, or by running on.  */
static void
add_neighbours (struct graph *graph, struct routine *routine)
{
  const function_list *all = &routine->image->functions;
  const struct function *own = function_at (all, routine->address);
  if (routine->kind != ROUTINE_FUNCTION || routine->has_neighbours)
    return;
  routine->has_neighbours = true;
  const struct function *near = own;
  while (near > all->items && near->address + SHORT_JUMP_REACH > own->address)
    near--;
  for (; near < all->items + all->count
         && near->address < own->address + own->size + SHORT_JUMP_REACH;
       near++)
    if (near->settled != CAUSE_PLT && near->size)
      add_user (routine,
                graph_routine_at (graph, routine->image, near->address));
}

static int
compare_routines (const void *left, const void *right)
{
  return COMPARE ((*(struct routine *const *)left)->address,
                  (*(struct routine *const *)right)->address);
}

static void
remove_doubles (routine_list *list)
{
  vector_sort (list->items, list->count, sizeof (void *), compare_routines);
  size_t kept = 0;
  for (size_t i = 0; i < list->count; i++)
    if (kept == 0 || list->items[kept - 1] != list->items[i])
      list->items[kept++] = list->items[i];
  list->count = kept;
}

struct ways_in
find_ways_in (struct graph *graph, struct routine *routine,
              routine_list *callers)
{
  scan_once (graph, routine->image);
  struct ways_in ways = { false, false };
  routine_list heads = { 0 };
  *PUSH (heads) = routine;
  routine->reached = ++graph->walks;
  if (callers)
    callers->count = 0;
  for (size_t i = 0; i < heads.count && !ways.by_pointer; i++)
    {
      struct routine *head = heads.items[i];
      ways.by_pointer |= head->is_pointed_to;
      ways.from_outside |= head->is_exported;
      add_neighbours (graph, head);
      if (callers)
        *PUSH (*callers) = head;
      for (size_t j = 0; j < head->users.count; j++)
        {
          struct routine *user = graph_read (graph, head->users.items[j]);
          ways.from_outside |= user->is_doubtful;
          if (callers)
            *PUSH (*callers) = user;
          if (user->reached != graph->walks && list_holds (&user->jumps, head))
            {
              user->reached = graph->walks;
              *PUSH (heads) = user;
            }
        }
    }
  free (heads.items);
  if (callers)
    remove_doubles (callers);
  return ways;
}

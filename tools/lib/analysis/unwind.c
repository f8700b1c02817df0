/* The unwind rule at any instruction, from the machine code alone.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "analysis/unwind.h"

#include "analysis/frames.h"

/* A rule that holds from ADDRESS up to the next row.  */
struct row
{
  uint64_t address;
  struct unwind_rule rule;
};

typedef VECTOR (struct row) row_list;

struct unwind_table
{
  const struct binary *binary;
  function_list functions;
  row_list *rows; /* For each function or part; empty until it is needed.  */
  struct body body;
};

static const struct unwind_rule unknown = { .kind = UNWIND_UNKNOWN };

static bool
is_entry_point (const struct binary *binary, const struct function *function)
{
  return function->settled == CAUSE_START_UP && !binary_is_relocatable (binary)
         && function->address == binary->header.e_entry;
}

void
unwind_trace (struct body *body, const struct binary *binary,
              const struct function *function)
{
  body_reset (body, binary, function);
  /* A signal trampoline is not called: it is returned to.  */
  if (function->size == 0 || cause_status (function->settled) == STATUS_UNKNOWN
      || function->settled == CAUSE_SIGNAL_RETURN)
    return;

  body_decode (body);
  struct unwind_rule *rules = PUSH_ZEROS (body->rules, body->insns.count);
  frames_find (body);
  if (is_entry_point (binary, function))
    for (size_t i = 0; i < body->rules.count; i++)
      rules[i] = (struct unwind_rule){ .kind = UNWIND_OUTERMOST };
}

static bool
slots_equal (struct unwind_slot a, struct unwind_slot b)
{
  return a.where == b.where && a.reg == b.reg && a.offset == b.offset;
}

static void
add_row (row_list *rows, uint64_t address, struct unwind_rule rule)
{
  const struct unwind_rule *last = &rows->items[rows->count - 1].rule;
  if (last->kind != rule.kind
      || !slots_equal (last->return_address, rule.return_address)
      || !slots_equal (last->callers_fp, rule.callers_fp))
    *PUSH (*rows) = (struct row){ address, rule };
}

static row_list *
rows_of (const struct unwind_table *table, const struct function *part)
{
  return &table->rows[part - table->functions.items];
}

static void
add_rows (struct unwind_table *table, const struct function *function)
{
  for (const struct function *part = function; part; part = part->next_part)
    *PUSH (*rows_of (table, part)) = (struct row){ part->address, unknown };

  struct body *body = &table->body;
  unwind_trace (body, table->binary, function);
  for (size_t i = 0; i < body->parts.count; i++)
    {
      const struct decoded_part *part = &body->parts.items[i];
      row_list *rows = rows_of (table, part->code);
      for (size_t j = part->first; j < part->first + part->count; j++)
        {
          const struct insn *insn = &body->insns.items[j];
          add_row (rows, insn->address, unwind_rule_of (body, insn));
          if (insn->is_fused)
            add_row (rows, insn->address + 1, unknown);
        }
    }
}

struct unwind_rule
unwind_table_find (struct unwind_table *table, uint64_t address)
{
  const struct function *part = function_at (&table->functions, address);
  if (!part)
    return unknown;
  const row_list *rows = rows_of (table, part);
  if (rows->count == 0)
    add_rows (table, part->parent ? part->parent : part);
  return rows->items[LOWER_BOUND (*rows, address + 1) - 1].rule;
}

struct unwind_table *
unwind_table_new (const struct binary *binary, const function_list *functions)
{
  struct unwind_table *table = xcalloc (1, sizeof *table);
  table->binary = binary;
  table->functions = *functions;
  table->rows = xcalloc (functions->count, sizeof *table->rows);
  return table;
}

void
unwind_table_free (struct unwind_table *table)
{
  if (!table)
    return;
  for (size_t i = 0; i < table->functions.count; i++)
    free (table->rows[i].items);
  free (table->rows);
  body_release (&table->body);
  free (table);
}

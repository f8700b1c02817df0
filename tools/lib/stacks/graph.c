/* Who calls whom, and who jumps to whom, over all binaries of a recording.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "stacks/graph.h"

#include "arch/x86/operands.h"

static struct operand
operand_of (const struct binary *binary, const struct insn *insn)
{
  if (!is_x86 (binary))
    return (struct operand){ .kind = OPERAND_OTHER };
  const struct code_section *code = binary_code_at (binary, insn->address);
  return x86_operand (binary->arch,
                      code->bytes + (insn->address - code->address), insn);
}

const struct linkage *
graph_linkage (struct graph *graph, const struct image *image)
{
  void **slot = table_slot (&graph->linkages, image, 0);
  if (!*slot)
    {
      struct linkage *linkage = *slot = xcalloc (1, sizeof *linkage);
      *linkage = linkage_read (&image->binary);
    }
  return *slot;
}

static struct routine *
enter_routine (struct graph *graph, int kind, struct image *image,
               uint64_t address)
{
  void **slot
      = table_slot (kind == ROUTINE_IFUNC ? &graph->ifuncs : &graph->routines,
                    image, address);
  if (!*slot)
    {
      struct routine *routine = *slot = xcalloc (1, sizeof *routine);
      *routine = (struct routine){ .kind = kind,
                                   .image = image,
                                   .address = address };
    }
  return *slot;
}

struct routine *
graph_slot (struct graph *graph, struct image *image, uint64_t address)
{
  return enter_routine (graph, ROUTINE_SLOT, image, address);
}

bool
is_bridge (const struct function *function)
{
  /* A suffix may follow, such as that of LTO.  */
  static const char ending[] = ".bridge";
  const char *name = function ? function_name (function) : NULL;
  const char *found = name ? strstr (name, ending) : NULL;
  return found && strchr (".", found[strlen (ending)]);
}

/* The address that INSN uses, or NO_TARGET.  With FROM_GOT, a base register of
   i386 code is taken to point to the GOT.  */
static uint64_t
address_used_by (struct graph *graph, const struct image *image,
                 const struct insn *insn, bool from_got)
{
  const GElf_Ehdr *header = &image->binary.header;
  struct operand operand = operand_of (&image->binary, insn);
  if (operand.kind == OPERAND_OFFSET && from_got
      && header->e_machine == EM_386)
    return (uint32_t)(graph_linkage (graph, image)->got + operand.value);
  return operand.kind == OPERAND_ADDRESS
                 || (operand.kind == OPERAND_NUMBER
                     && header->e_type == ET_EXEC)
             ? operand.value
             : NO_TARGET;
}

static struct routine *
slot_used_by (struct graph *graph, struct image *image,
              const struct insn *insn, bool in_plt)
{
  const struct got_slot *slot
      = linkage_slot_at (graph_linkage (graph, image),
                         address_used_by (graph, image, insn, in_plt));
  return slot ? graph_slot (graph, image, slot->address) : NULL;
}

/* A stub is known by the slot that it ends up jumping through.  */
static struct routine *
stub_at (struct graph *graph, struct image *image, const struct function *plt,
         uint64_t address)
{
  struct insn insn;
  for (uint64_t at = address - plt->address; at < plt->size; at += insn.length)
    {
      function_decode (&image->binary, plt, at, &insn);
      if (insn.flow != FLOW_NEXT)
        return slot_used_by (graph, image, &insn, true);
    }
  return NULL;
}

struct routine *
graph_routine_at (struct graph *graph, struct image *image, uint64_t address)
{
  const struct function *function = function_at (&image->functions, address);
  if (!function)
    return NULL;
  if (function->settled == CAUSE_PLT)
    return stub_at (graph, image, function, address);
  if (function->parent)
    function = function->parent;
  return enter_routine (graph, ROUTINE_FUNCTION, image, function->address);
}

/* TARGET is null if it is not known.  */
static void
add_jump (struct routine *routine, struct routine *target)
{
  if (!target)
    routine->is_open = true;
  else if (target != routine)
    *PUSH (routine->jumps) = target;
}

static struct routine *
target_of (struct graph *graph, struct image *image, const struct insn *insn)
{
  return insn->target == NO_TARGET
             ? slot_used_by (graph, image, insn, false)
             : graph_routine_at (graph, image, insn->target);
}

/* Assembly may run on into the next function, even across padding.  */
static void
add_fall_through (struct graph *graph, struct routine *routine,
                  const struct insn *last)
{
  const function_list *functions = &routine->image->functions;
  size_t next = LOWER_BOUND (*functions, last->address + last->length);
  if (next < functions->count)
    add_jump (routine, graph_routine_at (graph, routine->image,
                                         functions->items[next].address));
}

/* Does the indirect JUMP, in BODY, stay in its function?  Outside the frame it
   does if it is the only way to some code there, or its target is a sum.  */
static bool
is_switch (const struct body *body, const struct insn *jump)
{
  if (jump->frame == FRAME_INSTALLED)
    return true;
  size_t indirect_jumps = 0;
  for (size_t i = 0; i < body->transfers.count; i++)
    indirect_jumps
        += body->insns.items[body->transfers.items[i]].flow == FLOW_INDIRECT;
  if (body->has_frameless_switch && indirect_jumps == 1)
    return true;

  const struct insn *source = jump;
  while (source > body->insns.items && !source->label
         && source[-1].flow == FLOW_NEXT)
    if ((--source)->writes & jump->reads)
      return operand_of (body->binary, jump).kind == OPERAND_REGISTER
             && operand_of (body->binary, source).is_summed;
  return false;
}

static void
read_instruction (struct graph *graph, struct routine *routine,
                  const struct insn *insn)
{
  enum unwind_kind frame = unwind_rule_of (&graph->body, insn).kind;
  if (insn->flow == FLOW_CALL)
    *PUSH (routine->calls)
        = (struct call){ .return_address = insn->address + insn->length,
                         .frame = frame,
                         .callee = target_of (graph, routine->image, insn) };
  else if (insn->flow == FLOW_INDIRECT
               ? !is_switch (&graph->body, insn)
               : (insn->flow == FLOW_JUMP || insn->flow == FLOW_BRANCH)
                     && !insn->destination)
    add_jump (routine, target_of (graph, routine->image, insn));

  if (insn->ends_part && frame == UNWIND_OUTSIDE
      && (insn->flow == FLOW_NEXT || insn->flow == FLOW_BRANCH))
    add_fall_through (graph, routine, insn);
}

/* Leave the code at ROUTINE's address in the graph's body.  */
static void
trace (struct graph *graph, struct routine *routine)
{
  const struct image *image = routine->image;
  const struct function *function
      = function_at (&image->functions, routine->address);
  graph->body.insns.count = 0;
  if (function && !function->parent)
    unwind_trace (&graph->body, &image->binary, function);
  routine->is_bridge = is_bridge (function);
  routine->is_open = routine->is_doubtful
      = graph->body.insns.count == 0 || graph->body.doubt;
}

static void
read_function (struct graph *graph, struct routine *routine)
{
  trace (graph, routine);
  for (size_t i = 0; i < graph->body.insns.count; i++)
    read_instruction (graph, routine, &graph->body.insns.items[i]);
  SORT (routine->calls, compare_addresses);
}

static bool
is_thunk (const struct image *image, uint64_t address)
{
  const struct function *function = function_at (&image->functions, address);
  return function && function->settled == CAUSE_THUNK;
}

/* A resolver chooses among the functions whose addresses it takes, unless it
   has help.  */
static void
read_ifunc (struct graph *graph, struct routine *routine)
{
  struct image *image = routine->image;
  const struct linkage *linkage = graph_linkage (graph, image);
  trace (graph, routine);
  for (size_t i = 0; i < graph->body.insns.count; i++)
    {
      const struct insn *insn = &graph->body.insns.items[i];
      uint64_t address = insn->flow == FLOW_NEXT
                             ? address_used_by (graph, image, insn, true)
                             : NO_TARGET;
      const struct function *named = function_at (&image->functions, address);
      if (named && (named->address == address || named->settled == CAUSE_PLT))
        add_jump (routine, graph_routine_at (graph, image, address));
      else if (linkage_slot_at (linkage, address))
        add_jump (routine, graph_slot (graph, image, address));
      else if (insn->flow != FLOW_NEXT && insn->flow != FLOW_RETURN
               && !insn->destination && !is_thunk (image, insn->target))
        routine->is_open = true;
    }
  routine->is_open |= routine->jumps.count == 0;
}

static void
add_definitions (struct graph *graph, struct routine *routine,
                 struct image *image, const char *name)
{
  size_t count;
  const struct export *exports
      = linkage_exports_named (graph_linkage (graph, image), name, &count);
  for (size_t i = 0; i < count; i++)
    add_jump (
        routine,
        exports[i].is_ifunc
            ? enter_routine (graph, ROUTINE_IFUNC, image, exports[i].address)
            : graph_routine_at (graph, image, exports[i].address));
}

static void
read_slot (struct graph *graph, struct routine *routine)
{
  const struct got_slot *slot = linkage_slot_at (
      graph_linkage (graph, routine->image), routine->address);
  if (!slot->name)
    add_jump (routine, enter_routine (graph, ROUTINE_IFUNC, routine->image,
                                      slot->resolver));
  for (size_t i = 0; slot->name && i < graph->images->all.count; i++)
    {
      struct image *image = graph->images->all.items[i];
      if (!image->problem && image->binary.arch == routine->image->binary.arch)
        add_definitions (graph, routine, image, slot->name);
    }
  routine->is_open |= routine->jumps.count == 0;
}

struct routine *
graph_read (struct graph *graph, struct routine *routine)
{
  size_t images = graph->images->all.count;
  if (routine->kind == ROUTINE_SLOT ? routine->read_with == images
                                    : routine->read_with != 0)
    return routine;
  routine->read_with = images;
  routine->jumps.count = 0;
  routine->is_open = false;
  if (routine->kind == ROUTINE_FUNCTION)
    read_function (graph, routine);
  else if (routine->kind == ROUTINE_IFUNC)
    read_ifunc (graph, routine);
  else
    read_slot (graph, routine);
  return routine;
}

struct call *
graph_call_ending_at (struct graph *graph, struct location location)
{
  const struct function *function = location.function;
  if (function->settled == CAUSE_PLT)
    return NULL;
  struct routine *routine = graph_read (
      graph, enter_routine (graph, ROUTINE_FUNCTION, location.image,
                            (function->parent ?: function)->address));
  size_t index = LOWER_BOUND (routine->calls, location.address + 1);
  return index < routine->calls.count
                 && routine->calls.items[index].return_address
                        == location.address + 1
             ? &routine->calls.items[index]
             : NULL;
}

static void
free_linkage (void *linkage)
{
  linkage_release (linkage);
  free (linkage);
}

static void
free_routine (void *value)
{
  struct routine *routine = value;
  free (routine->users.items);
  free (routine->calls.items);
  free (routine->jumps.items);
  free (routine);
}

void
graph_release (struct graph *graph)
{
  table_release (&graph->routines, free_routine);
  table_release (&graph->ifuncs, free_routine);
  table_release (&graph->scanned, NULL);
  table_release (&graph->linkages, free_linkage);
  body_release (&graph->body);
}

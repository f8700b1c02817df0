/* Follow the stack pointer and the frame register through an instruction.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "analysis/machine.h"

static const struct place nowhere = { NOWHERE, 0 };
static const struct value other = { VALUE_OTHER, { NOWHERE, 0 } };
static const struct value reloaded = { VALUE_RELOADED, { NOWHERE, 0 } };

static struct place
moved (struct place place, int32_t distance)
{
  if (place.origin != NOWHERE)
    place.offset += (uint32_t)distance;
  return place;
}

static bool
is_at (struct place a, struct place b)
{
  return a.origin != NOWHERE && place_equal (a, b);
}

static struct value
address_value (struct place place)
{
  return place.origin == NOWHERE ? other
                                 : (struct value){ VALUE_STACK, place };
}

static bool
is_callers (struct value value)
{
  return value.kind == VALUE_CALLERS || value.kind == VALUE_RELOADED;
}

/* Each instruction has two origins to give: for what it does to the stack
   pointer, and for paths that reach it with different ones.  */
static struct place
new_origin (size_t index, bool merged)
{
  return (struct place){ (uint32_t)(FIRST_NEW_ORIGIN + 2 * index + merged),
                         0 };
}

struct machine
machine_at_entry (const struct arch *arch)
{
  struct place entry = { ENTRY_SP, 0 };
  return (struct machine){ .sp = entry,
                           .fp = { VALUE_CALLERS, nowhere },
                           .saved_ra = arch->call_pushes ? entry : nowhere,
                           .copy = other,
                           .copy_reg = NO_REG,
                           .link_intact = !arch->call_pushes };
}

struct machine
machine_inside_frame (const struct arch *arch)
{
  struct machine machine = machine_at_entry (arch);
  struct place record
      = moved (machine.sp, arch->call_pushes - arch->word - arch->record_ra);
  machine.sp = (struct place){ UNSEEN_SP, 0 };
  machine.fp = address_value (record);
  machine.saved_fp = moved (record, arch->record_fp);
  machine.saved_ra = moved (record, arch->record_ra);
  machine.link_intact = false;
  return machine;
}

enum frame_state
machine_frame_state (const struct arch *arch, const struct machine *machine)
{
  if (is_callers (machine->fp))
    return machine->fp.kind == VALUE_CALLERS ? FRAME_INHERITED
                                             : FRAME_RELOADED;

  struct place fp_word = moved (machine->fp.place, arch->record_fp);
  struct place ra_word = moved (machine->fp.place, arch->record_ra);
  if (is_at (fp_word, machine->saved_fp))
    return is_at (ra_word, machine->saved_ra) ? FRAME_INSTALLED
                                              : FRAME_PARTIAL;
  return arch->has_short_records && is_at (ra_word, machine->saved_fp)
             ? FRAME_PARTIAL
             : FRAME_CLOBBERED;
}

static struct value
value_of (const struct arch *arch, const struct machine *machine, uint8_t reg)
{
  if (reg == arch->sp)
    return address_value (machine->sp);
  if (reg == arch->fp)
    return machine->fp;
  return reg == machine->copy_reg ? machine->copy : other;
}

/* The word at PLACE, by way of a register that points into the same stack.
   What lies below the stack pointer has been given up.  */
static struct unwind_slot
slot_at (const struct arch *arch, const struct machine *machine,
         struct place place)
{
  const uint8_t bases[] = { arch->sp, machine->copy_reg, arch->fp };
  for (size_t i = 0; i < ARRAY_SIZE (bases) && place.origin != NOWHERE; i++)
    {
      struct place base = value_of (arch, machine, bases[i]).place;
      int32_t offset = (int32_t)(place.offset - base.offset);
      if (base.origin != place.origin)
        continue;
      if (bases[i] == arch->sp && offset < 0)
        break;
      return (struct unwind_slot){ SLOT_MEMORY, bases[i], offset };
    }
  return (struct unwind_slot){ .where = SLOT_UNKNOWN };
}

static struct unwind_slot
return_address_slot (const struct arch *arch, const struct machine *machine)
{
  if (machine->link_intact)
    return (struct unwind_slot){ SLOT_REGISTER, arch->link, 0 };
  /* A function that realigns its stack has two copies.  */
  struct unwind_slot pushed
      = slot_at (arch, machine,
                 arch->call_pushes ? (struct place){ ENTRY_SP, 0 } : nowhere);
  struct unwind_slot saved = slot_at (arch, machine, machine->saved_ra);
  return pushed.where && (pushed.reg == arch->sp || !saved.where) ? pushed
                                                                  : saved;
}

struct unwind_rule
machine_rule (const struct arch *arch, const struct machine *machine)
{
  if (machine_frame_state (arch, machine) == FRAME_INSTALLED)
    return (struct unwind_rule){ UNWIND_INSIDE,
                                 { SLOT_MEMORY, arch->fp, arch->record_ra },
                                 { SLOT_MEMORY, arch->fp, arch->record_fp } };

  struct unwind_rule rule = { UNWIND_OUTSIDE,
                              return_address_slot (arch, machine),
                              { SLOT_REGISTER, arch->fp, 0 } };
  if (!is_callers (machine->fp))
    {
      rule.kind = UNWIND_CLOBBERED;
      rule.callers_fp
          = is_callers (machine->copy)
                ? (struct unwind_slot){ SLOT_REGISTER, machine->copy_reg, 0 }
                : slot_at (arch, machine, machine->saved_fp);
    }
  return rule;
}

/* BASE + OFFSET of INSN.  */
static struct value
sum (const struct arch *arch, const struct machine *machine,
     const struct insn *insn)
{
  struct value base = value_of (arch, machine, insn->base);
  return insn->offset ? address_value (moved (base.place, insn->offset))
                      : base;
}

static void
store (const struct arch *arch, struct machine *machine, uint8_t reg,
       struct place place)
{
  if (place.origin == NOWHERE || reg == NO_REG)
    return;
  if (reg == arch->fp && is_callers (machine->fp))
    machine->saved_fp = place;
  else if (reg == arch->fp
           && machine_frame_state (arch, machine) == FRAME_INSTALLED)
    machine->parked = place;
  else if (reg == arch->link && machine->link_intact)
    {
      /* It may also be stored as data; the copy that counts is the record's.
       */
      struct place in_record
          = moved (machine->saved_fp, arch->record_ra - arch->record_fp);
      if (machine->saved_ra.origin == NOWHERE || is_at (place, in_record))
        machine->saved_ra = place;
    }
}

/* What INSN gives the frame register by loading it from PLACE.  If that is
   the parked value, clear *PARKED.  */
static struct value
load_fp (const struct arch *arch, const struct machine *machine,
         struct place *parked, const struct insn *insn, struct place place)
{
  /* The stack pointer is not always known: alloca moves it, and so may an
     i386 callee.  A pop then undoes the last save.  */
  bool from_record = is_at (place, machine->saved_fp);
  bool pops = insn->step > 0 && insn->base == arch->sp && !from_record;
  if (is_at (place, machine->parked)
      || (pops && machine->parked.origin != NOWHERE
          && machine_frame_state (arch, machine) != FRAME_INSTALLED))
    {
      *parked = nowhere;
      return address_value (moved (machine->saved_fp, -arch->record_fp));
    }

  bool unplaced = insn->base == arch->sp
                  && place.origin != machine->saved_fp.origin
                  && machine->fp.kind == VALUE_STACK;
  return from_record
                 || ((pops || unplaced) && machine->saved_fp.origin != NOWHERE)
             ? reloaded
             : other;
}

static void
run_load (const struct arch *arch, const struct machine *before,
          struct machine *after, const struct insn *insn)
{
  struct place place = sum (arch, before, insn).place;
  if (insn->reg == arch->fp || insn->reg2 == arch->fp)
    after->fp
        = load_fp (arch, before, &after->parked, insn,
                   insn->reg == arch->fp ? place : moved (place, arch->word));
  /* Popping the record tells where the stack pointer was, after all.  */
  if (insn->reg == arch->fp && insn->step > 0 && insn->base == arch->sp
      && after->fp.kind == VALUE_RELOADED
      && machine_frame_state (arch, before) == FRAME_INSTALLED)
    after->sp = moved (before->saved_fp, insn->step);
  if ((insn->reg == arch->link && is_at (place, before->saved_ra))
      || (insn->reg2 == arch->link
          && is_at (moved (place, arch->word), before->saved_ra)))
    after->link_intact = !arch->call_pushes;
}

static void
run_store (const struct arch *arch, const struct machine *before,
           struct machine *after, const struct insn *insn)
{
  struct place place = sum (arch, before, insn).place;
  store (arch, after, insn->reg, place);
  store (arch, after, insn->reg2, moved (place, arch->word));
}

/* On AArch64, Go keeps each record just below the stack pointer.  So a leaf
   computes its caller's, VALUE, instead of loading it.  */
static bool
is_go_callers_record (const struct arch *arch, const struct machine *machine,
                      struct value value)
{
  return is_at (value.place, (struct place){ ENTRY_SP, (uint32_t)-arch->word })
         && is_at (machine->fp.place, moved (machine->sp, -arch->word))
         && machine_frame_state (arch, machine) == FRAME_INSTALLED
         && !arch->call_pushes;
}

static void
run_add (const struct arch *arch, const struct machine *before,
         struct machine *after, const struct insn *insn)
{
  struct value value = sum (arch, before, insn);
  if (insn->reg == arch->sp)
    {
      if (value.kind == VALUE_STACK)
        after->sp = value.place;
    }
  else if (insn->reg == arch->fp)
    after->fp = is_go_callers_record (arch, before, value) ? reloaded : value;
  else if (insn->base == arch->fp
               ? insn->offset == 0 && value.kind != VALUE_OTHER
               : value.kind == VALUE_STACK && before->fp.kind == VALUE_CALLERS)
    {
      after->copy_reg = insn->reg;
      after->copy = value;
    }
}

/* A function that realigns its stack first pushes the return address anew,
   so that the record has it.  */
static void
run_push_memory (const struct arch *arch, const struct machine *before,
                 struct machine *after, const struct insn *insn)
{
  struct place source = sum (arch, before, insn).place;
  after->sp = moved (before->sp, -arch->word);
  if (before->fp.kind == VALUE_CALLERS
      && (is_at (source, before->saved_ra)
          || is_at (source, (struct place){ ENTRY_SP, 0 })))
    after->saved_ra = after->sp;
}

static void
run_leave (const struct arch *arch, const struct machine *before,
           struct machine *after)
{
  if (before->fp.kind == VALUE_STACK)
    after->sp = moved (before->fp.place, arch->word);
  after->fp = is_at (before->fp.place, before->saved_fp) ? reloaded : other;
}

static void
run_enter (const struct arch *arch, const struct machine *before,
           struct machine *after)
{
  struct place top = moved (before->sp, -arch->word);
  after->fp = before->fp;
  store (arch, after, arch->fp, top);
  after->fp = address_value (top);
}

/* Assume the worst of each register that INSN writes.  */
static void
forget_written (const struct arch *arch, struct machine *machine,
                const struct insn *insn, size_t index)
{
  regset written = insn->writes;
  if (insn->flow == FLOW_CALL)
    written |= REG_BIT (machine->copy_reg) & ~arch->callee_saved;

  if (written & REG_BIT (arch->sp))
    {
      bool stepped = insn->step && insn->reg != arch->sp;
      machine->sp = stepped ? moved (machine->sp, insn->step)
                            : new_origin (index, false);
    }
  if (written & REG_BIT (arch->fp))
    machine->fp = other;
  if (written & REG_BIT (arch->link))
    machine->link_intact = false;
  if (written & REG_BIT (machine->copy_reg))
    {
      machine->copy_reg = NO_REG;
      machine->copy = other;
    }
}

void
machine_step (const struct arch *arch, struct machine *machine,
              const struct insn *insn, size_t index)
{
  const struct machine before = *machine;
  forget_written (arch, machine, insn, index);
  switch (insn->op)
    {
    case OP_ADD:
      run_add (arch, &before, machine, insn);
      break;
    case OP_LOAD:
      run_load (arch, &before, machine, insn);
      break;
    case OP_STORE:
      run_store (arch, &before, machine, insn);
      break;
    case OP_PUSH_MEMORY:
      run_push_memory (arch, &before, machine, insn);
      break;
    case OP_ENTER:
      run_enter (arch, &before, machine);
      break;
    case OP_LEAVE:
      run_leave (arch, &before, machine);
      break;
    default:
      break;
    }
}

static bool
merge_place (struct place *into, struct place from, struct place otherwise)
{
  if (place_equal (*into, from) || place_equal (*into, otherwise))
    return false;
  *into = otherwise;
  return true;
}

static bool
merge_value (struct value *into, struct value from)
{
  if (into->kind == VALUE_STACK && from.kind == VALUE_STACK
      && !place_equal (into->place, from.place))
    from = other;
  if (from.kind <= into->kind)
    return false;
  *into = from;
  return true;
}

bool
machine_merge (struct machine *into, const struct machine *from, size_t index)
{
  bool changed = merge_value (&into->fp, from->fp);
  changed |= merge_place (&into->sp, from->sp, new_origin (index, true));
  changed |= merge_place (&into->saved_fp, from->saved_fp, nowhere);
  changed |= merge_place (&into->saved_ra, from->saved_ra, nowhere);
  changed |= merge_place (&into->parked, from->parked, nowhere);
  changed |= merge_value (
      &into->copy, into->copy_reg == from->copy_reg ? from->copy : other);
  if (into->link_intact && !from->link_intact)
    {
      into->link_intact = false;
      changed = true;
    }
  return changed;
}

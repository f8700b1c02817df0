/* Telling the floor from the body, by what each insn does.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "rtl/floor.h"

#include "arch/arch.h"
#include "rtl/cfg-walk.h"
#include "rtl/inline-asm.h"

bool
emits_code_p (rtx_insn *insn)
{
  if (!real_insn_p (insn))
    return false;
  if (asm_insn_p (insn))
    return asm_traits_of (insn).has_code;

  if (nop_p (insn) || arch->padding_p (PATTERN (insn)))
    return false;
  /* Blockages and stack ties have no length.  */
  return !NONJUMP_INSN_P (insn) || get_attr_min_length (insn) != 0;
}

/* A sequence of several may be an atomic loop or a block copy.  */
unsigned
count_fixed_width (rtx_insn *insn)
{
  unsigned count = CEIL (get_attr_min_length (insn), 4);
  subrtx_iterator::array_type array;
  FOR_EACH_SUBRTX (iter, array, PATTERN (insn), NONCONST)
    if (count > 1
        && (GET_CODE (*iter) == UNSPEC_VOLATILE
            || (MEM_P (*iter) && GET_MODE (*iter) == BLKmode)))
      return UNCOUNTABLE;
  return count;
}

bool
frame_exit_p (rtx_insn *insn)
{
  if (CALL_P (insn))
    return SIBLING_CALL_P (insn);
  return JUMP_P (insn)
         && (returnjump_p (insn)
             || find_reg_note (insn, REG_NON_LOCAL_GOTO, NULL_RTX));
}

bool
register_p (const_rtx x, unsigned regno)
{
  return REG_P (x) && REGNO (x) == regno;
}

/* As in (set (reg fp) (plus (reg sp) (const_int 16))).  A large or scalable
   offset goes through a scratch register.  */
bool
frame_setup_p (rtx_insn *insn)
{
  rtx set = NONJUMP_INSN_P (insn) ? single_set (insn) : NULL_RTX;
  if (!set || !register_p (SET_DEST (set), HARD_FRAME_POINTER_REGNUM))
    return false;
  poly_int64 offset;
  return prologue_contains (insn)
         || register_p (strip_offset (SET_SRC (set), &offset),
                        STACK_POINTER_REGNUM);
}

bool
writes_frame_register_p (rtx_insn *insn)
{
  return real_insn_p (insn) && !CALL_P (insn)
         && set_of (hard_frame_pointer_rtx, insn) && !frame_exit_p (insn)
         && (asm_insn_p (insn) || emits_code_p (insn));
}

/* As in (set (mem (pre_dec (reg sp))) (reg fp)), alone or in a PARALLEL.  */
bool
saves_register_p (rtx_insn *insn, unsigned regno)
{
  if (!NONJUMP_INSN_P (insn)
      || !(RTX_FRAME_RELATED_P (insn) || prologue_contains (insn)))
    return false;

  subrtx_iterator::array_type array;
  FOR_EACH_SUBRTX (iter, array, PATTERN (insn), NONCONST)
    if (GET_CODE (*iter) == SET && MEM_P (SET_DEST (*iter))
        && GET_MODE (SET_DEST (*iter)) != BLKmode
        && refers_to_regno_p (regno, SET_SRC (*iter)))
      return true;
  return false;
}

bool
clears_register_p (rtx_insn *insn)
{
  rtx set = single_set (insn);
  return set && REG_P (SET_DEST (set)) && SET_SRC (set) == const0_rtx;
}

static void
note_write (rtx x, const_rtx setter, void *data)
{
  register_effects *effects = static_cast<register_effects *> (data);
  if (!REG_P (x))
    return;
  bool scratch = GET_CODE (setter) == CLOBBER
                 && GET_MODE_CLASS (GET_MODE (x)) == MODE_CC;
  add_to_hard_reg_set (scratch ? &effects->scratch_flags : &effects->writes,
                       GET_MODE (x), REGNO (x));

  /* A write to part of a register, such as movk, keeps the rest.  */
  if (SET_DEST (setter) != x)
    add_to_hard_reg_set (&effects->reads, GET_MODE (x), REGNO (x));
}

register_effects
effects_of (rtx_insn *insn)
{
  register_effects effects = {};
  note_uses (&PATTERN (insn), record_hard_reg_uses, &effects.reads);
  note_stores (insn, note_write, &effects);

  subrtx_iterator::array_type array;
  FOR_EACH_SUBRTX (iter, array, PATTERN (insn), NONCONST)
    if (GET_RTX_CLASS (GET_CODE (*iter)) == RTX_AUTOINC)
      SET_HARD_REG_BIT (effects.writes, REGNO (XEXP (*iter, 0)));
  return effects;
}

bool
guards_return_address_p (rtx_insn *insn)
{
  return !arch->call_pushes_return_address && prologue_epilogue_contains (insn)
         && TEST_HARD_REG_BIT (effects_of (insn).writes, arch->link_register);
}

bool
reads_flags_p (const register_effects &effects)
{
  return targetm.flags_regnum != INVALID_REGNUM
         && TEST_HARD_REG_BIT (effects.reads, targetm.flags_regnum);
}

/* Add to the floor of STRETCH the insns that write the stack pointer, and
   those that compute an operand of other floor or the return address.  The
   body too may write the link register, between its save and its reload; and
   what depends on a comparison belongs with the body that makes it.  */
static void
spread_floor (stretch *stretch)
{
  HARD_REG_SET operands;
  CLEAR_HARD_REG_SET (operands);
  if (stretch->exit && !arch->call_pushes_return_address)
    SET_HARD_REG_BIT (operands, arch->link_register);

  for (unsigned i = stretch->insns.length (); i-- > 0;)
    {
      unframed_insn &item = stretch->insns[i];
      register_effects effects = effects_of (item.insn);
      item.floor |= TEST_HARD_REG_BIT (effects.writes, STACK_POINTER_REGNUM)
                    || (hard_reg_set_intersect_p (effects.writes, operands)
                        && !reads_flags_p (effects));
      if (item.floor)
        operands = (operands & ~effects.writes) | effects.reads;
    }
}

/* Add to STRETCH what matters of INSN, which emits no code.  A stack tie may
   have unwind notes for the floor before it, and must move with that.  */
static void
add_codeless (stretch *stretch, rtx_insn *insn)
{
  stretch->has_label |= LABEL_P (insn);
  if (NONJUMP_INSN_P (insn) && RTX_FRAME_RELATED_P (insn))
    stretch->insns.safe_push ({ insn, true });
}

static bool
ends_straight_line_p (rtx_insn *insn)
{
  return JUMP_P (insn) || CALL_P (insn) || BARRIER_P (insn);
}

/* The insn that completes the record: SETUP, unless the store of the link
   register was scheduled after it.  */
static rtx_insn *
record_completion (rtx_insn *setup)
{
  if (!arch->call_pushes_return_address)
    for (rtx_insn *insn = setup;
         insn && !ends_straight_line_p (insn) && !LABEL_P (insn);
         insn = NEXT_INSN (insn))
      if (saves_register_p (insn, arch->link_register))
        return insn;
  return setup;
}

/* Whether INSN, of the prologue, probes the stack, or holds on to the CFA
   while a probing loop moves the stack pointer.  */
static bool
probes_stack_p (rtx_insn *insn)
{
  rtx set = single_set (insn);
  return prologue_contains (insn)
         && (volatile_refs_p (PATTERN (insn))
             || (set && REG_P (SET_DEST (set))
                 && SET_SRC (set) == stack_pointer_rtx));
}

bool
find_entry_stretch (rtx_insn *setup, stretch *stretch)
{
  /* Without shrink-wrapping, only the stack check can branch before the
     prologue.  */
  bool after_check = flag_split_stack && !crtl->shrink_wrapped;

  rtx_insn *insn = record_completion (setup);
  for (; insn && !ends_straight_line_p (insn); insn = PREV_INSN (insn))
    {
      if (LABEL_P (insn) && after_check)
        break;
      if (!emits_code_p (insn))
        {
          add_codeless (stretch, insn);
          continue;
        }

      bool before_save = stretch->frame_save;
      if (saves_register_p (insn, HARD_FRAME_POINTER_REGNUM))
        stretch->frame_save = insn;
      if (!arch->call_pushes_return_address
          && saves_register_p (insn, arch->link_register))
        stretch->link_save = insn;
      bool floor = insn == setup || insn == stretch->frame_save
                   || insn == stretch->link_save || probes_stack_p (insn)
                   || (before_save && arch->stack_check_p (insn));
      stretch->insns.safe_push ({ insn, floor });
    }
  stretch->insns.reverse ();
  stretch->has_return_address
      = arch->call_pushes_return_address || stretch->link_save;
  stretch->record_sound = stretch->frame_save && stretch->has_return_address
                          && arch->record_in_place_p (*stretch, setup);
  arch->admit_entry_floor (stretch);
  spread_floor (stretch);
  return !insn || after_check;
}

/* -fzero-call-used-regs cannot clear a register until the floor is done
   with it, as with the pointer that a realigned frame is left through.  */
static void
admit_forced_clears (stretch *stretch)
{
  HARD_REG_SET read_by_floor;
  CLEAR_HARD_REG_SET (read_by_floor);
  for (unframed_insn &item : stretch->insns)
    {
      register_effects effects = effects_of (item.insn);
      if (item.floor)
        read_by_floor |= effects.reads;
      else if (clears_register_p (item.insn))
        item.floor = hard_reg_set_intersect_p (effects.writes, read_by_floor);
    }
}

bool
find_exit_stretch (rtx_insn *teardown, stretch *stretch)
{
  if (ends_straight_line_p (teardown))
    return false;
  stretch->insns.safe_push ({ teardown, true });

  rtx_insn *insn = NEXT_INSN (teardown);
  for (; insn && !ends_straight_line_p (insn); insn = NEXT_INSN (insn))
    {
      if (writes_frame_register_p (insn))
        return false;
      if (emits_code_p (insn))
        stretch->insns.safe_push ({ insn, false });
      else
        add_codeless (stretch, insn);
    }
  if (insn && JUMP_P (insn))
    insn = arch->epilogue_exit (insn);
  if (!insn || !frame_exit_p (insn))
    return false;

  stretch->exit = insn;
  spread_floor (stretch);
  admit_forced_clears (stretch);
  return true;
}

rtx_insn *
first_body_insn (const stretch &stretch)
{
  for (const unframed_insn &item : stretch.insns)
    if (!item.floor)
      return item.insn;
  return nullptr;
}

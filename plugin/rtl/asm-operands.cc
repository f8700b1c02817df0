/* Which registers an asm's operands take, and what they hold.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "rtl/asm-operands.h"

#include "arch/arch.h"

int
extract_operands (rtx_insn *insn)
{
  if (!extract_asm_operands (PATTERN (insn)))
    return 0;
  extract_insn (insn);
  preprocess_constraints (insn);
  return recog_data.n_operands;
}

static bool
constraint_names_p (const char *constraint, unsigned regno)
{
  bool found = false;
  for (const char *at = constraint; (at = strchr (at, '{')); at++)
    {
      char *name = xstrndup (at + 1, strcspn (at + 1, "}"));
      found |= decode_reg_name (name) == (int)regno;
      free (name);
    }
  return found;
}

bool
asm_names_register_p (rtx_insn *insn, unsigned regno)
{
  for (int i = extract_operands (insn); i-- > 0;)
    if (constraint_names_p (recog_data.constraints[i], regno))
      return true;
  return false;
}

/* Whether an earlier operand in recog_data is the same memory as operand I. */
static bool
repeated_memory_p (int i)
{
  for (int j = 0; j < i && MEM_P (recog_data.operand[i]); j++)
    if (rtx_equal_p (recog_data.operand[j], recog_data.operand[i])
        && recog_op_alt[j].cl == NO_REGS && recog_op_alt[i].cl == NO_REGS)
      return true;
  return false;
}

/* Add to DEMAND what operand I in recog_data takes.  */
static void
add_demand (register_demand *demand, int i)
{
  rtx operand = recog_data.operand[i];
  const operand_alternative &wanted = recog_op_alt[i];
  const HARD_REG_SET &general = reg_class_contents[GENERAL_REGS];
  HARD_REG_SET choice = reg_class_contents[wanted.cl] & general;
  bool wide
      = maybe_gt (GET_MODE_SIZE (recog_data.operand_mode[i]), UNITS_PER_WORD);

  /* No count shows that there is room in a small class that has the frame
     register, nor for a pair of neighbours.  */
  if (recog_data.n_alternatives != 1 || strchr (recog_data.constraints[i], '{')
      || (TEST_HARD_REG_BIT (choice, HARD_FRAME_POINTER_REGNUM)
          && (wide || choice != general)))
    demand->chosen += FIRST_PSEUDO_REGISTER;
  else if (MEM_P (operand) || wanted.is_address)
    demand->chosen += repeated_memory_p (i) ? 0 : 2; /* Base and index.  */
  else if (wanted.matches >= 0 || hard_reg_set_empty_p (choice))
    return;
  else if (REG_P (operand) && HARD_REGISTER_P (operand))
    demand->chosen += !REG_USERVAR_P (operand);
  else if (reg_class_size[wanted.cl] == 1U + wide)
    demand->named += 1 + wide;
  else
    demand->chosen += 1 + wide;
}

register_demand
asm_register_demand (rtx_insn *insn)
{
  register_demand demand = {};
  for (int i = extract_operands (insn); i-- > 0;)
    add_demand (&demand, i);

  rtx body = PATTERN (insn);
  for (int i = 0; GET_CODE (body) == PARALLEL && i < XVECLEN (body, 0); i++)
    {
      rtx part = XVECEXP (body, 0, i);
      demand.named += GET_CODE (part) == CLOBBER && REG_P (XEXP (part, 0))
                      && TEST_HARD_REG_BIT (reg_class_contents[GENERAL_REGS],
                                            REGNO (XEXP (part, 0)));
    }
  return demand;
}

static bool
mentions_frame_p (const_rtx x)
{
  return reg_mentioned_p (frame_pointer_rtx, x)
         || reg_mentioned_p (arg_pointer_rtx, x);
}

/* The allocator may put the value of a pseudo in its place.  */
bool
in_frame_p (const_rtx x)
{
  subrtx_iterator::array_type array;
  FOR_EACH_SUBRTX (iter, array, x, NONCONST)
    if (MEM_P (x) && REG_P (*iter) && !HARD_REGISTER_P (*iter)
        && DF_REG_DEF_COUNT (REGNO (*iter)) == 1)
      {
        rtx_insn *setter = DF_REF_INSN (DF_REG_DEF_CHAIN (REGNO (*iter)));
        rtx set = single_set (setter),
            note = find_reg_equal_equiv_note (setter);
        rtx value = note ? XEXP (note, 0) : set ? SET_SRC (set) : NULL_RTX;
        if (value && !MEM_P (value) && mentions_frame_p (value))
          return true;
      }
  return mentions_frame_p (x);
}

/* A search for every constant that can reach an insn.  */
struct value_search
{
  bool (*ordinary_p) (long long);
  int patience; /* How many more assignments it will follow.  */
};

const int MOST_ASSIGNMENTS = 64;

static bool value_always_p (value_search *, rtx value, rtx_insn *user);

/* The kernel takes 32 bits for the number.  */
static bool
wide_enough_p (rtx x)
{
  return known_ge (GET_MODE_SIZE (GET_MODE (x)), 4);
}

/* The constant that REG equals if a branch takes E, or null.  CSE puts such a
   register in the place of that constant.  */
static rtx
implied_constant (edge e, rtx reg)
{
  rtx_insn *jump = BB_END (e->src);
  rtx test = any_condjump_p (jump) && EDGE_COUNT (e->src->succs) == 2
                 ? get_condition (jump, nullptr, false, true)
                 : NULL_RTX;
  return test && GET_CODE (test) == (e->flags & EDGE_FALLTHRU ? NE : EQ)
                 && REG_P (XEXP (test, 0))
                 && REGNO (XEXP (test, 0)) == REGNO (reg)
                 && wide_enough_p (XEXP (test, 0))
                 && CONST_INT_P (XEXP (test, 1))
             ? XEXP (test, 1)
             : NULL_RTX;
}

/* NOLINTBEGIN(misc-no-recursion): the search's patience bounds it.  */
static bool
setter_always_p (value_search *search, rtx reg, rtx_insn *setter)
{
  rtx set = single_set (setter);
  if (search->patience-- <= 0 || !set || !REG_P (SET_DEST (set))
      || REGNO (SET_DEST (set)) != REGNO (reg)
      || !wide_enough_p (SET_DEST (set)))
    return false;
  rtx known = find_constant_src (setter);
  return value_always_p (search, known ? known : SET_SRC (set), setter);
}

/* Go back from USER along every path, to what sets REG.  */
static bool
reaching_values_p (value_search *search, rtx reg, rtx_insn *user)
{
  if (!HARD_REGISTER_P (reg) && DF_REG_DEF_COUNT (REGNO (reg)) == 1
      && setter_always_p (search, reg,
                          DF_REF_INSN (DF_REG_DEF_CHAIN (REGNO (reg)))))
    return true;

  auto_bitmap seen;
  auto_vec<rtx_insn *, 16> pending;
  pending.safe_push (PREV_INSN (user));
  while (!pending.is_empty ())
    {
      rtx_insn *insn = pending.pop ();
      while (!NOTE_INSN_BASIC_BLOCK_P (insn)
             && !(NONDEBUG_INSN_P (insn) && reg_set_p (reg, insn)))
        insn = PREV_INSN (insn);
      if (!NOTE_P (insn))
        {
          if (!setter_always_p (search, reg, insn))
            return false;
          continue;
        }

      edge e;
      edge_iterator ei;
      FOR_EACH_EDGE (e, ei, NOTE_BASIC_BLOCK (insn)->preds)
        if (e->src->index == ENTRY_BLOCK || (e->flags & EDGE_COMPLEX))
          return false;
        else if (rtx known = implied_constant (e, reg))
          {
            if (!search->ordinary_p (INTVAL (known)))
              return false;
          }
        else if (bitmap_set_bit (seen, e->src->index))
          pending.safe_push (BB_END (e->src));
    }
  return true;
}

static bool
value_always_p (value_search *search, rtx value, rtx_insn *user)
{
  if (CONST_INT_P (value))
    return search->ordinary_p (INTVAL (value));
  if (!wide_enough_p (value))
    return false;
  switch (GET_CODE (value))
    {
    case REG:
      return reaching_values_p (search, value, user);
    case SUBREG:
      return subreg_lowpart_p (value)
             && value_always_p (search, SUBREG_REG (value), user);
    case SIGN_EXTEND:
    case ZERO_EXTEND:
      return value_always_p (search, XEXP (value, 0), user);
    case IF_THEN_ELSE:
      return value_always_p (search, XEXP (value, 1), user)
             && value_always_p (search, XEXP (value, 2), user);
    default:
      return false;
    }
}
/* NOLINTEND(misc-no-recursion) */

bool
register_always_p (unsigned regno, rtx_insn *user,
                   bool (*ordinary_p) (long long))
{
  value_search search = { ordinary_p, MOST_ASSIGNMENTS };
  return value_always_p (&search, gen_rtx_REG (word_mode, regno), user);
}

/* Whether the extracted operand I is sure to be put in REGNO.  */
static bool
lives_in_p (int i, unsigned regno)
{
  rtx operand = recog_data.operand[i];
  const operand_alternative &wanted = recog_op_alt[i];
  if (wanted.memory_ok || wanted.anything_ok)
    return false;
  if (REG_P (operand) && HARD_REGISTER_P (operand))
    return REGNO (operand) == regno;
  return constraint_names_p (recog_data.constraints[i], regno)
         || (reg_class_size[wanted.cl] == 1
             && TEST_HARD_REG_BIT (reg_class_contents[wanted.cl], regno));
}

bool
input_beside_number_p (int i)
{
  return recog_data.operand_type[i] == OP_IN && recog_op_alt[i].matches < 0
         && !lives_in_p (i, arch->system_call_register);
}

bool
operand_always_p (const asm_source *source, int operand,
                  bool (*ordinary_p) (long long))
{
  rtx_insn *insn = (rtx_insn *)source->insn;
  int count = extract_operands (insn);
  if (count == 0 || recog_data.n_alternatives != 1)
    return false;

  for (int i = 0; i < count; i++)
    {
      int tied = recog_op_alt[i].matches;
      int place = tied < 0 ? i : tied;
      if (recog_data.operand_type[i] == OP_IN
          && (operand == NUMBER_REGISTER
                  ? lives_in_p (place, arch->system_call_register)
                  : operand == i || operand == place))
        {
          value_search search = { ordinary_p, MOST_ASSIGNMENTS };
          return value_always_p (&search, recog_data.operand[i], insn);
        }
    }
  return false;
}

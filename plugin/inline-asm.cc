/* What a function's asm statements mean for its frame.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "inline-asm.h"

static const char *
asm_template (const rtx_insn *insn)
{
  if (!NONDEBUG_INSN_P (insn))
    return nullptr;

  rtx body = PATTERN (insn);
  if (rtx operands = extract_asm_operands (body))
    return ASM_OPERANDS_TEMPLATE (operands);
  if (GET_CODE (body) == PARALLEL)
    body = XVECEXP (body, 0, 0);
  return GET_CODE (body) == ASM_INPUT ? XSTR (body, 0) : nullptr;
}

bool
asm_insn_p (const rtx_insn *insn)
{
  return asm_template (insn) != nullptr;
}

asm_traits
asm_insn_traits (const rtx_insn *insn)
{
  const char *text = asm_template (insn);
  return text ? read_asm_text (text, &arch->syntax) : asm_traits{};
}

rtx_insn *
find_frame_dependent_asm (const vec<basic_block> &blocks)
{
  rtx_insn *insn;
  for (basic_block bb : blocks)
    FOR_BB_INSNS (bb, insn)
      if (asm_insn_traits (insn).depends_on_frame)
        return insn;
  return nullptr;
}

static bool
allocatable_p (unsigned regno)
{
  return TEST_HARD_REG_BIT (reg_class_contents[GENERAL_REGS], regno)
         && !fixed_regs[regno] && regno != HARD_FRAME_POINTER_REGNUM;
}

unsigned
registers_beside_frame ()
{
  unsigned count = 0;
  for (unsigned regno = 0; regno < FIRST_PSEUDO_REGISTER; regno++)
    count += allocatable_p (regno);
  return count;
}

/* The general registers that OPERAND needs for its value, under CONSTRAINT.
   A constant needs none, nor does what may stay in memory.  */
static unsigned
value_registers (rtx operand, const operand_alternative &constraint)
{
  if (SUBREG_P (operand) && REG_P (SUBREG_REG (operand)))
    operand = SUBREG_REG (operand);
  if ((REG_P (operand) && HARD_REGISTER_P (operand)) || constraint.memory_ok
      || constraint.anything_ok || CONSTANT_P (operand)
      || strchr (constraint.constraint, 'g')
      || !reg_classes_intersect_p ((reg_class)constraint.cl, GENERAL_REGS))
    return 0;
  unsigned size = constant_lower_bound (GET_MODE_SIZE (GET_MODE (operand)));
  return MAX (1, CEIL (size, UNITS_PER_WORD));
}

static void
collect_pseudos (rtx x, bitmap pseudos)
{
  subrtx_iterator::array_type array;
  FOR_EACH_SUBRTX (iter, array, x, NONCONST)
    if (REG_P (*iter) && !HARD_REGISTER_P (*iter))
      bitmap_set_bit (pseudos, (int)REGNO (*iter));
}

/* The general registers that the extracted asm's operands need at once, by
   one alternative of their CONSTRAINTS.  Inputs are dead by the time that
   outputs, other than early clobbers, are written.  */
static unsigned
operand_registers (const operand_alternative *constraints)
{
  auto_bitmap addresses;
  unsigned inputs = 0, outputs = 0;
  for (int i = 0; i < recog_data.n_operands; i++)
    {
      rtx operand = recog_data.operand[i];
      int tied = constraints[i].matches;
      const operand_alternative &constraint = constraints[tied < 0 ? i : tied];
      if (MEM_P (operand) || constraint.is_address)
        collect_pseudos (operand, addresses);

      unsigned count = value_registers (operand, constraint);
      if (recog_data.operand_type[i] != OP_IN)
        outputs += count;
      if (recog_data.operand_type[i] == OP_IN
          || (constraint.earlyclobber && constraint.matched < 0))
        inputs += count;
    }
  return bitmap_count_bits (addresses) + MAX (inputs, outputs);
}

/* An upper bound on the general registers that the asm INSN needs.  LIVE
   holds the registers that are live after it.  */
static unsigned
asm_registers (rtx_insn *insn, bitmap live)
{
  unsigned taken = 0;
  for (unsigned regno = 0; regno < FIRST_PSEUDO_REGISTER; regno++)
    taken += allocatable_p (regno)
             && (bitmap_bit_p (live, (int)regno)
                 || refers_to_regno_p (regno, PATTERN (insn))
                 || reg_set_p (regno_reg_rtx[regno], insn));

  extract_insn (insn);
  preprocess_constraints (insn);
  unsigned operands = 0;
  for (int i = 0; i < recog_data.n_alternatives; i++)
    operands = MAX (
        operands,
        operand_registers (recog_op_alt + (size_t)i * recog_data.n_operands));
  return taken + operands;
}

rtx_insn *
find_greedy_asm ()
{
  unsigned available = registers_beside_frame ();
  auto_bitmap live;
  basic_block bb;
  rtx_insn *insn;

  df_analyze ();
  FOR_EACH_BB_FN (bb, cfun)
    {
      bitmap_copy (live, DF_LR_OUT (bb));
      df_simulate_initialize_backwards (bb, live);
      FOR_BB_INSNS_REVERSE (bb, insn)
        {
          if (asm_insn_p (insn) && asm_registers (insn, live) > available)
            return insn;
          df_simulate_one_insn_backwards (bb, insn, live);
        }
    }
  return nullptr;
}

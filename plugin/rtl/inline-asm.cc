/* What a function's asm statements mean for its frame.

   The RTL tells what each operand is and what follows the asm; asm/reader.h
   tells what the text does with them.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "rtl/inline-asm.h"

#include "arch/arch.h"
#include "rtl/asm-operands.h"
#include "rtl/cfg-walk.h"

/* What is known of one asm statement, and of any copy that GCC makes of it. */
struct known_asm
{
  asm_traits traits;
  bool read;
};

/* By the address of the template: each expansion of an asm has its own.  */
static names known_asms;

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

bool
record_register_p (unsigned regno)
{
  return regno == STACK_POINTER_REGNUM || regno == arch->link_register
         || arch->record_uses_p (regno);
}

/* Whether CONSTRAINT takes memory whatever its address, unlike the target's
   own, which are made for particular instructions.  */
static bool
any_offset_p (const char *constraint)
{
  for (const char *at = constraint; *at; at += CONSTRAINT_LEN (*at, at))
    if (strchr ("mogVX", *at))
      return true;
  return false;
}

/* Operand I of the asm in recog_data, which is a label if IS_LABEL.  */
static asm_operand
describe_operand (int i, bool is_label)
{
  rtx x = recog_data.operand[i];
  asm_operand operand = {};
  operand.kind = is_label          ? OPERAND_LABEL
                 : CONST_INT_P (x) ? OPERAND_INTEGER
                 : MEM_P (x)       ? OPERAND_MEMORY
                                   : OPERAND_VALUE;
  operand.size
      = constant_lower_bound (GET_MODE_SIZE (recog_data.operand_mode[i]));
  operand.value = CONST_INT_P (x) ? INTVAL (x) : 0;
  operand.beside_number = input_beside_number_p (i);
  operand.any_offset = MEM_P (x) && any_offset_p (recog_data.constraints[i]);

  if (in_frame_p (x))
    operand.kind = OPERAND_LOCAL;
  subrtx_iterator::array_type array;
  FOR_EACH_SUBRTX (iter, array, x, NONCONST)
    if (REG_P (*iter) && record_register_p (REGNO (*iter)))
      operand.kind = OPERAND_STACK;
  return operand;
}

static asm_source
describe_text (const char *text)
{
  asm_source source = {};
  source.syntax = arch->syntax;
  source.text = text;
  source.word_size = UNITS_PER_WORD;
  arch->describe_options (&source);
  return source;
}

static asm_traits
read_insn (rtx_insn *insn)
{
  asm_source source = describe_text (asm_template (insn));
  source.insn = insn;
  source.section = DECL_SECTION_NAME (current_function_decl);
  if (strstr (FPENFORCE_TARGET, "linux"))
    source.always_p = operand_always_p;
  source.clobbers_link_register
      = !arch->call_pushes_return_address
        && reg_set_p (regno_reg_rtx[arch->link_register], insn);

  asm_operand operands[MAX_RECOG_OPERANDS];
  if (rtx body = extract_asm_operands (PATTERN (insn)))
    {
      int count = source.operand_count = extract_operands (insn);
      for (int i = 0; i < count; i++)
        operands[i] = describe_operand (
            i, i >= count - ASM_OPERANDS_LABEL_LENGTH (body));
      source.operands = operands;
      source.is_template = true;
    }

  asm_traits traits = asm_read (&source);
  /* Such a register may be used with no word of it in the text.  */
  for (unsigned regno = 0; regno < FIRST_PSEUDO_REGISTER; regno++)
    if (arch->record_uses_p (regno) && !traits.objection
        && reg_set_p (regno_reg_rtx[regno], insn))
      traits.objection = NAMES_FRAME;
  return traits;
}

static known_asm *
find_asm (rtx_insn *insn)
{
  const char *text = asm_template (insn);
  span key = { (const char *)&text, sizeof text };
  return (known_asm *)names_get (&known_asms, key, sizeof (known_asm));
}

/* A copy of an asm, as in an unrolled loop, may have other operands.  */
static known_asm *
read_copy (rtx_insn *insn)
{
  known_asm *known = find_asm (insn);
  asm_traits traits = read_insn (insn);
  if (!known->read || (traits.objection && !known->traits.objection))
    known->traits = traits;
  known->read = true;
  return known;
}

const asm_traits &
asm_traits_of (rtx_insn *insn)
{
  known_asm *known = find_asm (insn);
  return (known->read ? known : read_copy (insn))->traits;
}

/* Nothing follows BB.  Unless it calls or traps, its asm has some way out
   that the text does not show, if only into the next function.  */
static void
check_dead_end (basic_block bb)
{
  asm_traits *last = nullptr;
  rtx_insn *insn;
  FOR_BB_INSNS (bb, insn)
    if (asm_insn_p (insn))
      {
        asm_traits *traits = &find_asm (insn)->traits;
        if (!traits->falls_through)
          return;
        last = traits->has_code ? traits : last;
      }
    else if (CALL_P (insn)
             || (real_insn_p (insn) && GET_CODE (PATTERN (insn)) == TRAP_IF))
      return;

  if (last && !last->objection)
    last->objection = RUNS_OFF;
}

void
read_asms ()
{
  FOR_EACH_INSN (insn)
    if (asm_insn_p (insn))
      read_copy (insn);

  basic_block bb;
  FOR_EACH_BB_FN (bb, cfun)
    if (EDGE_COUNT (bb->succs) == 0)
      check_dead_end (bb);
}

void
forget_asms ()
{
  names_clear (&known_asms);
}

bool
frame_dependent_asm_p (rtx_insn *insn)
{
  return asm_insn_p (insn) && asm_traits_of (insn).objection;
}

void
read_top_level_asm (tree statement)
{
  bool extended = TREE_CODE (statement) == ASM_EXPR;
  asm_source source = describe_text (
      TREE_STRING_POINTER (extended ? ASM_STRING (statement) : statement));
  source.is_template = extended;
  asm_read (&source);
}

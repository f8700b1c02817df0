/* x86-64, i386 and x32.

   The record is the caller's %bp, pushed under the return address.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "arch/arch.h"
#include "arch/x86/split-stack.h"

#include "insn-attr.h"

static int saved_omit_frame_pointer;
static bool red_zone_taken_away;

/* The alignment that the function asked of its callers before it got a frame
   pointer; 0 if it had one already, to realign the stack.  */
static unsigned saved_preferred_boundary, saved_alignment_needed;

static void
describe_options (asm_source *source)
{
  source->intel = ASSEMBLER_DIALECT == ASM_INTEL;
}

static cause
why_no_record (bool pointer_assured)
{
  return pointer_assured ? CAUSE_NONE : CAUSE_OMITTED;
}

static void
require_record (bool asm_pushes)
{
  saved_omit_frame_pointer = flag_omit_frame_pointer;
  flag_omit_frame_pointer = 0;
  saved_preferred_boundary = crtl->preferred_stack_boundary;
  saved_alignment_needed
      = crtl->stack_realign_needed ? 0 : crtl->stack_alignment_needed;

  /* With one register fewer, a leaf may start to spill into the red zone,
     under an asm that has so far got away with pushing.  */
  red_zone_taken_away = asm_pushes && TARGET_RED_ZONE;
  if (red_zone_taken_away)
    target_flags |= MASK_NO_RED_ZONE;
}

static void
restore_options ()
{
  flag_omit_frame_pointer = saved_omit_frame_pointer;
  if (red_zone_taken_away)
    target_flags &= ~MASK_NO_RED_ZONE;

  /* ix86_finalize_stack_frame_flags asks for the ABI's alignment as soon as a
     leaf has a frame pointer, though there is nothing to align.  Under
     -fipa-stack-alignment that would change the frames of its callers.  */
  if (saved_alignment_needed && crtl->is_leaf
      && known_eq (get_frame_size (), 0))
    {
      crtl->preferred_stack_boundary = saved_preferred_boundary;
      crtl->stack_alignment_needed = saved_alignment_needed;
    }
}

/* See ix86_finalize_stack_frame_flags.  */
static bool
may_drop_frame_p ()
{
  return crtl->is_leaf && (optimize || crtl->stack_realign_needed)
         && !crtl->accesses_prior_frames && !targetm.frame_pointer_required ();
}

/* Whether the stack is still aligned for calls that were optimized away: see
   ix86_compute_frame_layout.  Padding in the red zone takes no insn.  */
static bool
pads_for_dead_calls_p ()
{
  return cfun->machine->outgoing_args_on_stack && !crtl->tail_call_emit
         && crtl->stack_alignment_needed > BITS_PER_WORD
         && !ix86_using_red_zone ();
}

/* -O0 sets up a PIC register that nothing uses, an interrupt handler pops its
   error code, a return can pop only so many arguments, and the x87 pass loads
   a NaN for a result that nothing sets.  */
static bool
fills_empty_function_p ()
{
  return (!optimize && targetm.use_pseudo_pic_reg ())
         || cfun->machine->func_type == TYPE_EXCEPTION
         || maybe_gt (crtl->args.pops_args, 0xffff) || pads_for_dead_calls_p ()
         || (crtl->return_rtx && STACK_REG_P (crtl->return_rtx));
}

/* In an i386 nested function with regparm (3).  */
static bool
pushes_static_chain_p ()
{
  return ix86_static_chain_on_stack;
}

/* Each of these puts something of its own ahead of the push.  */
static bool
hoistable_p ()
{
  return !crtl->drap_reg && !flag_split_stack && !pushes_static_chain_p ()
         && cfun->machine->func_type == TYPE_NORMAL;
}

/* The load of CALL's target, if that is all that it is used for.  */
static rtx_insn *
load_of_target (rtx_insn *call, rtx target)
{
  rtx_insn *load = prev_nonnote_nondebug_insn_bb (call);
  if (!REG_P (target) || !load || !NONJUMP_INSN_P (load)
      || reg_mentioned_p (target, CALL_INSN_FUNCTION_USAGE (call)))
    return nullptr;

  rtx set = PATTERN (load);
  bool loads = GET_CODE (set) == SET && rtx_equal_p (SET_DEST (set), target)
               && MEM_P (SET_SRC (set));
  return loads ? load : nullptr;
}

/* peephole2 turns "mov 8(%rax),%rax; jmp *%rax" into "jmp *8(%rax)", but
   not across a pop.  CALL is frameless so far, so its operand cannot be in
   the frame.  */
static void
prepare_tail_jump (rtx_insn *call)
{
  rtx target = XEXP (XEXP (get_call_rtx_from (call), 0), 0);
  rtx_insn *load = load_of_target (call, target);
  if (!load || !flag_peephole2)
    return;

  rtx old = copy_rtx (PATTERN (call));
  auto_vec<rtx, 3> parts;
  if (GET_CODE (old) == PARALLEL)
    for (int i = 0; i < XVECLEN (old, 0); i++)
      parts.safe_push (XVECEXP (old, 0, i));
  else
    parts.safe_push (old);
  parts.safe_push (
      gen_rtx_UNSPEC (VOIDmode, gen_rtvec (1, const0_rtx), UNSPEC_PEEPSIB));

  rtx jump = GET_CODE (parts[0]) == SET ? SET_SRC (parts[0]) : parts[0];
  XEXP (XEXP (jump, 0), 0) = copy_rtx (SET_SRC (PATTERN (load)));
  rtx folded = gen_rtx_PARALLEL (
      VOIDmode, gen_rtvec_v ((int)parts.length (), parts.address ()));
  if (!validate_change (call, &PATTERN (call), folded, false))
    return;

  for (rtx_insn *insn = load; insn != call; insn = NEXT_INSN (insn))
    if (DEBUG_BIND_INSN_P (insn)
        && reg_overlap_mentioned_p (target, INSN_VAR_LOCATION_LOC (insn)))
      {
        INSN_VAR_LOCATION_LOC (insn) = gen_rtx_UNKNOWN_VAR_LOC ();
        df_insn_rescan (insn);
      }
  delete_insn (load);
}

static void
emit_teardown (rtx_insn *push ATTRIBUTE_UNUSED)
{
  rtx frame = gen_rtx_REG (word_mode, HARD_FRAME_POINTER_REGNUM);
  rtx slot
      = gen_rtx_MEM (word_mode, gen_rtx_POST_INC (Pmode, stack_pointer_rtx));
  rtx pattern = gen_rtx_SET (frame, slot);
#if GCC_HAS_APX
  /* The balance hint of a pushp only pays if the pop has it too.  */
  if (GET_CODE (PATTERN (push)) == PARALLEL)
    pattern = gen_rtx_PARALLEL (
        VOIDmode,
        gen_rtvec (2, pattern, copy_rtx (XVECEXP (PATTERN (push), 0, 1))));
#endif

  rtx_insn *pop = emit_insn (pattern);
  RTX_FRAME_RELATED_P (pop) = 1;
  /* GCC's own pop omits this note when the red zone keeps all saves valid.
     The difference stops cross-jumping from merging two exits whose CFI
     disagrees on the other registers.  */
  add_reg_note (pop, REG_CFA_RESTORE, hard_frame_pointer_rtx);
  add_reg_note (pop, REG_CFA_DEF_CFA,
                plus_constant (Pmode, stack_pointer_rtx, UNITS_PER_WORD));
}

/* An inline retpoline has a call and a loop in what looks like a jump.  */
static unsigned
count_instructions (rtx_insn *insn)
{
  attr_type type = get_attr_type (insn);
  bool retpoline
      = cfun->machine->indirect_branch_type == indirect_branch_thunk_inline
        || cfun->machine->function_return_type == indirect_branch_thunk_inline;
  return type == TYPE_STR || type == TYPE_MULTI
                 || (retpoline && !NONJUMP_INSN_P (insn))
             ? UNCOUNTABLE
             : 1;
}

/* As in (unspec_volatile [(const_int 0)] UNSPECV_NOP_ENDBR).  */
static bool
padding_p (rtx pattern)
{
  if (GET_CODE (pattern) != UNSPEC_VOLATILE)
    return false;
  int kind = XINT (pattern, 1);
  return kind == UNSPECV_NOP_ENDBR || kind == UNSPECV_PATCHABLE_AREA
         || kind == UNSPECV_NOPS || kind == UNSPECV_ALIGN;
}

/* i386 has its arguments on the stack.  */
static const bridge_hooks bridges = {
  .available_p = [] () -> bool { return TARGET_64BIT; },
  .first_argument_register = DI_REG,
  .ordinary_system_call_p = x86_ordinary_call_p,
  .stub_register = R11_REG,
  .shadow_space = ix86_reg_parm_stack_space,
};

static const arch_hooks hooks = {
  .call_pushes_return_address = true,
  .stack_always_aligned = false,
  .frame_options = "-fno-omit-frame-pointer and -mno-omit-leaf-frame-pointer",
  .syntax = &x86_syntax,
  .system_call_register = AX_REG,
  .describe_options = describe_options,
  .drops_section_symbols = HAVE_GAS_SHF_GNU_RETAIN, /* Both came in 2.36.  */
  .why_no_record = why_no_record,
  .require_record = require_record,
  .restore_options = restore_options,
  .pushes_static_chain_p = pushes_static_chain_p,
  .drops_unused_frames = true,
  .may_drop_frame_p = may_drop_frame_p,
  .fills_empty_function_p = fills_empty_function_p,
  .hoistable_p = hoistable_p,
  .prepare_tail_jump = prepare_tail_jump,
  .emit_teardown = emit_teardown,
  .omits_restore_notes = true,
  .count_instructions = count_instructions,
  .padding_p = padding_p,
  .stack_check_p = stack_check_p,
  .hides_unframed_code_p = profiles_before_setup_p,
  .bridges = &bridges,
};

const arch_hooks *const arch = &hooks;

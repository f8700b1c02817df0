/* Which calls go through a bridge.

   A bridge keeps every register, but it moves the stack pointer, and it is the
   callee's caller.  Neither may make a difference.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plan/bridging.h"

#include "arch/arch.h"
#include "plan/exemption.h"
#include "rtl/asm-operands.h"

/* With a space, like GCC's own, so that no source can spell it.  */
static const char freestanding_mark[] = "fpenforce freestanding";

/* flag_hosted belongs to the C family, and the other compilers lack it.  */
void
mark_freestanding_functions ()
{
  bool freestanding = false;
  for (unsigned i = 0; i < save_decoded_options_count; i++)
    if (save_decoded_options[i].opt_index == OPT_ffreestanding)
      freestanding = save_decoded_options[i].value;
    else if (save_decoded_options[i].opt_index == OPT_fhosted)
      freestanding = !save_decoded_options[i].value;

  cgraph_node *node;
  if (freestanding)
    FOR_EACH_DEFINED_FUNCTION (node)
      DECL_ATTRIBUTES (node->decl)
          = tree_cons (get_identifier (freestanding_mark), NULL_TREE,
                       DECL_ATTRIBUTES (node->decl));
}

static const char *
name_of (rtx symbol)
{
  return targetm.strip_name_encoding (XSTR (symbol, 0));
}

/* GCC's own calls into libgcc have no declaration.  */
static tree
function_of (rtx symbol)
{
  tree decl = SYMBOL_REF_DECL (symbol);
  return decl && TREE_CODE (decl) == FUNCTION_DECL ? decl : NULL_TREE;
}

tree
callee_attributes (rtx callee)
{
  tree function = function_of (callee);
  return function ? TYPE_ATTRIBUTES (TREE_TYPE (function)) : NULL_TREE;
}

/* Whether this compilation gives FUNCTION its code.  */
static bool
compiled_here_p (tree function)
{
  cgraph_node *node = function ? cgraph_node::get (function) : nullptr;
  if (!node || node->ifunc_resolver)
    return false;
  node = node->ultimate_alias_target ();
  return node->in_other_partition
         || (node->definition && !DECL_EXTERNAL (node->decl));
}

static bool
listed_p (rtx callee)
{
  return frameless_routine_p (name_of (callee))
         && !compiled_here_p (function_of (callee))
         && !lookup_attribute (freestanding_mark,
                               DECL_ATTRIBUTES (current_function_decl));
}

static bool
named_p (rtx callee)
{
  return function_named_p (arguments.bridged, name_of (callee),
                           function_of (callee));
}

/* What is compiled here gets a frame of its own, unless it is exempt.  Then it
   may well be one that looks at its caller, so it has to be named.  */
bool
bridge_wanted_p (rtx callee)
{
  tree function = function_of (callee);
  if (compiled_here_p (function))
    return named_p (callee) && find_exemption (function) != CAUSE_NONE;
  return arguments.bridge_all || listed_p (callee) || named_p (callee);
}

/* x86 gives the size of its arguments, with the space that the callee may use
   for its own ends.  Elsewhere they are listed as used.  */
static bool
stack_arguments_p (rtx_insn *call, rtx callee)
{
  int shadow = arch->bridges->shadow_space (function_of (callee));
  for (rtx use = CALL_INSN_FUNCTION_USAGE (call); use; use = XEXP (use, 1))
    if (GET_CODE (XEXP (use, 0)) == USE && MEM_P (XEXP (XEXP (use, 0), 0))
        && shadow == 0)
      return true;
  rtx size = XEXP (get_call_rtx_from (call), 1);
  return !CONST_INT_P (size) || INTVAL (size) > shadow;
}

static bool
unusual_convention_p (rtx callee)
{
  for (const char *name :
       { "no_caller_saved_registers", "no_callee_saved_registers",
         "preserve_none", "indirect_return" })
    if (lookup_attribute (name, callee_attributes (callee)))
      return true;
  return false;
}

static bool
needs_true_caller_p (rtx_insn *call, rtx callee)
{
  if (strcmp (name_of (callee), "syscall") == 0)
    return !register_always_p (arch->bridges->first_argument_register, call,
                               arch->bridges->ordinary_system_call_p);
  return find_reg_note (call, REG_SETJMP, NULL_RTX)
         || inspects_caller_p (name_of (callee));
}

/* A tail call through a bridge leaves a frame behind, so a loop of them would
   overflow the stack.  A routine that the user names is taken to return.  */
static bool
may_loop_by_tail_calls_p (rtx_insn *call, rtx callee)
{
  tree function = function_of (callee);
  return SIBLING_CALL_P (call) && function && !listed_p (callee)
         && !(flags_from_decl_or_type (function) & ECF_LEAF)
         && (!named_p (callee) || has_musttail_p ());
}

const char *
why_no_bridge (rtx_insn *call, rtx callee, const function_plan &plan)
{
  if (plan.hands_off || plan.surely_short || plan.obstacle.why != CAUSE_NONE)
    return "the caller is left as it is";
  if (flag_split_stack)
    return "the linker must see the calls of split-stack code";
  if (needs_true_caller_p (call, callee))
    return "the callee may depend on its caller's frame or address";
  if (find_reg_note (call, REG_NORETURN, NULL_RTX))
    return "the callee does not return";
  if (stack_arguments_p (call, callee))
    return "it has arguments on the stack";
  if (unusual_convention_p (callee))
    return "the callee has a calling convention of its own";
  if (may_loop_by_tail_calls_p (call, callee))
    return "it is a tail call, which may have to stay one";
  if (strpbrk (name_of (callee), "\"\\ +-(),"))
    return "the callee's name is no plain symbol";
  return nullptr;
}

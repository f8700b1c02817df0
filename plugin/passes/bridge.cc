/* Call a frameless routine through a function that has a frame.

       memcpy.bridge:  push %rbp;  mov %rsp,%rbp;  call memcpy;  pop %rbp;  ret

   A walk that starts in the routine then loses the bridge, not the caller.

   GCC compiles the bridge, as "static void f (void) { callee (); }" with its
   caller's options, so it has their hardening, CFI and way of calling.  The
   arguments and the result stay in their registers.  It is local, so the
   callee binds as it would have for the caller.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "passes/steps.h"

#include "arch/arch.h"
#include "plan/announce.h"
#include "plan/bridging.h"
#include "plan/exemption.h"

/* Those that have no body yet.  The symbol table keeps them alive.  */
static vec<tree> declared_bridges;

/* Only -fipa-ra has a call say whom it calls, whatever form its address takes.
   It has no other effect on expansion.  */
static bool ipa_ra_forced;

void
start_noting_callees ()
{
  ipa_ra_forced = !flag_ipa_ra;
  flag_ipa_ra = 1;
}

void
stop_noting_callees ()
{
  if (ipa_ra_forced)
    flag_ipa_ra = 0;
  ipa_ra_forced = false;
}

static tree
with_attribute (const char *name, tree value, tree others)
{
  return tree_cons (get_identifier (name), value, others);
}

/* Of all conventions, only these two ask something of a bridge.  */
static tree
bridge_type (rtx callee)
{
  tree type = build_function_type_list (void_type_node, NULL_TREE);
  for (const char *abi : { "ms_abi", "sysv_abi" })
    if (lookup_attribute (abi, callee_attributes (callee)))
      return build_type_attribute_variant (
          type, with_attribute (abi, NULL_TREE, NULL_TREE));
  return type;
}

static tree
declare_function (const char *name, tree type)
{
  tree decl = build_decl (BUILTINS_LOCATION, FUNCTION_DECL,
                          get_identifier (name), type);
  SET_DECL_ASSEMBLER_NAME (decl, DECL_NAME (decl));
  DECL_ARTIFICIAL (decl) = DECL_IGNORED_P (decl) = TREE_USED (decl) = 1;
  return decl;
}

static tree
declare_bridge (const char *name, rtx callee)
{
  char *stand_in_name = concat (name, ".callee", NULL);
  tree stand_in = declare_function (stand_in_name, bridge_type (callee));
  free (stand_in_name);
  DECL_EXTERNAL (stand_in) = TREE_PUBLIC (stand_in) = 1;
  SET_DECL_RTL (stand_in, gen_rtx_MEM (FUNCTION_MODE, callee));

  tree bridge = declare_function (name, bridge_type (callee));
  TREE_STATIC (bridge) = DECL_UNINLINABLE (bridge) = 1;
  DECL_NO_INSTRUMENT_FUNCTION_ENTRY_EXIT (bridge) = 1;
  DECL_NO_LIMIT_STACK (bridge) = 1;
  DECL_FUNCTION_SPECIFIC_TARGET (bridge)
      = DECL_FUNCTION_SPECIFIC_TARGET (current_function_decl);
  DECL_FUNCTION_SPECIFIC_OPTIMIZATION (bridge)
      = DECL_FUNCTION_SPECIFIC_OPTIMIZATION (current_function_decl);

  /* A canary and the clearing of registers would both destroy the result.  */
  tree skip
      = build_tree_list (NULL_TREE, build_string (sizeof "skip", "skip"));
  DECL_ATTRIBUTES (bridge)
      = with_attribute (BRIDGE_MARK, stand_in,
                        with_attribute ("no_stack_protector", NULL_TREE,
                                        with_attribute ("zero_call_used_regs",
                                                        skip, NULL_TREE)));

  cgraph_node::get_create (bridge);
  declared_bridges.safe_push (bridge);
  return bridge;
}

/* Whether FUNCTION is the bridge that declare_bridge would make now.  */
static bool
serves_p (tree function, rtx callee)
{
  tree stand_in = bridged_callee (function);
  return stand_in && rtx_equal_p (XEXP (DECL_RTL (stand_in), 0), callee)
         && TREE_TYPE (function) == bridge_type (callee)
         && target_opts_for_fn (function)
                == target_opts_for_fn (current_function_decl)
         && opts_for_fn (function) == opts_for_fn (current_function_decl);
}

/* NAME.bridge, or NAME.bridge.N if that is taken.  */
static tree
find_bridge (rtx callee)
{
  const char *symbol = targetm.strip_name_encoding (XSTR (callee, 0));
  int length = (int)strcspn (symbol, "@");
  tree bridge = NULL_TREE;
  for (unsigned n = 0; !bridge; n++)
    {
      char *name = n ? xasprintf ("%.*s.bridge.%u", length, symbol, n)
                     : xasprintf ("%.*s.bridge", length, symbol);
      symtab_node *node = symtab_node::get_for_asmname (get_identifier (name));
      if (!node)
        bridge = declare_bridge (name, callee);
      else if (serves_p (node->decl, callee))
        bridge = node->decl;
      free (name);
    }
  return bridge;
}

static void
redirect_call (rtx_insn *call, tree bridge)
{
  rtx *address = &XEXP (XEXP (get_call_rtx_from (call), 0), 0);
  rtx symbol = XEXP (DECL_RTL (bridge), 0);
  if (validate_change (call, address, symbol, false))
    return;

  /* As in the large code model.  */
  start_sequence ();
  rtx reg = force_reg (word_mode, convert_to_mode (word_mode, symbol, true));
  rtx_insn *load = get_insns ();
  end_sequence ();
  emit_insn_before (load, call);
  validate_change (call, address, reg, false);
}

void
bridge_calls (const function_plan &plan)
{
  bool changed = false;
  FOR_EACH_INSN (insn)
    {
      rtx note = CALL_P (insn) ? find_reg_note (insn, REG_CALL_DECL, NULL_RTX)
                               : NULL_RTX;
      rtx callee = note ? XEXP (note, 0) : NULL_RTX;
      if (!callee || !SYMBOL_REF_P (callee) || !bridge_wanted_p (callee))
        continue;
      if (const char *reason = why_no_bridge (insn, callee, plan))
        {
          announce_unbridged (insn, callee, reason);
          continue;
        }

      /* The bridge may use registers that the callee is known to keep.  */
      remove_note (insn, note);
      redirect_call (insn, find_bridge (callee));
      changed = true;
    }

  /* The loads of the callees' addresses.  */
  if (changed)
    delete_trivially_dead_insns (get_insns (), max_reg_num ());
}

void
protect_registers ()
{
  /* Leave the allocator only what a PLT stub may use too.  */
  FOR_EACH_INSN (insn)
    for (unsigned regno = 0; CALL_P (insn) && regno < FIRST_PSEUDO_REGISTER;
         regno++)
      if (TEST_HARD_REG_BIT (reg_class_contents[GENERAL_REGS], regno)
          && crtl->abi->clobbers_full_reg_p (regno) && !fixed_regs[regno]
          && regno != arch->bridges->stub_register)
        {
          use_reg (&CALL_INSN_FUNCTION_USAGE (insn),
                   gen_rtx_REG (word_mode, regno));
          df_insn_rescan (insn);
        }

  /* Nor may the epilogue take the two that hold a result.  */
  crtl->return_rtx = gen_rtx_REG (TImode, 0);
  df_update_exit_block_uses ();
}

static void
define_bridge (tree bridge)
{
  DECL_RESULT (bridge)
      = build_decl (BUILTINS_LOCATION, RESULT_DECL, NULL_TREE, void_type_node);
  DECL_CONTEXT (DECL_RESULT (bridge)) = bridge;
  /* --gc-sections can then drop it with its last caller.  */
  resolve_unique_section (bridge, 0, true);

  tree finished = current_function_decl;
  push_cfun (nullptr);
  basic_block body = init_lowered_empty_function (
      bridge, true, profile_count::uninitialized ());
  gimple_stmt_iterator at = gsi_start_bb (body);
  gsi_insert_after (&at, gimple_build_call (bridged_callee (bridge), 0),
                    GSI_NEW_STMT);
  gsi_insert_after (&at, gimple_build_return (NULL_TREE), GSI_NEW_STMT);

  /* No tail call is to be made of it, and nothing instrumented.  */
  cfun->pass_startwith = const_cast<char *> ("expand");
  cgraph_node::add_new_function (bridge, true);
  set_cfun (nullptr);
  current_function_decl = NULL_TREE;
  pop_cfun ();
  gcc_assert (current_function_decl == finished);
}

void
define_bridges ()
{
  for (tree bridge : declared_bridges)
    if (TREE_SYMBOL_REFERENCED (DECL_ASSEMBLER_NAME (bridge)))
      define_bridge (bridge);
  declared_bridges.truncate (0);
}

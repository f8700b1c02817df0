/* Have an LTO link say so if it lacks the plugin.

   With -flto the code is generated at the link, and GCC does not carry
   -fplugin there.  It does carry top-level asm.  So the compile step adds one
   that makes the assembler complain, and wherever the plugin sees code
   generated, it empties that asm again.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "passes/steps.h"

#include "arch/arch.h"

#define GUARD_START ".ifndef .Lfpenforce_"
#define GUARD(directive)                                                      \
  GUARD_START directive                                                       \
      "\n"                                                                    \
      ".set .Lfpenforce_" directive ", 1\n"                                   \
      "." directive                                                           \
      " \"fpenforce: this LTO link lacks the plugin, so frames "              \
      "are neither enforced nor checked; add -fplugin=fpenforce.so to the "   \
      "link "                                                                 \
      "line, or link with fpenforce-gcc\"\n"                                  \
      ".endif"

/* An LTO object hands its assembler options on to the link.  */
static bool
assembler_warnings_fatal_p ()
{
  const char *options = getenv ("COLLECT_AS_OPTIONS");
  return options && strstr (options, "-fatal-warnings");
}

/* The guard is one more section.  If that has a symbol, the link copies it,
   without its name, along with the debug info.  */
static bool
spoils_audit_p ()
{
  return arguments.warn && debug_info_level > DINFO_LEVEL_NONE
         && !arch->drops_section_symbols;
}

static bool
defines_function_p ()
{
  cgraph_node *node;
  FOR_EACH_DEFINED_FUNCTION (node)
    if (!DECL_EXTERNAL (node->decl))
      return true;
  return false;
}

static void
add_top_level_asm (const char *text)
{
  symtab->finalize_toplevel_asm (build_string (strlen (text) + 1, text));
}

void
add_lto_guard ()
{
  if (!defines_function_p () || build_probe_p (main_input_filename))
    return;

  bool silent = arguments.quiet || inhibit_warnings;
  bool would_harm = !silent && !arguments.error
                    && (assembler_warnings_fatal_p () || spoils_audit_p ());
  if (arguments.error)
    add_top_level_asm (GUARD ("error"));
  else if (!silent && !would_harm)
    add_top_level_asm (GUARD ("warning"));

  if (would_harm || (arguments.verbose && !flag_fat_lto_objects))
    inform (UNKNOWN_LOCATION,
            "fpenforce: with %<-flto%>, the plugin must also be on the link "
            "line, or nothing is enforced or checked");
}

void
remove_lto_guards ()
{
  for (asm_node *node = symtab->first_asm_symbol (); node;
       node = next_asm_node (node))
    if (TREE_CODE (node->asm_str) == STRING_CST
        && strncmp (TREE_STRING_POINTER (node->asm_str), GUARD_START,
                    strlen (GUARD_START))
               == 0)
      node->asm_str = build_string (1, "");
}

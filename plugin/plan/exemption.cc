/* Which functions are deliberately left alone.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plan/exemption.h"

const char *
symbol_name (tree function)
{
  return targetm.strip_name_encoding (
      IDENTIFIER_POINTER (DECL_ASSEMBLER_NAME (function)));
}

/* A clone, such as f.part.0, also goes by the names of its original.  */
bool
function_named_p (const globs &globs, const char *symbol, tree function)
{
  if (globs.count == 0)
    return false;

  tree source_name = function ? DECL_NAME (DECL_ORIGIN (function)) : NULL_TREE;
  char *original = xstrndup (symbol, strcspn (symbol, "."));
  char *qualified = cplus_demangle_v3 (original, 0);

  bool named
      = globs_match_p (&globs, symbol) || globs_match_p (&globs, original)
        || globs_match_p (&globs, qualified)
        || (source_name
            && globs_match_p (&globs, IDENTIFIER_POINTER (source_name)));
  free (qualified);
  free (original);
  return named;
}

tree
bridged_callee (tree function)
{
  tree mark = lookup_attribute (BRIDGE_MARK, DECL_ATTRIBUTES (function));
  return mark ? TREE_VALUE (mark) : NULL_TREE;
}

/* Update *OMITS from OPTIONS, one argument of an optimize attribute.  */
static void
read_optimize_string (const char *options, bool *omits)
{
  static const char option[] = "omit-frame-pointer";
  for (const char *at = options; (at = strstr (at, option)); at++)
    *omits = at - options < 3 || strncmp (at - 3, "no-", 3) != 0;
}

/* Go by the attribute's words, not by the options that result: on GCC 11,
   any optimize attribute resets the frame pointer flags.  A pragma leaves
   the same attribute.  */
static bool
asks_to_omit_p (tree attributes)
{
  bool omits = false;
  for (tree attribute = lookup_attribute ("optimize", attributes); attribute;
       attribute = lookup_attribute ("optimize", TREE_CHAIN (attribute)))
    for (tree arg = TREE_VALUE (attribute); arg; arg = TREE_CHAIN (arg))
      if (TREE_CODE (TREE_VALUE (arg)) == STRING_CST)
        read_optimize_string (TREE_STRING_POINTER (TREE_VALUE (arg)), &omits);
  return omits;
}

cause
find_exemption (tree function)
{
  tree attributes = DECL_ATTRIBUTES (function);
  if (lookup_attribute ("naked", attributes))
    return CAUSE_NAKED;
  if (lookup_attribute ("ms_hook_prologue", attributes))
    return CAUSE_MS_HOOK_PROLOGUE;
  if (asks_to_omit_p (attributes))
    return CAUSE_OMIT_ATTRIBUTE;
  bool excluded = !bridged_callee (function)
                  && function_named_p (arguments.excluded,
                                       symbol_name (function), function);
  return excluded ? CAUSE_EXCLUDED : CAUSE_NONE;
}

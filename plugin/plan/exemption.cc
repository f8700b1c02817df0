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
static bool
excluded_p (tree function)
{
  if (arguments.exclude_count == 0)
    return false;

  const char *symbol = symbol_name (function);
  tree source_name = DECL_NAME (DECL_ORIGIN (function));
  char *original = xstrndup (symbol, strcspn (symbol, "."));
  char *qualified = cplus_demangle_v3 (original, 0);

  bool excluded
      = name_excluded_p (symbol) || name_excluded_p (original)
        || (source_name && name_excluded_p (IDENTIFIER_POINTER (source_name)))
        || (qualified && name_excluded_p (qualified));
  free (qualified);
  free (original);
  return excluded;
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
  return excluded_p (function) ? CAUSE_EXCLUDED : CAUSE_NONE;
}

/* The functions at which a stack has nothing more to tell.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "stacks/roots.h"

#include <fnmatch.h>

static const char *const anywhere[] = { "main",
                                        "_dl_start",
                                        "make_fcontext",
                                        "_dl_start_user",
                                        "runtime.goexit*",
                                        "runtime.mstart*",
                                        "runtime.rt0_go*",
                                        NULL };

/* Those of glibc and musl, which a program may well use for its own.  */
static const char *const in_c_library[] = { "*libc_start_*main*",
                                            "start_thread",
                                            "start",
                                            "start_c11",
                                            "__clone",
                                            "__clone3",
                                            "clone3",
                                            "__start_context",
                                            "__startcontext",
                                            NULL };

static bool
has_name (const struct function *function, const char *const *globs)
{
  for (; function && *globs; globs++)
    for (size_t i = 0; i < function->name_count; i++)
      if (fnmatch (*globs, function->names[i].name, 0) == 0)
        return true;
  return false;
}

static const struct function *
function_named (const struct image *image, const char *name)
{
  size_t length = strlen (name);
  for (size_t i = 0; i < image->binary.symbols.count; i++)
    {
      const struct symbol *symbol = &image->binary.symbols.items[i];
      if (strncmp (symbol->name, name, length) == 0
          && strchr ("@", symbol->name[length]))
        return function_at (&image->functions, symbol->address);
    }
  return NULL;
}

/* Take the next function that CALLER calls directly from offset *AT on.  */
static const struct function *
next_callee (const struct image *image, const struct function *caller,
             uint64_t *at)
{
  const struct function *callee = NULL;
  for (struct insn insn; caller && !callee && *at < caller->size;
       *at += insn.length)
    {
      function_decode (&image->binary, caller, *at, &insn);
      if (insn.flow == FLOW_CALL)
        callee = function_at (&image->functions, insn.target);
    }
  return callee;
}

static const struct function *
last_callee (const struct image *image, const struct function *caller)
{
  const struct function *last = NULL, *callee;
  for (uint64_t at = 0; (callee = next_callee (image, caller, &at));)
    last = callee;
  return last;
}

static bool
calls (const struct image *image, const struct function *caller,
       const struct function *wanted)
{
  const struct function *callee;
  for (uint64_t at = 0; wanted && (callee = next_callee (image, caller, &at));)
    if (callee == wanted)
      return true;
  return false;
}

/* In glibc, only the caller of main and that of a thread's function call
   _setjmp.  A static program may not even have that name; there the entry
   point calls a function that calls the caller of main.  */
static bool
is_nameless_root (const struct image *image, const struct function *function)
{
  if (function_named (image, "__libc_start_main"))
    return calls (image, function, function_named (image, "_setjmp"));
  if (image->binary.symbols.count)
    return false;

  const struct function *start = last_callee (
      image, function_at (&image->functions, image->binary.header.e_entry));
  return function == start || calls (image, start, function);
}

bool
is_root (const struct image *image, const struct function *function)
{
  if (function->name_count == 0)
    return function->settled != CAUSE_PLT
           && is_nameless_root (image, function);
  return has_name (function, anywhere)
         || (has_name (function, in_c_library)
             && function_named (image, "__libc_start_main"));
}

bool
has_null_frame_pointer (struct location location, struct unwind_rule rule)
{
  if (rule.kind != UNWIND_CLOBBERED || rule.callers_fp.where != SLOT_UNKNOWN)
    return false;
  const struct binary *binary = &location.image->binary;
  const struct function *function = location.function;
  bool is_null = false;
  struct insn insn;
  for (uint64_t at = 0; function->address + at < location.address;
       at += insn.length)
    {
      function_decode (binary, function, at, &insn);
      if (insn.writes & REG_BIT (binary->arch->fp))
        is_null = insn.op == OP_ZERO;
      /* With more paths than one, the last write may not be the last run.  */
      if (insn_jumps (&insn))
        return false;
    }
  return is_null;
}

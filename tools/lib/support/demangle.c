/* C++ and Rust symbols, as people write them.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "support/demangle.h"

#include <setjmp.h>
#include <string.h>

#include "support/alloc.h"

/* From libiberty.  Distributions put its header in different places, and that
   declares allocators whose names ours share.  */
typedef void sink (const char *text, size_t length, void *context);
typedef int demangler (const char *symbol, int options, sink *, void *context);
extern demangler cplus_demangle_v3_callback, rust_demangle_callback;
enum
{
  DMGL_PARAMS = 1,
  DMGL_ANSI = 2
};

/* A short symbol can stand for a name of any length, as it may refer back to
   its own parts.  */
struct name
{
  char text[1 << 14];
  size_t length;
  jmp_buf too_long;
};

static void
append (const char *text, size_t length, void *context)
{
  struct name *name = context;
  if (length >= sizeof name->text - name->length)
    longjmp (name->too_long, 1);
  memcpy (name->text + name->length, text, length);
  name->length += length;
  name->text[name->length] = '\0';
}

static int
try_demangler (demangler *run, const char *symbol, struct name *name)
{
  name->length = 0;
  if (setjmp (name->too_long))
    return 0;
  return run (symbol, DMGL_PARAMS | DMGL_ANSI, append, name) && name->length;
}

char *
demangle (const char *symbol)
{
  size_t length = strcspn (symbol, "@");
  char *unversioned = xstrdup (symbol);
  unversioned[length] = '\0';
  /* Rust's older symbols are also valid for C++.  */
  struct name name;
  int known
      = try_demangler (rust_demangle_callback, unversioned, &name)
        || try_demangler (cplus_demangle_v3_callback, unversioned, &name);
  free (unversioned);
  return known ? xasprintf ("%s%s", name.text, symbol + length)
               : xstrdup (symbol);
}

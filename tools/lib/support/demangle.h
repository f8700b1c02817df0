/* C++ and Rust symbols, as people write them.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_SUPPORT_DEMANGLE_H
#define FPENFORCE_SUPPORT_DEMANGLE_H

/* SYMBOL demangled, or else as it is.  The caller frees it.  */
char *demangle (const char *symbol);

#endif

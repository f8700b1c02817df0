/* Load an ELF file, or say what is wrong with it.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_ELF_LOAD_H
#define FPENFORCE_ELF_LOAD_H

#include "elf/binary.h"

enum load_result
{
  LOAD_OK,
  LOAD_FOREIGN,     /* Sound, but not a kind of file that can be checked.  */
  LOAD_LTO,         /* Compiler bytecode only.  */
  LOAD_DEBUG,       /* Debug information only.  */
  LOAD_UNSUPPORTED, /* Code for another architecture.  */
  LOAD_CLOSED,      /* It may hold code, in a form that is not read.  */
  LOAD_DAMAGED,
  LOAD_UNREADABLE /* It could not be opened, or goes past a limit.  */
};

/* Load BINARY, of which ELF and what comes before it are set, and the rest
   zero. Release it whatever the result.  */
enum load_result binary_load (struct binary *binary, const char *debug_dir);
void binary_release (struct binary *binary);

#endif

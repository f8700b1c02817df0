/* Find a binary's debug information on this machine, or in a package.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_ELF_DEBUG_H
#define FPENFORCE_ELF_DEBUG_H

#include "elf/binary.h"

/* libdwfl finds a debug file by build ID or debug link, makes sure that it
   belongs, and also unpacks MiniDebugInfo.  The module is null if it cannot
   read BINARY.  The caller ends the session with dwfl_end.  */
struct debug_session debug_open (const struct binary *binary);

/* Is ELF one that has only debug information for another?  */
bool debug_is_separate_file (Elf *elf);

#endif

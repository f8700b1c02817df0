/* Where the jumps and unwind entries of an object file will point.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_ELF_RELOCATIONS_H
#define FPENFORCE_ELF_RELOCATIONS_H

#include "elf/binary.h"

/* Fill the relocations of BINARY, or set its problem.  */
bool relocations_read (struct binary *binary);

#endif

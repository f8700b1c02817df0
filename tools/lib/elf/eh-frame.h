/* The extents of functions, from .eh_frame, which survives stripping.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_ELF_EH_FRAME_H
#define FPENFORCE_ELF_EH_FRAME_H

#include "elf/binary.h"

/* Fill the unwind entries of BINARY, or set its problem.  */
bool eh_frame_read (struct binary *binary);

#endif

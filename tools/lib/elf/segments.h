/* Rebuild the section headers of a file that has only program headers.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_ELF_SEGMENTS_H
#define FPENFORCE_ELF_SEGMENTS_H

#include "elf/binary.h"

/* Make the ELF of BINARY a copy that has the sections which code is found by,
   or set its problem.  Each executable segment becomes a .text.  */
bool segments_rebuild_sections (struct binary *binary);

#endif

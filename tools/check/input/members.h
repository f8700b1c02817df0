/* Visit the members of a static library.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_INPUT_MEMBERS_H
#define FPENFORCE_INPUT_MEMBERS_H

#include "input/source.h"

/* Visit ELF, or if it is an archive, each member.  FD is its file, or -1.  */
void members_visit (struct scan *scan, struct source source, int fd, Elf *elf);

/* Count the archive at SOURCE itself, or refuse it, by what has become of the
   counts since BEFORE.  */
void members_conclude (struct scan *scan, struct source source,
                       struct scan_counts before);

#endif

/* The vDSOs of the running kernel.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_PERF_VDSO_H
#define FPENFORCE_PERF_VDSO_H

#include <libelf.h>

/* The one that a process of ELF_CLASS gets, or null if it cannot be had.  */
Elf *vdso_open (int elf_class);

#endif

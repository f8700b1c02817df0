/* The table of targets.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_ARCH_TARGETS_H
#define FPENFORCE_ARCH_TARGETS_H

#include "arch/arch.h"

extern const struct arch arch_x86_64, arch_x32, arch_i386, arch_aarch64,
    arch_riscv64;

/* The target of little-endian ELF files of this kind, or null.  */
const struct arch *arch_for_elf (unsigned machine, unsigned elf_class);

#endif

/* The table of targets.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "arch/targets.h"

const struct arch *
arch_for_elf (unsigned machine, unsigned elf_class)
{
  static const struct arch *const targets[] = {
    &arch_x86_64, &arch_x32, &arch_i386, &arch_aarch64, &arch_riscv64, NULL,
  };
  const struct arch *const *target = targets;
  while (*target
         && ((*target)->elf_machine != machine
             || (*target)->elf_class != elf_class))
    target++;
  return *target;
}

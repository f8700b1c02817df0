/* What a target uses where it has nothing of its own.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "arch/arch.h"

#include <inttypes.h>
#include <stdio.h>

#include "support/bytes.h"

void
arch_spell_encoding (const uint8_t *code, size_t size, uint64_t address,
                     char *text, size_t text_size)
{
  (void)address;
  size = size < 4 ? size : 4;
  snprintf (text, text_size, ".inst 0x%0*" PRIx64, 2 * (int)size,
            read_unsigned (code, size));
}

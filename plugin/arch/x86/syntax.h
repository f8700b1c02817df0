/* What the files that read x86 assembly share.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_X86_SYNTAX_H
#define FPENFORCE_X86_SYNTAX_H

#include "asm/syntax.h"

/* The bits of asm_mode's prefixes.  */
enum
{
  PREFIX_PLAIN = 1,
  PREFIX_LOCK = 2,
  PREFIX_SIZE = 4 /* It may change how long the next instruction is.  */
};

/* Whether MNEMONIC goes on to the next instruction, and uses the stack and
   frame registers only if its operands name them.  */
bool x86_plain_mnemonic_p (struct span mnemonic);

size_t x86_read_bytes (struct asm_mode *, const uint8_t *bytes, size_t size,
                       struct action *);

#endif

/* From GCC's template to the text that the assembler will get.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_ASM_TEMPLATE_H
#define FPENFORCE_ASM_TEMPLATE_H

#include "asm/reader.h"
#include "asm/words.h"

/* What is not known until the asm is printed stays in the text, as a mark.  */
#define OPERAND_MARK '\1' /* For the "%" of "%0" or "%k0".  */
#define UNIQUE_MARK '\2'  /* For "%=", which is some number.  */
#define ALIEN_MARK '\3'   /* For a "%" that the reader does not know.  */

/* The text of SOURCE with one dialect chosen and its integers filled in.  The
   caller frees it.  */
char *template_expand (const struct asm_source *source);

/* The number of the operand whose mark is at MARK.  Set *END past it.  */
int template_operand (const char *mark, const char **end);

/* Write TEXT, from an expansion, as its author would recognize it.  */
void template_quote (struct span text, char *quote, size_t size);

#endif

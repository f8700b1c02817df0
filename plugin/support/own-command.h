/* The compiler's command line, for code that fits any version of GCC.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_OWN_COMMAND_H
#define FPENFORCE_OWN_COMMAND_H

#include <stdbool.h>

/* Whether WANTED_P holds for some word, which follows -o if OUTPUT.  If the
   command line cannot be had, return OTHERWISE.  */
bool command_has_word_p (bool (*wanted_p) (const char *word, bool output),
                         bool otherwise);

#endif

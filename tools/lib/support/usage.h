/* What the commands' option parsers have in common.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_SUPPORT_USAGE_H
#define FPENFORCE_SUPPORT_USAGE_H

#include "support/message.h"

enum
{
  FIRST_LONG_OPTION = 256 /* For those without a letter.  */
};

_Noreturn void usage_print (const char *help);
_Noreturn void usage_print_version (void);

/* OPTION is the ':' or '?' that getopt has returned, and WORD the last one
   that it has finished with.  */
_Noreturn void usage_refuse (int option, const char *word);

#endif

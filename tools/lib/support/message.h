/* What goes to the terminal: diagnostics, progress and untrusted names.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_MESSAGE_H
#define FPENFORCE_MESSAGE_H

#include <stddef.h>
#include <stdio.h>

/* What messages start with.  Each command defines it.  */
extern const char program_name[];

enum exit_status
{
  EXIT_CLEAN,
  EXIT_VIOLATIONS,
  EXIT_TROUBLE
};

/* Write TEXT with control characters and stray bytes spelled as \xNN.  */
void print_escaped (FILE *out, const char *text);

/* One line on standard error, escaped likewise.  */
void complain (const char *format, ...)
    __attribute__ ((format (printf, 1, 2)));
_Noreturn void fatal (const char *format, ...)
    __attribute__ ((format (printf, 1, 2)));

_Noreturn void out_of_memory (void);

/* Show how far a long run has come, if standard error is a terminal.  It may
   be called often: the line changes only a few times a second.  */
void progress_show (const char *format, ...)
    __attribute__ ((format (printf, 1, 2)));
/* Take that line away, before anything else is printed.  */
void progress_clear (void);
/* Leave that line to the parent process.  */
void progress_forget (void);

/* The ending of a noun that follows COUNT.  */
static inline const char *
plural (size_t count)
{
  return count == 1 ? "" : "s";
}

#endif

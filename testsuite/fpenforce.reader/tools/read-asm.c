/* read-asm TARGET <TABLE: each row again, with the verdict of the asm reader.

   A row is a verdict, options and the text, between tabs.  In the text, "\n"
   is a new line, and "\f" starts another asm in the same unit.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#define _GNU_SOURCE
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "asm/objections.h"
#include "asm/reader.h"

/* What the option "template" gives an asm.  */
static const struct asm_operand operands[] = {
  { .kind = OPERAND_VALUE, .size = 4 },
  { .kind = OPERAND_MEMORY, .size = 4, .any_offset = true },
  { .kind = OPERAND_LOCAL, .size = 4, .any_offset = true },
  { .kind = OPERAND_STACK, .size = 8 },
  { .kind = OPERAND_INTEGER, .size = 4, .value = 29 },
  { .kind = OPERAND_INTEGER, .size = 1, .value = 0xc3 },
  { .kind = OPERAND_VALUE, .size = 2, .beside_number = true },
  { .kind = OPERAND_LABEL },
};

/* "number=N" is what the system call's register holds, and "value=N" what
   operand 0 does.  */
static bool
always_p (const struct asm_source *source, int operand,
          bool (*ordinary_p) (long long))
{
  const char *option = strstr (
      source->insn, operand == NUMBER_REGISTER ? "number=" : "value=");
  return operand <= 0 && option
         && ordinary_p (strtoll (strchr (option, '=') + 1, NULL, 0));
}

static void
print_verdict (const struct asm_traits *traits)
{
  static const char *const names[][2] = {
    { NOT_UNDERSTOOD, "unclear" }, { IS_MACRO, "macro" },
    { NAMES_FRAME, "register" },   { LEAVES, "leaves" },
    { ENTERS, "enters" },          { READS_STACK, "stack" },
    { UNBALANCED, "unbalanced" },  { SHIFTS_OPERAND, "local" },
    { LIMITS_OFFSET, "offset" },   { STACK_SYSTEM_CALL, "syscall" },
    { STACK_CFI, "cfi" },          { CHANGES_SIGNING, "signing" },
    { LEFT_OPEN, "open" },
  };
  if (!traits->objection)
    fputs (!traits->has_code            ? "ok,empty"
           : traits->needs_alignment    ? "ok,calls"
           : traits->writes_below_stack ? "ok,pushes"
           : traits->falls_through      ? "ok"
                                        : "ok,stops",
           stdout);
  for (size_t i = 0; i < sizeof names / sizeof *names; i++)
    if (traits->objection && strcmp (traits->objection, names[i][0]) == 0)
      fputs (names[i][1], stdout);
}

static void
unescape (char *text)
{
  char *to = text;
  for (const char *from = text; *from && *from != '\n'; from++)
    if (from[0] == '\\' && (from[1] == 'n' || from[1] == 'f'))
      *to++ = *++from == 'n' ? '\n' : '\f';
    else
      *to++ = *from;
  *to = '\0';
}

static void
read_row (const struct asm_syntax *syntax, const char *row)
{
  char *copy = strdup (row), *text = copy;
  char *options = strsep (&text, "\t");
  if (!text)
    exit (2);
  struct asm_source source = {
    .syntax = syntax,
    .is_template = strstr (options, "template"),
    .operands = operands,
    .operand_count = sizeof operands / sizeof *operands,
    .always_p = strstr (options, "no-linux") ? NULL : always_p,
    .insn = options,
    .section = ".text.own",
    .word_size = strstr (options, "i386") ? 4 : 8,
    .intel = strstr (options, "intel"),
    .clobbers_link_register = strstr (options, "clobbers-link"),
    .shadow_stack = strstr (options, "shadow"),
    .signs_return = strstr (options, "signs"),
  };

  struct asm_traits traits = { 0 };
  unescape (text);
  asm_note_callee ("called");
  while ((source.text = strsep (&text, "\f")))
    traits = asm_read (&source);
  asm_forget_unit ();
  print_verdict (&traits);
  free (copy);
}

int
main (int argc, char **argv)
{
  if (argc != 2)
    return 2;
  const struct asm_syntax *syntax = strcmp (argv[1], "x86") == 0 ? &x86_syntax
                                    : strcmp (argv[1], "riscv") == 0
                                        ? &riscv_syntax
                                        : &aarch64_syntax;
  char *line = NULL;
  for (size_t room = 0; getline (&line, &room, stdin) > 0;)
    {
      const char *rest = *line == '#' ? NULL : strchr (line, '\t');
      if (rest)
        read_row (syntax, rest + 1);
      fputs (rest ? rest : line, stdout);
    }
  free (line);
  return 0;
}

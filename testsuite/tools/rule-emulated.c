/* Judge fpenforce_lost_caller_aarch64 at each instruction of a program.
   SPDX-License-Identifier: GPL-3.0-or-later

   Usage: rule-emulated PROGRAM <LOG

   PROGRAM is static, and LOG is what qemu-aarch64 writes with -d cpu,nochain
   and one instruction to a block.  The totals are those of rule-stepper.c.  */

#include <elf.h>
#include <err.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "fpenforce-floor.h"

enum
{
  MOST_CODE = 1 << 24,
  MOST_CALLS = 1 << 16
};

struct state
{
  uint64_t pc, fp, lr, sp;
};

static unsigned char text[MOST_CODE];
static uint64_t text_start, text_size;

/* The state at the first instruction of each function that is running.  */
static struct state calls[MOST_CALLS];
static size_t depth;

static void
load_text (const char *name)
{
  FILE *file = fopen (name, "rb");
  Elf64_Ehdr header;
  Elf64_Phdr segment = { 0 };
  bool good = file && fread (&header, sizeof header, 1, file) == 1
              && fseek (file, (long)header.e_phoff, SEEK_SET) == 0;
  while (good && !(segment.p_type == PT_LOAD && segment.p_flags & PF_X))
    good = fread (&segment, sizeof segment, 1, file) == 1;
  if (!good || segment.p_filesz > sizeof text
      || fseek (file, (long)segment.p_offset, SEEK_SET) != 0
      || fread (text, segment.p_filesz, 1, file) != 1)
    errx (1, "cannot read the code of %s", name);
  text_start = segment.p_vaddr;
  text_size = segment.p_filesz;
  fclose (file);
}

static int
read_text (void *to, size_t size, uint64_t address, void *context)
{
  (void)context;
  if (address - text_start > text_size - size)
    return -1;
  memcpy (to, text + (address - text_start), size);
  return 0;
}

static bool
take (const char *line, const char *label, uint64_t *value)
{
  const char *found = strstr (line, label);
  if (found)
    *value = strtoull (found + strlen (label), NULL, 16);
  return found;
}

static bool
read_state (struct state *state)
{
  char line[256];
  while (fgets (line, sizeof line, stdin))
    {
      take (line, " PC=", &state->pc);
      take (line, "X29=", &state->fp);
      take (line, "X30=", &state->lr);
      if (take (line, " SP=", &state->sp))
        return true;
    }
  return false;
}

/* Calls are told by their effect: the link register gets the address after
   the last instruction, and control goes elsewhere.  */
static void
follow_calls (struct state last, struct state now)
{
  /* longjmp also ends the call that was made from where it lands.  */
  if (depth > 0 && now.sp > calls[depth - 1].sp)
    while (depth > 0 && now.sp >= calls[depth - 1].sp)
      depth--;
  else if (depth > 0 && now.sp == calls[depth - 1].sp
           && now.pc == calls[depth - 1].lr)
    depth--;
  else if (now.lr == last.pc + 4 && now.pc != now.lr && depth < MOST_CALLS)
    calls[depth++] = now;
}

int
main (int argc, char **argv)
{
  if (argc != 2)
    errx (2, "usage: rule-emulated PROGRAM <LOG");
  load_text (argv[1]);

  unsigned long judged = 0, plain = 0, ruled = 0, added_falsely = 0;
  for (struct state last = { 0 }, now = { 0 }; read_state (&now); last = now)
    {
      follow_calls (last, now);
      if (depth == 0)
        continue;
      bool framed = now.fp != calls[depth - 1].fp;
      uint64_t added
          = fpenforce_lost_caller_aarch64 (now.pc, now.lr, read_text, NULL);
      bool right = added == (framed ? 0 : calls[depth - 1].lr);
      judged++;
      plain += framed;
      ruled += right;
      added_falsely += added && !right;
      if (!right)
        printf ("%s %#llx\n", added ? "false" : "lost",
                (unsigned long long)now.pc);
    }
  printf ("judged %lu cut 0 plain %lu ruled %lu false %lu\n", judged, plain,
          ruled, added_falsely);
  return 0;
}

/* fpenforce_lost_caller on made-up processes.  It prints each wrong answer.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <fpenforce-floor.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define BYTES(text) text, sizeof text - 1
#define CALL "\xe8\1\2\3\4"
#define NOP "\x90"
#define RET "\xc3"
#define PADDING "\xcc\xcc\xcc\xcc\xcc\xcc\xcc\xcc"

enum
{
  PC = 0x10000,
  CALLER = 0x20000,
  STALE = 0x30000, /* It follows a call too, which has returned.  */
  SP = 0x40008,
  OUTER_RECORD = 0x50000
};

/* Nothing but these bytes can be read.  */
static const struct situation
{
  const char *name, *code;
  size_t code_size;
  const char *call;
  size_t call_size;
  uint64_t stack[3], fp, caller;
} situations[] = {
#define FRAMELESS(name, code, call, caller)                                   \
  {                                                                           \
    name, BYTES (code), BYTES (call), { CALLER }, OUTER_RECORD, caller        \
  }
  FRAMELESS ("a leaf", NOP RET PADDING, CALL, CALLER),
  FRAMELESS ("a leaf at the end of a mapping", NOP RET, CALL, CALLER),
  FRAMELESS ("code that cannot be read", "", CALL, CALLER),
  FRAMELESS ("a PLT stub", "\xff\x25\1\2\3\4" PADDING, CALL, CALLER),
  FRAMELESS ("an endless loop", "\xeb\xfe" PADDING, CALL, CALLER),
  FRAMELESS ("call *%rax", NOP, "\xff\xd0", CALLER),
  FRAMELESS ("call *8(%rax)", NOP, "\xff\x50\x08", CALLER),
  FRAMELESS ("call *(%rsp)", NOP, "\xff\x14\x24", CALLER),
  FRAMELESS ("call *8(%rsp)", NOP, "\xff\x54\x24\x08", CALLER),
  FRAMELESS ("call *N(%rip)", NOP, "\xff\x15\1\2\3\4", CALLER),
  FRAMELESS ("call *N(,%rax,8)", NOP, "\xff\x14\xc5\1\2\3\4", CALLER),
  FRAMELESS ("a pointer to a function", NOP, RET PADDING, 0),
  FRAMELESS ("a word after a jump", NOP, "\xff\xe0", 0),
  FRAMELESS ("a word inside a call", NOP, "\xff\x15\1\2", 0),
  FRAMELESS ("a word that is no pointer", NOP, "", 0),
#define ABOVE_STALE(name, code, fp, caller)                                   \
  {                                                                           \
    name, BYTES (code PADDING), BYTES (CALL), { STALE, 0, CALLER }, fp,       \
        caller                                                                \
  }
  ABOVE_STALE ("two pops to come", "\x5b\x41\x5c" RET, OUTER_RECORD, CALLER),
  ABOVE_STALE ("add $16,%rsp", "\x48\x83\xc4\x10" RET, OUTER_RECORD, CALLER),
  ABOVE_STALE ("lea 16(%rsp),%rsp", "\x48\x8d\x64\x24\x10" RET, OUTER_RECORD,
               CALLER),
  ABOVE_STALE ("a frame that is left", NOP "\xc9" RET, SP + 8, 0),
  ABOVE_STALE ("a frame that is popped", "\x5b\x5d" RET, SP + 8, 0),
  ABOVE_STALE ("an argument to push", "\x50" CALL "\xc9", SP + 8, 0),
  ABOVE_STALE ("constants to push", "\x6a\1\x68\1\2\3\4\xff\x30\xc9", SP + 8,
               0),
  ABOVE_STALE ("padding that is popped, and made again",
               "\x50" CALL "\x58\x58\x50\x50" CALL, SP + 16, 0),
  ABOVE_STALE ("a call on a stack that is not aligned", CALL, SP + 8, 0),
  ABOVE_STALE ("the frame register at the top", NOP, SP, 0),
};

static int
copy (void *to, size_t size, uint64_t offset, const void *from, size_t limit)
{
  if (offset > limit || size > limit - offset)
    return 0;
  memcpy (to, (const char *)from + offset, size);
  return 1;
}

static int
read_situation (void *to, size_t size, uint64_t address, void *context)
{
  const struct situation *it = context;
  /* A reader that fails may leave anything behind.  */
  memset (to, 0xc3, size);
  return !(copy (to, size, address - PC, it->code, it->code_size)
           || copy (to, size, address - SP, it->stack, sizeof it->stack)
           || copy (to, size, address - CALLER + it->call_size, it->call,
                    it->call_size)
           || copy (to, size, address - STALE + 5, CALL, 5));
}

static int
read_nothing (void *to, size_t size, uint64_t address, void *context)
{
  (void)address;
  (void)context;
  memset (to, 0xc3, size);
  return -1;
}

static int
read_noise (void *to, size_t size, uint64_t address, void *context)
{
  (void)address;
  (void)context;
  for (size_t i = 0; i < size; i++)
    ((unsigned char *)to)[i] = (unsigned char)rand ();
  return rand () % 16 == 0;
}

static int wrong;

static void
expect (const char *name, uint64_t found, uint64_t caller)
{
  if (found != caller)
    wrong = printf ("%s: %#lx, not %#lx\n", name, found, caller);
}

int
main (void)
{
  for (size_t i = 0; i < sizeof situations / sizeof *situations; i++)
    {
      struct situation it = situations[i];
      expect (it.name,
              fpenforce_lost_caller (PC, SP, it.fp, read_situation, &it),
              it.caller);
    }
  expect ("no memory", fpenforce_lost_caller (PC, SP, 0, read_nothing, 0), 0);
  expect ("no memory on AArch64",
          fpenforce_lost_caller_aarch64 (PC, CALLER, read_nothing, 0), 0);

  /* The sanitizers judge these.  */
  for (int i = 0; i < 100000; i++)
    {
      fpenforce_lost_caller (PC, SP, OUTER_RECORD, read_noise, 0);
      fpenforce_lost_caller_aarch64 (PC, CALLER, read_noise, 0);
    }
  return wrong != 0;
}

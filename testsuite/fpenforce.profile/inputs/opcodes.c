/* The floor rule on single instructions.  It prints each wrong answer.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include <fpenforce-floor.h>

#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#define ENDBR "\xf3\x0f\x1e\xfa"
#define PUSH "\x55"
#define MOV "\x48\x89\xe5"
#define RET "\xc3"

enum
{
  NONE,
  TOP = 0x1000,
  SECOND = 0x2000,
  ELSEWHERE = 0x3000
};

static const struct
{
  const char *name, *code;
  uint64_t rbp, caller;
} cases[] = {
  { "the push", PUSH MOV, ELSEWHERE, TOP },
  { "a landing pad at the entry", ENDBR PUSH MOV, ELSEWHERE, TOP },
  { "the mov", MOV, TOP, SECOND },
  { "ret", RET, ELSEWHERE, TOP },
  { "rep ret", "\xf3" RET, ELSEWHERE, TOP },
  { "an empty function", ENDBR RET, ELSEWHERE, TOP },
  { "a push of an argument", PUSH "\x53", ELSEWHERE, NONE },
  { "a mov with no push before it", MOV, ELSEWHERE, NONE },
  { "a landing pad in a body", ENDBR "\x50", ELSEWHERE, NONE },
  { "push %r13", "\x41" PUSH, ELSEWHERE, NONE },
  { "mov %rsp,%r13", "\x49\x89\xe5", TOP, NONE },
  { "pop %rbp", "\x5d", ELSEWHERE, NONE },
  { "leave", "\xc9", ELSEWHERE, NONE },
  { "pause", "\xf3\x90", ELSEWHERE, NONE },
  { "jmp *%rax", "\xff\xe0", ELSEWHERE, NONE },
};

/* The first byte that cannot be read.  */
static unsigned char *limit;

/* Apply the rule to the first PRESENT bytes of case I, claiming SIZE.  */
static int
wrong_p (size_t i, size_t present, size_t size, uint64_t expected)
{
  static const uint64_t stack[2] = { TOP, SECOND };
  memcpy (limit - present, cases[i].code, present);
  if (fpenforce_missing_caller (limit - present, size, stack, cases[i].rbp)
      == expected)
    return 0;
  printf ("wrong for %s, with %zu bytes\n", cases[i].name, size);
  return 1;
}

int
main (void)
{
  size_t page = (size_t)sysconf (_SC_PAGESIZE);
  unsigned char *pages
      = (unsigned char *)mmap (NULL, 2 * page, PROT_READ | PROT_WRITE,
                               MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (pages == MAP_FAILED || mprotect (pages + page, page, PROT_NONE) != 0)
    return 2;
  limit = pages + page;

  int wrong = 0;
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
    {
      size_t length = strlen (cases[i].code);
      wrong |= wrong_p (i, length, length, cases[i].caller);
      /* Code that ends with its mapping, and code that was cut short.  */
      wrong |= wrong_p (i, length, FPENFORCE_FLOOR_CODE_SIZE, cases[i].caller);
      for (size_t size = 0; size < length; size++)
        wrong |= wrong_p (i, size, size, NONE);
    }
  return wrong;
}

/* Page faults as samples: each falls on an instruction of the test's choosing.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#define APART __attribute__ ((noipa))

enum
{
  PAGE = 4096
};

/* Follows a call, so that it is no tail call.  */
#define STAY() __asm__ volatile("")

#define touch(page) (*(volatile char *)(page) = 1)

/* A function without a frame.  */
#define LEAF(name)                                                            \
  APART void name (char *page) { touch (page); }

#define CALLER(name, callee)                                                  \
  APART void name (char *page)                                                \
  {                                                                           \
    callee (page);                                                            \
    STAY ();                                                                  \
  }

/* Two pages that have never been touched.  */
char *fresh (void);

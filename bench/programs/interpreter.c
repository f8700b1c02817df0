/* A bytecode interpreter whose handlers tail-call one another.
   SPDX-License-Identifier: GPL-3.0-or-later

   Each instruction of the guest is a function of a few machine instructions,
   so a frame in each costs more here than in any other kind of program.  It
   counts on -O2 to turn the calls into jumps.  */

#include <stdio.h>
#include <stdlib.h>

typedef long value;

enum
{
  HEAP_CELLS = 4096,
  FRAME_SLOTS = 8,
  MAX_FRAMES = 64,
  MODULUS = 1000003
};

enum opcode
{
  SET,
  MOVE,
  ADD,
  ADD_NUMBER,
  MULTIPLY,
  AND_NUMBER,
  HALVE,
  LOAD,
  STORE,
  JUMP,
  IF_ZERO,
  IF_LESS,
  CALL,
  RETURN,
  STOP
};

/* A and B are slots of the current frame.  A jump goes NUMBER forwards.  */
struct instruction
{
  unsigned char opcode, a, b;
  int number;
};

#define STATE const struct instruction *pc, value *slot, value *heap

typedef value handler (STATE);
static handler *const handlers[STOP + 1];

static inline value
dispatch (STATE)
{
  return handlers[pc->opcode](pc, slot, heap);
}

#define HANDLER(name, effect, distance)                                       \
  static value name (STATE)                                                   \
  {                                                                           \
    effect;                                                                   \
    return dispatch (pc + (distance), slot, heap);                            \
  }
#define A slot[pc->a]
#define B slot[pc->b]

HANDLER (set, A = pc->number, 1)
HANDLER (move, A = B, 1)
HANDLER (add, A += B, 1)
HANDLER (add_number, A += pc->number, 1)
HANDLER (and_number, A = B & pc->number, 1)
HANDLER (halve, A >>= 1, 1)
HANDLER (load, A = heap[(size_t)B % HEAP_CELLS], 1)
HANDLER (store, heap[(size_t)B % HEAP_CELLS] = A, 1)
HANDLER (jump, , pc->number)
HANDLER (if_zero, , A == 0 ? pc->number : 1)
HANDLER (if_less, , A < B ? pc->number : 1)

static __attribute__ ((noinline, cold)) value
wrapped_product (value a, value b)
{
  return (a % MODULUS) * (b % MODULUS);
}

/* The one handler with a slow path.  */
static value
multiply (STATE)
{
  value product;
  if (__builtin_mul_overflow (A, B, &product))
    product = wrapped_product (A, B);
  A = product;
  return dispatch (pc + 1, slot, heap);
}

static const struct instruction *calls[MAX_FRAMES];
static size_t depth;

/* The callee gets B in its slot 0, and its result goes to A.  */
static value
call (STATE)
{
  slot[FRAME_SLOTS] = B;
  calls[depth++] = pc;
  return dispatch (pc + pc->number, slot + FRAME_SLOTS, heap);
}

static value
return_ (STATE)
{
  value result = A;
  pc = calls[--depth];
  slot -= FRAME_SLOTS;
  A = result;
  return dispatch (pc + 1, slot, heap);
}

static value
stop (STATE)
{
  return heap[0] = A;
}

static handler *const handlers[]
    = { set,   move, add,     add_number, multiply, and_number, halve, load,
        store, jump, if_zero, if_less,    call,     return_,    stop };

/* For each number from slot 0 down to 1, count the steps of its Collatz
   sequence, and mix that count into a table and a checksum.  */
static const struct instruction guest[] = {
  { SET, 1, 0, 0 },        { IF_ZERO, 0, 0, 9 },    { CALL, 2, 0, 9 },
  { LOAD, 3, 2, 0 },       { ADD, 3, 0, 0 },        { STORE, 3, 2, 0 },
  { MULTIPLY, 3, 2, 0 },   { ADD, 1, 3, 0 },        { ADD_NUMBER, 0, 0, -1 },
  { JUMP, 0, 0, -8 },      { STOP, 1, 0, 0 },

  { SET, 1, 0, 0 },        { SET, 2, 0, 2 },        { IF_LESS, 0, 2, 10 },
  { AND_NUMBER, 3, 0, 1 }, { IF_ZERO, 3, 0, 5 },    { SET, 4, 0, 3 },
  { MULTIPLY, 4, 0, 0 },   { MOVE, 0, 4, 0 },       { ADD_NUMBER, 0, 0, 1 },
  { HALVE, 0, 0, 0 },      { ADD_NUMBER, 1, 0, 1 }, { JUMP, 0, 0, -9 },
  { RETURN, 1, 0, 0 },
};

int
main (int argc, char **argv)
{
  static value slots[MAX_FRAMES * FRAME_SLOTS], heap[HEAP_CELLS];
  slots[0] = argc > 1 ? strtol (argv[1], NULL, 10) : 1;
  printf ("%ld\n", dispatch (guest, slots, heap));
  return 0;
}

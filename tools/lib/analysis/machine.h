/* What is known of the registers and the stack at one point of a function.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_MACHINE_H
#define FPENFORCE_MACHINE_H

#include "analysis/body.h"

/* An address on the stack.  Whenever the stack pointer moves by an unknown
   amount, its new value becomes a new origin.  */
struct place
{
  uint32_t origin;
  uint32_t offset; /* Modulo 2^32.  */
};

enum stack_origin
{
  NOWHERE,
  ENTRY_SP,
  UNSEEN_SP, /* As an earlier part of the function left it.  */
  FIRST_NEW_ORIGIN
};

/* Where paths meet, the later of these kinds prevails.  */
enum value_kind
{
  VALUE_STACK,    /* The address PLACE.  */
  VALUE_RELOADED, /* The caller's frame register, put back.  */
  VALUE_CALLERS,  /* The caller's frame register, untouched.  */
  VALUE_OTHER
};

struct value
{
  enum value_kind kind;
  struct place place;
};

struct machine
{
  struct place sp;
  struct value fp;
  struct place saved_fp, saved_ra; /* The two words of a record.  */
  /* Where assembly has put the record's address while it borrows the frame
     register.  */
  struct place parked;
  /* One more register is followed: the DRAP register, or a copy of the frame
     register.  */
  struct value copy;
  uint8_t copy_reg;
  bool link_intact; /* The link register holds the return address.  */
};

struct machine machine_at_entry (const struct arch *arch);
/* With the record installed, and an unknown amount below it.  */
struct machine machine_inside_frame (const struct arch *arch);
enum frame_state machine_frame_state (const struct arch *arch,
                                      const struct machine *machine);

struct unwind_rule machine_rule (const struct arch *arch,
                                 const struct machine *machine);

/* Run INSN, which is at INDEX in its body.  */
void machine_step (const struct arch *arch, struct machine *machine,
                   const struct insn *insn, size_t index);

/* Keep in INTO, the state at INDEX, what also holds in FROM.  Return whether
   INTO changed, which it can do only a few times.  */
bool machine_merge (struct machine *into, const struct machine *from,
                    size_t index);

static inline bool
place_equal (struct place a, struct place b)
{
  return a.origin == b.origin && a.offset == b.offset;
}

/* Is the stack as the caller left it?  */
static inline bool
machine_is_flat (const struct machine *machine)
{
  return place_equal (machine->sp, (struct place){ ENTRY_SP, 0 });
}

/* The registers that an instruction must touch to change MACHINE.  */
static inline regset
machine_followed (const struct arch *arch, const struct machine *machine)
{
  return REG_BIT (arch->sp) | REG_BIT (arch->fp) | REG_BIT (arch->link)
         | REG_BIT (machine->copy_reg);
}

#endif

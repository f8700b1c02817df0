/* Telling the floor from the body.

   The floor is what the instruction set forces to run outside the frame:
   the insns that build the record, and those that free the rest of the
   frame once it is gone.  Any other insn there breaks the contract.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_FLOOR_H
#define FPENFORCE_FLOOR_H

#include "rtl/gcc-headers.h"

/* Whether INSN becomes machine code, other than padding.  */
bool emits_code_p (rtx_insn *insn);

/* Whether INSN is a return, a sibling call or a nonlocal goto.  */
bool frame_exit_p (rtx_insn *insn);

/* Whether INSN points the frame register at a new record.  */
bool frame_setup_p (rtx_insn *insn);

/* Whether INSN changes the frame register and stays in the function.  */
bool writes_frame_register_p (rtx_insn *insn);

/* Whether INSN is the prologue's store of REGNO.  */
bool saves_register_p (rtx_insn *insn, unsigned regno);

bool register_p (const_rtx x, unsigned regno);
bool clears_register_p (rtx_insn *insn);

/* Whether INSN signs, authenticates or reloads the return address.  */
bool guards_return_address_p (rtx_insn *insn);

struct register_effects
{
  HARD_REG_SET reads;
  HARD_REG_SET writes;
  HARD_REG_SET scratch_flags; /* Written too, but never to be read.  */
};

register_effects effects_of (rtx_insn *insn);
bool reads_flags_p (const register_effects &);

struct unframed_insn
{
  rtx_insn *insn;
  bool floor;
};

/* Straight-line code outside the frame, in order.  */
struct stretch
{
  auto_vec<unframed_insn, 16> insns;
  bool has_label;

  /* Of an entry stretch: the stores of the record, if they were found,
     whether the return address is on the stack, and whether they make a record
     that an unwinder can read.  */
  rtx_insn *frame_save;
  rtx_insn *link_save;
  bool has_return_address;
  bool record_sound;

  /* Of an exit stretch: the exit, which is not among the insns.  */
  rtx_insn *exit;
};

/* Fill in what runs up to the completion of the record that SETUP installs.
   Return false if the entry does not lead straight to SETUP.  */
bool find_entry_stretch (rtx_insn *setup, stretch *);

/* Fill in what runs from TEARDOWN on.  Return false if that does not lead
   straight to an exit.  */
bool find_exit_stretch (rtx_insn *teardown, stretch *);

/* The first insn of a stretch that is not floor, or null.  */
rtx_insn *first_body_insn (const stretch &);

#endif

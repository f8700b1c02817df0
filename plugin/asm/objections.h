/* Why an asm may depend on the frame.  Each follows a quoted statement.

   CMake and Meson fail a flag check on words such as "unknown" and "not
   supported" in the compiler's output, so those are avoided.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_ASM_OBJECTIONS_H
#define FPENFORCE_ASM_OBJECTIONS_H

#define NOT_UNDERSTOOD "is not understood"
#define IS_MACRO "uses a macro or an alias"
#define NAMES_FRAME "uses a register that a frame changes"
#define LEAVES "may leave the function"
#define ENTERS "is a way into the function"
#define READS_STACK "reaches stack that the asm did not push"
#define UNBALANCED "leaves pushes and pops out of balance"
#define SHIFTS_OPERAND "uses a local variable while the stack is moved"
#define LIMITS_OFFSET "may not take the address that a local variable moves to"
#define STACK_SYSTEM_CALL "may be a system call that depends on the frame"
#define STACK_CFI "describes the frame"
#define CHANGES_SIGNING "may change how return addresses are signed"
#define LEFT_OPEN "leaves the assembler in another state"

/* These are said of the whole asm.  */
#define RUNS_OFF "has nothing after it, and neither traps nor calls"
#define MISALIGNS "calls with a stack whose alignment cannot be kept"

#endif

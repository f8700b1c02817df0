/* Recover the caller that a frame-pointer walk misses.
   Copyright (c) 2026 Fpenforce maintainers
   SPDX-License-Identifier: MIT

   While a function has no frame record of its own, the frame register still
   points at its caller's, and a walk skips that caller.  The true trace is
   the PC, then the address that this header finds, then the usual walk.

   fpenforce_lost_caller reads the code ahead of the PC, counting pushes and
   pops, until the function returns or shows that it has a record.  If neither
   happens soon, it tries the word on top of the stack.  Either way, the word
   that it finds must follow a call instruction.

   Nothing here allocates, calls a library or touches memory but through its
   arguments, so it suits a signal handler, a BPF program, and a profiler in
   another process.  Names that end in _ are not part of the interface.  */

#ifndef FPENFORCE_FLOOR_H
#define FPENFORCE_FLOOR_H

/* vmlinux.h has these types, and clashes with the C library's.  */
#ifndef __VMLINUX_H__
#include <stddef.h>
#include <stdint.h>
#endif

/* BPF cannot call through a pointer, so the reader must be inlined.  And its
   verifier checks a global function once, not on each turn of a loop.  */
#ifdef __bpf__
#define FPENFORCE_INLINE_ static inline __attribute__ ((always_inline))
#define FPENFORCE_APART_ __attribute__ ((weak, noinline))
#else
#define FPENFORCE_INLINE_ static inline
#define FPENFORCE_APART_ static inline
#endif

/* Copy SIZE bytes from ADDRESS in the sampled process, and return 0; or fail,
   which it may do for any address.  */
typedef int fpenforce_reader (void *to, size_t size, uint64_t address,
                              void *context);

/* fpenforce_missing_caller never looks at more bytes of code than this.  */
#define FPENFORCE_FLOOR_CODE_SIZE 8

/* How many instructions are read ahead of the PC, in search of the return.  */
#define FPENFORCE_READ_AHEAD_ 48

/* It stops at the first byte that differs.  */
FPENFORCE_INLINE_ int
fpenforce_code_is_ (const unsigned char *code, size_t size, const char *bytes)
{
  for (size_t i = 0; bytes[i]; i++)
    if (i == size || code[i] != (bytes[i] & 0xff))
      return 0;
  return 1;
}

FPENFORCE_INLINE_ uint64_t
fpenforce_caller_on_floor_ (const unsigned char *code, size_t size,
                            const uint64_t stack[2], uint64_t rbp)
{
  /* push %rbp; mov %rsp,%rbp.  The push alone may pass an argument.  */
  if (fpenforce_code_is_ (code, size, "\x55\x48\x89\xe5"))
    return stack[0];

  /* mov %rsp,%rbp.  Unless %rbp was just pushed, this builds no record.  */
  if (fpenforce_code_is_ (code, size, "\x48\x89\xe5"))
    return stack[0] == rbp ? stack[1] : 0;

  /* ret, or the "rep ret" of some tunings.  */
  if (fpenforce_code_is_ (code, size, "\xc3")
      || fpenforce_code_is_ (code, size, "\xf3\xc3"))
    return stack[0];

  return 0;
}

/* The first step of fpenforce_lost_caller: the caller that is lost while an
   x86-64 function makes its frame record or returns, or else 0.

   CODE holds the SIZE bytes at the PC, and STACK the two words at %rsp.  If
   the PC is in this process, pass it with FPENFORCE_FLOOR_CODE_SIZE even near
   the end of a mapping: only instructions that are about to run are read.  */
FPENFORCE_INLINE_ uint64_t
fpenforce_missing_caller (const unsigned char *code, size_t size,
                          const uint64_t stack[2], uint64_t rbp)
{
  /* An endbr64 changes no register, and also occurs in bodies, so it is the
     next instruction that tells.  */
  if (fpenforce_code_is_ (code, size, "\xf3\x0f\x1e\xfa"))
    {
      code += 4;
      size -= 4;
    }
  return fpenforce_caller_on_floor_ (code, size, stack, rbp);
}

/* The 8 bytes at ADDRESS, with the first in the lowest bits.  Where a mapping
   ends among them, get those at the front, or with FROM_BACK those at the
   back, and 0 for the rest.  */
FPENFORCE_INLINE_ uint64_t
fpenforce_read_code_ (uint64_t address, int from_back, fpenforce_reader *read,
                      void *context)
{
  uint64_t code;
  if (read (&code, 8, address, context) == 0)
    return code;
  code = 0;
  for (unsigned i = 0; i < 8; i++)
    {
      unsigned at = from_back ? 7 - i : i;
      unsigned char byte;
      if (read (&byte, 1, address + at, context) != 0)
        break;
      code |= (uint64_t)byte << 8 * at;
    }
  return code;
}

/* The length of the ModRM byte that starts CODE, with what belongs to it.  */
FPENFORCE_INLINE_ uint64_t
fpenforce_operand_length_ (uint64_t code)
{
  uint64_t mode = code >> 6 & 3, indexed = (code & 7) == 4;
  if (mode == 3)
    return 1;
  uint64_t base = code >> 8 * indexed & 7;
  return 1 + indexed + (mode == 1 ? 1 : mode == 2 || base == 5 ? 4 : 0);
}

FPENFORCE_INLINE_ int
fpenforce_follows_call_ (uint64_t address, fpenforce_reader *read,
                         void *context)
{
  /* Most words that are no pointer are small, and a failed read is slow.  */
  if (address < 4096)
    return 0;
  uint64_t before = fpenforce_read_code_ (address - 8, 1, read, context);
  if ((before >> 24 & 0xff) == 0xe8)
    return 1;
  /* call *OPERAND, which is ff /2.  */
  for (uint64_t length = 2; length <= 7; length++)
    {
      uint64_t code = before >> 8 * (8 - length);
      if ((code & 0x38ff) == 0x10ff
          && 1 + fpenforce_operand_length_ (code >> 8) == length)
        return 1;
    }
  return 0;
}

/* The form of each opcode, and then of each that follows 0f:

     -  nothing more     m  a ModRM operand       u, o  push, pop
     b  a byte           B  ModRM and a byte      j, J  jmp by 1 or 4 bytes
     z  2 or 4 bytes     Z  ModRM and a "z"       c, C  the same, conditional
     v  2, 4 or 8 bytes  t  "m", or "B" for test  r, l  ret, leave
     p  a prefix         T  "m", or "Z" for test  f     the group at ff
     .  not known        k  call                  i, I  push of "b" or "z"  */
static const char fpenforce_forms_[2][257] = {
  "mmmmbz..mmmmbz.."  /* 00 */
  "mmmmbz..mmmmbz.."  /* 10 */
  "mmmmbz..mmmmbzp."  /* 20 */
  "mmmmbz..mmmmbzp."  /* 30 */
  "................"  /* 40 */
  "uuuuuuuuoooooooo"  /* 50 */
  "...mppppIZiB...."  /* 60 */
  "cccccccccccccccc"  /* 70 */
  "BZ.Bmmmmmmmm.m.."  /* 80 */
  "----.-----......"  /* 90 */
  "....----bz------"  /* a0 */
  "bbbbbbbbvvvvvvvv"  /* b0 */
  "BBrr..BZ.l......"  /* c0 */
  "mmmm....mmmmmmmm"  /* d0 */
  "........kJ.j...."  /* e0 */
  "p.pp..tT......mf", /* f0 */
  ".....-.........."  /* 0f 00 */
  "mmmmmmmmm.....mm"  /* 0f 10 */
  "........mmmmmmmm"  /* 0f 20 */
  ".-.............."  /* 0f 30 */
  "mmmmmmmmmmmmmmmm"  /* 0f 40 */
  "mmmmmmmmmmmmmmmm"  /* 0f 50 */
  "mmmmmmmmmmmmmmmm"  /* 0f 60 */
  "BBBBmmm.......mm"  /* 0f 70 */
  "CCCCCCCCCCCCCCCC"  /* 0f 80 */
  "mmmmmmmmmmmmmmmm"  /* 0f 90 */
  "...mBm.....mBmmm"  /* 0f a0 */
  "mm.m..mmm.Bmmmmm"  /* 0f b0 */
  "mmBmBBB.--------"  /* 0f c0 */
  "mmmmmmmmmmmmmmmm"  /* 0f d0 */
  "mmmmmmmmmmmmmmmm"  /* 0f e0 */
  "mmmmmmmmmmmmmmm.", /* 0f f0 */
};

/* A reading of the code ahead of the PC.  */
struct fpenforce_path_
{
  uint64_t pc, sp;
  uint64_t not_taken; /* What follows the conditional jump just taken.  */
  uint64_t saved_fp;  /* Where %rbp was pushed, if that is known.  */
  uint64_t last_call; /* What SP was at the last call, if there was one.  */
};

enum fpenforce_step_
{
  FPENFORCE_GOES_ON_,
  FPENFORCE_RETURNS_, /* The return address is at the path's SP.  */
  FPENFORCE_FRAMED_,  /* The function must have a frame register.  */
  FPENFORCE_UNKNOWN_
};

/* Follow an instruction of the one-byte map whose ModRM starts OPERAND.  */
FPENFORCE_INLINE_ enum fpenforce_step_
fpenforce_follow_stack_ (struct fpenforce_path_ *path, uint64_t rex,
                         uint64_t opcode, uint64_t operand)
{
  uint64_t both = opcode << 8 | (operand & 0xff);
  if (rex == 0x48)
    {
      /* mov %rsp,%rbp, in either encoding, makes a record after its push.  */
      if ((both == 0x89e5 || both == 0x8bec) && path->sp == path->saved_fp)
        {
          path->sp += 8;
          return FPENFORCE_RETURNS_;
        }
      /* add, sub or lea, from %rsp to %rsp.  */
      int lea = (both == 0x8d64 || both == 0x8da4)
                && (operand >> 8 & 0xff) == 0x24;
      int sub = both == 0x83ec || both == 0x81ec;
      if (lea || sub || both == 0x83c4 || both == 0x81c4)
        {
          operand >>= lea ? 16 : 8;
          int amount = opcode == 0x83 || both == 0x8d64 ? (signed char)operand
                                                        : (int)operand;
          path->sp += sub ? -(uint64_t)amount : (uint64_t)amount;
          return FPENFORCE_GOES_ON_;
        }
    }
  /* Only a frame register can undo any other change of %rsp.  */
  int writes_sp = opcode == 0x8b || opcode == 0x8d
                      ? (operand & 0x38) == 0x20 && !(rex & 4)
                      : (operand & 0xc7) == 0xc4 && !(rex & 1) && opcode & 1;
  return writes_sp ? FPENFORCE_FRAMED_ : FPENFORCE_GOES_ON_;
}

/* A conditional jump is taken only if it goes ahead.  */
FPENFORCE_INLINE_ void
fpenforce_jump_ (struct fpenforce_path_ *path, uint64_t length, int distance,
                 int conditional)
{
  path->pc += length;
  if (conditional && distance <= 0)
    return;
  path->not_taken = conditional ? path->pc : 0;
  path->pc += (uint64_t)distance;
}

/* Move PATH past the operands in CODE, which belong to an opcode of FORM.
   WORD is the size of a "z".  Calls are taken to return.  */
FPENFORCE_INLINE_ enum fpenforce_step_
fpenforce_follow_operands_ (struct fpenforce_path_ *path, char form,
                            uint64_t code, uint64_t word)
{
  uint64_t operand = fpenforce_operand_length_ (code), group = code >> 3 & 7;
  switch (form)
    {
    case 'r':
      return FPENFORCE_RETURNS_;
    case 'l':
      return FPENFORCE_FRAMED_;
    case 'f':
      /* jmp *SLOT(%rip) is a tail call; another jmp may be a switch.  */
      if (group > 2 && group != 6)
        return (code & 0xff) == 0x25 ? FPENFORCE_RETURNS_ : FPENFORCE_UNKNOWN_;
      if (group == 2)
        path->last_call = path->sp;
      if (group == 6) /* push */
        path->sp -= 8;
      path->pc += operand;
      break;
    case 'k':
      path->last_call = path->sp;
      path->pc += 4;
      break;
    case 'j':
    case 'c':
      fpenforce_jump_ (path, 1, (signed char)code, form == 'c');
      break;
    case 'J':
    case 'C':
      fpenforce_jump_ (path, 4, (int)code, form == 'C');
      break;
    case 'i':
    case 'I':
      path->pc += form == 'i' ? 1 : word;
      path->sp -= 8;
      break;
    case 'u':
      path->sp -= 8;
      break;
    case 'o':
      path->sp += 8;
      break;
    case 'b':
      path->pc += 1;
      break;
    case 'z':
    case 'v':
      path->pc += word;
      break;
    case 'm':
      path->pc += operand;
      break;
    case 'B':
      path->pc += operand + 1;
      break;
    case 'Z':
      path->pc += operand + word;
      break;
    case 't':
    case 'T':
      path->pc += operand + (group != 0 ? 0 : form == 't' ? 1 : word);
      break;
    case '-':
      break;
    default:
      return FPENFORCE_UNKNOWN_;
    }
  return FPENFORCE_GOES_ON_;
}

/* Move PATH past the instruction that starts CODE.  */
FPENFORCE_APART_ enum fpenforce_step_
fpenforce_follow_ (struct fpenforce_path_ *path, uint64_t code)
{
  if (!path) /* For the verifier.  */
    return FPENFORCE_UNKNOWN_;
  uint64_t word = 4, rex = 0;
  for (int i = 0; i < 3 && fpenforce_forms_[0][code & 0xff] == 'p'; i++)
    {
      word = (code & 0xff) == 0x66 ? 2 : word;
      code >>= 8, path->pc++;
    }
  if ((code & 0xf0) == 0x40)
    {
      rex = code & 0xff;
      code >>= 8, path->pc++;
    }
  int escaped = (code & 0xff) == 0x0f;
  if (escaped)
    code >>= 8, path->pc++;
  uint64_t opcode = code & 0xff;
  code >>= 8, path->pc++;

  char form = fpenforce_forms_[escaped][opcode];
  if (rex & 8)
    word = form == 'v' ? 8 : 4;
  enum fpenforce_step_ step
      = fpenforce_follow_operands_ (path, form, code, word);
  if (step != FPENFORCE_GOES_ON_ || escaped)
    return step;
  if (opcode == 0x55 && !(rex & 1))
    path->saved_fp = path->sp;
  return form == 'm' || form == 'B' || form == 'Z'
             ? fpenforce_follow_stack_ (path, rex, opcode, code)
             : step;
}

/* SLOT, which is a guess, or 0.  The stack is aligned to 16 at each call, so a
   return address lies at 8 modulo 16, and above where its function calls.  */
FPENFORCE_INLINE_ uint64_t
fpenforce_likely_slot_ (uint64_t slot, uint64_t last_call)
{
  return slot % 16 == 8 && slot > last_call ? slot : 0;
}

/* Where the return address is if the function has no record, or else 0.  */
FPENFORCE_INLINE_ uint64_t
fpenforce_find_slot_ (struct fpenforce_path_ path, uint64_t fp,
                      fpenforce_reader *read, void *context)
{
  const uint64_t sp = path.sp;
  uint64_t guess = sp;
  for (int i = 0; i < FPENFORCE_READ_AHEAD_; i++)
    {
      uint64_t code;
      if (read (&code, 8, path.pc, context) != 0)
        break;
      /* Any path would do, and jumps ahead make it short.  But one that goes
         straight to a call tends to be an error, which never returns.  */
      uint64_t instead = path.not_taken;
      path.not_taken = 0;
      if (instead && (code & 0xff) == 0xe8)
        {
          path.pc = instead;
          continue;
        }

      enum fpenforce_step_ step = fpenforce_follow_ (&path, code);
      /* A function that frees the record at FP owns it.  */
      if (step == FPENFORCE_FRAMED_ || (sp <= fp && fp <= path.sp))
        return 0;
      if (step == FPENFORCE_RETURNS_ && !path.last_call)
        return path.sp;
      if (step == FPENFORCE_RETURNS_)
        return fpenforce_likely_slot_ (path.sp, path.last_call);
      if (path.sp > sp)
        guess = 0;
      if (step == FPENFORCE_UNKNOWN_)
        break;
    }
  /* In doubt, try whether it has pushed nothing, unless it was seen to pop. */
  return fpenforce_likely_slot_ (guess, path.last_call);
}

/* Return the address that belongs between the PC of an x86-64 thread and the
   walk from FP, or 0 if the walk should be left as it is.  */
FPENFORCE_INLINE_ uint64_t
fpenforce_lost_caller (uint64_t pc, uint64_t sp, uint64_t fp,
                       fpenforce_reader *read, void *context)
{
  uint64_t stack[2];
  if (read (stack, 16, sp, context) != 0)
    {
      if (read (stack, 8, sp, context) != 0)
        return 0;
      stack[1] = 0;
    }

  /* This is fpenforce_missing_caller without its choice between pointers,
     which clang compiles to something that BPF's verifier refuses.  */
  uint64_t code = fpenforce_read_code_ (pc, 0, read, context);
  if ((code & 0xffffffff) == 0xfa1e0ff3)
    code >>= 32;
  uint64_t caller = fpenforce_caller_on_floor_ ((const unsigned char *)&code,
                                                sizeof code, stack, fp);
  if (caller || sp == fp)
    return caller;

  struct fpenforce_path_ path = { pc, sp, 0, stack[0] == fp ? sp : 0, 0 };
  uint64_t slot = fpenforce_find_slot_ (path, fp, read, context);
  if (slot < sp || read (&caller, 8, slot, context) != 0)
    return 0;
  return fpenforce_follows_call_ (caller, read, context) ? caller : 0;
}

/* The distance of the AArch64 branch in CODE, or 0 if it is none.  */
FPENFORCE_APART_ int
fpenforce_aarch64_branch_ (uint32_t code)
{
  if (code >> 26 == 0x05) /* b */
    return (int)(code << 6) >> 6;
  if (code >> 24 == 0x54 || (code >> 25 & 0x3f) == 0x1a) /* b.COND, cbz */
    return (int)(code << 8) >> 13;
  if ((code >> 25 & 0x3f) == 0x1b) /* tbz */
    return (int)(code << 13) >> 18;
  return 0;
}

/* bl, or blr with or without authentication.  */
FPENFORCE_INLINE_ int
fpenforce_aarch64_calls_ (uint32_t code)
{
  return code >> 26 == 0x25 || (code & 0xfefff000) == 0xd63f0000;
}

/* What CODE shows of the function that will reach it.  Here "returns" means
   that the link register holds the caller, and no record does.  */
FPENFORCE_APART_ enum fpenforce_step_
fpenforce_aarch64_follow_ (uint32_t code)
{
  if (code == 0xd65f03c0 || (code & ~0x400u) == 0xd65f0bff /* ret, retaa */
      || (code & ~0x20u) == 0xd61f0200      /* br x16, x17: a tail call */
      || (code & 0xfe407fff) == 0xa8007bfd  /* stp x29, x30, [sp...] */
      || (code & 0xff8003ff) == 0x910003fd) /* add x29, sp, N */
    return FPENFORCE_RETURNS_;

  /* A call, or an ldp or ldr of x29 or x30.  */
  int first = (code & 31) - 29 < 2, second = (code >> 10 & 31) - 29 < 2;
  if (fpenforce_aarch64_calls_ (code)
      || ((code & 0xfe400000) == 0xa8400000 && (first || second))
      || ((code & 0xfec00000) == 0xf8400000 && first))
    return FPENFORCE_FRAMED_;

  /* Another branch to a register, brk or udf.  */
  return code >> 25 == 0x6b || code >> 21 == 0x6a1 || code >> 16 == 0
             ? FPENFORCE_UNKNOWN_
             : FPENFORCE_GOES_ON_;
}

/* The same for an AArch64 thread, where the lost caller is LR, register x30.
   The result is without its signature.  */
FPENFORCE_INLINE_ uint64_t
fpenforce_lost_caller_aarch64 (uint64_t pc, uint64_t lr,
                               fpenforce_reader *read, void *context)
{
  uint32_t code;
  lr &= 0xffffffffffff;
  if (read (&code, 4, lr - 4, context) != 0
      || !fpenforce_aarch64_calls_ (code))
    return 0;

  for (int i = 0; i < FPENFORCE_READ_AHEAD_; i++)
    {
      if (read (&code, 4, pc, context) != 0)
        return 0;
      /* Pass the brk of a uprobe, which as a rule is at a function's entry. */
      enum fpenforce_step_ step = i == 0 && code == 0xd42000a0
                                      ? FPENFORCE_GOES_ON_
                                      : fpenforce_aarch64_follow_ (code);
      if (step == FPENFORCE_RETURNS_)
        return lr;
      if (step != FPENFORCE_GOES_ON_)
        return 0;

      int distance = fpenforce_aarch64_branch_ (code);
      pc += 4 * (uint64_t)(distance > 0 || code >> 26 == 0x05 ? distance : 1);
    }
  return 0;
}

#endif

/* x86-64, x32 and i386: their conventions, and the idioms of compilers.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#define _GNU_SOURCE 1

#include <elf.h>
#include <string.h>

#include "support/bytes.h"
#include "arch/x86/cache.h"

enum
{
  OPCODE_CALL = 0xe8,
  OPCODE_INT3 = 0xcc,
  OPCODE_RET = 0xc3
};

/* Does INSN compare with the word that -fsplit-stack reserves in the thread
   block?  Without an offset it is gold's `stc'.  */
static bool
is_split_stack_limit (enum x86_mode mode, const struct insn *insn)
{
  static const int32_t limits[]
      = { [MODE_I386] = 0x30, [MODE_X32] = 0x40, [MODE_X86_64] = 0x70 };
  return insn->offset == limits[mode] || insn->length == 1;
}

/* Whether there is a field, and of what size, is too irregular to branch on:
   away from the end, read a whole word and shift the rest out.  */
static inline uint64_t
read_field (const struct shape *shape, const uint8_t *code, size_t size)
{
  size_t left = size - shape->field_start;
  uint64_t word = left >= 8 ? read_word (code + shape->field_start)
                            : read_unsigned (code + shape->field_start, left);
  unsigned excess = (64 - 8U * shape->field_size) & 63;
  return (uint64_t)((int64_t)(word << excess) >> excess);
}

static inline __attribute__ ((always_inline)) void
decode_one (enum x86_mode mode, const uint8_t *code, size_t size,
            uint64_t address, struct insn *insn)
{
  struct trie_edge edge = find_shape (mode, code, size);
  if (!edge.length)
    {
      *insn = insn_blank (address, 1);
      insn->op = OP_INVALID;
      return;
    }

  const struct shape *shape = &shape_caches[mode].shapes[edge.index];
  *insn = shape->insn;
  insn->length = (uint8_t)edge.length;
  insn->address = address;
  /* Without a relative field, all ones: NO_TARGET.  */
  uint64_t field = read_field (shape, code, size);
  insn->target
      = (address + edge.length + field) | ((uint64_t)shape->relative - 1);
  insn->offset += (int32_t)(field * (uint64_t)shape->field_sign);

  if (shape->may_be_nop && insn->offset == 0)
    {
      insn->op = OP_NOP;
      insn->writes = 0;
    }
  else if (insn->op == OP_STACK_LIMIT && !is_split_stack_limit (mode, insn))
    insn->op = OP_OTHER;
}

/* A retpoline is one indirect jump, or one return, spelled like this:

          call 2f
       1: pause; lfence; jmp 1b
       2: mov %rax,(%rsp)    or    lea 8(%rsp),%rsp
          ret

   If CODE starts with one, make INSN stand for all of it.  */
static bool
fuse_retpoline (enum x86_mode mode, const uint8_t *code, size_t size,
                struct insn *insn)
{
  static const uint8_t trap[]
      = { 0xe8, 7, 0, 0, 0, 0xf3, 0x90, 0x0f, 0xae, 0xe8, 0xeb, 0xf9 };
  if (size <= sizeof trap || memcmp (code, trap, sizeof trap) != 0)
    return false;

  struct insn fix;
  decode_one (mode, code + sizeof trap, size - sizeof trap, 0, &fix);
  size_t ret = sizeof trap + fix.length;
  if (fix.base != RSP || ret >= size || code[ret] != OPCODE_RET)
    return false;
  *insn = insn_blank (insn->address, ret + 1);
  insn->flow = fix.op == OP_STORE ? FLOW_INDIRECT : FLOW_RETURN;
  insn->is_fused = true;
  return true;
}

static inline void
decode (enum x86_mode mode, const uint8_t *code, size_t size, uint64_t address,
        struct insn *insn)
{
  decode_one (mode, code, size, address, insn);
  if (code[0] == OPCODE_CALL)
    fuse_retpoline (mode, code, size, insn);
}

/* Is this one of libgcc's stubs for -mcall-ms2sysv-xlogues?  They end by
   saving %xmm6 through %rax, or nearly so by reloading it through %rsi.  */
static bool
is_ms2sysv_stub (const uint8_t *code, size_t size)
{
  static const uint8_t save[] = { 0x78, 0x50, 0x0f, 0x29, 0x70, 0x60, 0xc3 };
  static const uint8_t save_avx[]
      = { 0x78, 0x50, 0xc5, 0xf8, 0x29, 0x70, 0x60, 0xc3 };
  static const uint8_t reload[] = { 0x7e, 0x50, 0x0f, 0x28, 0x76, 0x60 };
  static const uint8_t reload_avx[]
      = { 0x7e, 0x50, 0xc5, 0xf8, 0x28, 0x76, 0x60 };
  enum
  {
    LONGEST_STUB = 160
  };
  return size <= LONGEST_STUB
         && (memmem (code, size, save, sizeof save)
             || memmem (code, size, save_avx, sizeof save_avx)
             || memmem (code, size, reload, sizeof reload)
             || memmem (code, size, reload_avx, sizeof reload_avx));
}

/* Is this a retpoline, or `mov (%esp),%ebx; ret'?  */
static bool
is_thunk (enum x86_mode mode, const uint8_t *code, size_t size)
{
  struct insn insn;
  decode_one (mode, code, size, 0, &insn);
  if (fuse_retpoline (mode, code, size, &insn))
    return true;
  if (mode != MODE_I386)
    return is_ms2sysv_stub (code, size);
  if (insn.op != OP_LOAD || insn.base != RSP || insn.offset || insn.step)
    return false;

  for (size_t at = insn.length; at < size; at += insn.length)
    {
      decode (mode, code + at, size - at, 0, &insn);
      if (insn.op != OP_NOP)
        return insn.flow == FLOW_RETURN || insn.flow == FLOW_JUMP;
    }
  return false;
}

/* The hooks of struct arch, for one mode.  */
#define DEFINE_HOOKS(suffix, mode)                                            \
  static void decode_##suffix (const uint8_t *code, size_t size,              \
                               uint64_t address, struct insn *insn)           \
  {                                                                           \
    decode (mode, code, size, address, insn);                                 \
  }                                                                           \
  static void spell_##suffix (const uint8_t *code, size_t size,               \
                              uint64_t address, char *text, size_t text_size) \
  {                                                                           \
    x86_spell (mode, code, size, address, text, text_size);                   \
  }                                                                           \
  static bool is_thunk_##suffix (const uint8_t *code, size_t size)            \
  {                                                                           \
    return is_thunk (mode, code, size);                                       \
  }

DEFINE_HOOKS (x86_64, MODE_X86_64)
DEFINE_HOOKS (x32, MODE_X32)
DEFINE_HOOKS (i386, MODE_I386)

static const char *const start_up_names[] = { NULL };

#define RETPOLINE_NAMES                                                       \
  "__x86_indirect_thunk*", "__x86_return_thunk*", "__llvm_retpoline_*"

static const char *const long_mode_thunk_names[]
    = { RETPOLINE_NAMES, "__sse_???ms64*", "__avx_???ms64*", NULL };
static const char *const i386_thunk_names[]
    = { RETPOLINE_NAMES, "__x86.get_pc_thunk.*", NULL };

/* Old C libraries jump over a lock prefix when there is one thread.  */
#define X86_CONVENTIONS                                                       \
  .alignment = 1, .sp = RSP, .fp = RBP, .link = NO_REG, .record_fp = 0,       \
  .jumps_from_end = true, .optional_prefix = 1, .trap_filler = OPCODE_INT3,   \
  .start_up_names = start_up_names

#define LONG_MODE_CONVENTIONS                                                 \
  X86_CONVENTIONS,                                                            \
      .elf_machine = EM_X86_64, .word = 8, .call_pushes = 8, .dwarf_fp = 6,   \
      .split_stack_chain = R10, .record_ra = 8,                               \
      .callee_saved = REG_BIT (RBX) | REG_BIT (R12) | REG_BIT (R13)           \
                      | REG_BIT (R14) | REG_BIT (R15),                        \
      .thunk_registers                                                        \
      = REG_BIT (RDI) | REG_BIT (RSI) | REG_BIT (R10) | REG_BIT (R11),        \
      .thunk_names = long_mode_thunk_names

const struct arch arch_x86_64 = {
  .name = "x86-64",
  .elf_class = ELFCLASS64,
  LONG_MODE_CONVENTIONS,
  .decode = decode_x86_64,
  .spell = spell_x86_64,
  .is_thunk = is_thunk_x86_64,
};

const struct arch arch_x32 = {
  .name = "x32",
  .elf_class = ELFCLASS32,
  LONG_MODE_CONVENTIONS,
  .decode = decode_x32,
  .spell = spell_x32,
  .is_thunk = is_thunk_x32,
};

const struct arch arch_i386 = {
  .name = "i386",
  .elf_machine = EM_386,
  .elf_class = ELFCLASS32,
  X86_CONVENTIONS,
  .word = 4,
  .call_pushes = 4,
  .dwarf_fp = 5,
  .split_stack_chain = NO_REG,
  .record_ra = 4,
  .callee_saved = REG_BIT (RBX) | REG_BIT (RSI) | REG_BIT (RDI),
  .thunk_registers = REG_BIT (RAX) | REG_BIT (RCX) | REG_BIT (RDX),
  .thunk_names = i386_thunk_names,
  .decode = decode_i386,
  .spell = spell_i386,
  .is_thunk = is_thunk_i386,
};

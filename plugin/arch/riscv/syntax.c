/* RISC-V assembly.

   The stack pointer is always aligned for a call, and a call pushes nothing.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "asm/syntax.h"

#include <string.h>

/* These use only what their operands name.  A word that is not here may be a
   macro from some other file, or an instruction of a later processor.  */
static const char integer[]
    = "{,c.}{mv,li,lui,nop} auipc l{,l,g}a la.tls.{ie,gd} not neg{,w} "
      "{,c.}{add,sub,and,or,xor,sll,srl,sra}{,i}{,w} slt{,i}{,u} sgt{,u} "
      "s{eq,ne,lt,gt}z {s,z}ext.{b,h,w} mul{,h,hu,hsu,w} {div,rem}{,u}{,w} "
      "{,c.}l{b,h,w,d}{,u} {,c.}s{b,h,w,d} {lr,sc}.{w,d}{,.aq,.rl,.aqrl} "
      "amo{swap,add,and,or,xor,min,max,minu,maxu}.* andn orn xnor "
      "{clz,ctz,cpop,rol,ror,rori}{,w} {min,max}{,u} orc.b {,b}rev8 "
      "sh{1,2,3}add{,.uw} {add,slli}.uw b{clr,set,inv,ext}{,i} clmul{,h,r} "
      "pack{,h,w} czero.{eqz,nez} aes64* sha{256,512}s{ig,um}{0,1} "
      "sm3p{0,1} sm4{ed,ks} xperm{4,8}";

static const char system[]
    = "fence{,.i,.tso} pause wfi wrs.{nto,sto} ntl.{p1,pall,s1,all} "
      "csr{r,w,s,c,rw,rs,rc}{,i} rd{cycle,time,instret} f{r,s}{csr,rm,flags} "
      "fs{rm,flags}i {s,h}{fence,inval}.{vma,vvma,gvma} "
      "cbo.{clean,flush,inval,zero} prefetch.{i,r,w}";

static const char floating[]
    = "{,c.}f{l,s}{h,w,d,q} f{mv,cvt}.* "
      "f{add,sub,mul,div,sqrt,min,max,abs,neg,class}.{h,s,d,q} "
      "f{,n}m{add,sub}.{h,s,d,q} fsgnj{,n,x}.{h,s,d,q} "
      "f{eq,lt,le,gt,ge}.{h,s,d,q} vset{vl,vli,ivli} "
      "v*.{v,vv,vx,vi,vf,vs,wv,wx,wi,wf,w,m,mm,vm,vvm,vxm,vim,vfm} "
      "v{,f}mv.* v{s,z}ext.vf{2,4,8}";

static bool
print_operand (const struct asm_source *source, char modifier,
               const struct asm_operand *operand, FILE *out)
{
  (void)source;
  /* As in "add%i2".  */
  if (modifier == 'i')
    return operand->kind != OPERAND_INTEGER || fputc ('i', out);
  /* With "z", 0 is a register that holds 0.  */
  return operand->kind == OPERAND_INTEGER && strchr ("z", modifier)
         && fprintf (out, "%lld", operand->value) > 0;
}

/* GCC saves a link register that the asm clobbers, frame or no frame.  */
static bool
frame_register_p (const struct asm_source *source, struct span word)
{
  return word_in_p (word, "sp x2 s0 fp x8 ssp")
         || (!source->clobbers_link_register && word_in_p (word, "ra x1"));
}

static struct number
number_after (const struct instruction *insn)
{
  struct phrase to = insn->operands[0];
  bool to_number = phrase_in_p (to, "a7 x17");
  if (to_number && word_in_p (insn->mnemonic, "li mv"))
    return copied_number (insn->target);
  bool kept = word_in_p (insn->mnemonic, "li mv addi nop") && !to_number
              && phrase_operand (to) < 0;
  return (struct number){ kept ? NUMBER_KEPT : NUMBER_LOST, 0 };
}

/* "jal", "jalr" and "call" may name the register that they link in.  */
static void
read_linking_jump (const struct asm_source *source,
                   const struct instruction *insn, struct action *action)
{
  struct phrase link = insn->operands[0];
  bool direct = word_in_p (insn->mnemonic, "jal");
  long long offset;
  bool implicit = insn->count == 1
                  || (!direct && constant_p (insn->operands[1], &offset));
  if (implicit || phrase_in_p (link, "ra x1"))
    action->flow = FLOW_CALL;
  else if (direct && phrase_in_p (link, "zero x0"))
    action->flow = FLOW_JUMP;
  else
    action->objection = LEAVES;

  /* A call may name ra as its link, but nothing else of the frame's.  */
  if (action->flow != FLOW_CALL || implicit)
    return;
  bool plain = true;
  for (const struct token *token = link.end; token < insn->target.end; token++)
    plain &= !frame_register_p (source, token->text)
             && phrase_operand ((struct phrase){ token, token + 1 }) < 0;
  if (plain)
    action->objection = NULL;
}

/* The opcodes that compute, load, store or fence, and nothing else.  */
static bool
plain_opcode_p (long long opcode)
{
  static const char opcodes[] = "\x03\x0f\x13\x17\x1b\x23\x33\x37\x3b";
  return opcode > 0 && opcode < 128 && strchr (opcodes, (int)opcode);
}

/* Whether the register field at bit SHIFT is ra, sp or s0.  */
static bool
frame_field_p (uint32_t word, int shift)
{
  uint32_t field = word >> shift & 31;
  return field == 1 || field == 2 || field == 8;
}

static bool
read_word (uint32_t word, struct action *action)
{
  uint32_t opcode = word & 127;
  /* ebreak and unimp.  */
  if (word == 0x00100073 || word == 0xc0001073)
    {
      action->flow = FLOW_TRAP;
      return true;
    }
  /* wrs.nto, wrs.sto and wfi.  */
  if (word == 0x00d00073 || word == 0x01d00073 || word == 0x10500073)
    return true;

  bool reads_csr = (word & 0xff07f) == 0x2073;
  bool has_second = opcode == 0x23 || opcode == 0x33 || opcode == 0x3b;
  return (plain_opcode_p (opcode) || reads_csr) && !frame_field_p (word, 7)
         && !frame_field_p (word, 15)
         && !(has_second && frame_field_p (word, 20));
}

static size_t
read_bytes (struct asm_mode *mode, const uint8_t *bytes, size_t size,
            struct action *action)
{
  (void)mode;
  if (size >= 4 && (bytes[0] & 3) == 3)
    return read_word (little_endian_32 (bytes), action) ? 4 : 0;

  /* c.unimp, c.ebreak and c.nop.  */
  unsigned half = size >= 2 ? bytes[0] | bytes[1] << 8 : 3;
  action->flow = half == 1 ? FLOW_NEXT : FLOW_TRAP;
  return half == 0 || half == 0x9002 || half == 1 ? 2 : 0;
}

/* ".insn FORMAT OPCODE, ...", or ".insn [4,] WORD".  */
static bool
read_insn_directive (const struct instruction *insn, struct action *action)
{
  struct phrase first = insn->operands[0];
  long long value;
  if (take_word (&first, "r i s u"))
    return phrase_in_p (first, "op op_imm op_32 op_imm_32 misc_mem")
           || (constant_p (first, &value) && plain_opcode_p (value));
  return insn->count <= 2 && constant_p (insn->target, &value)
         && value == (uint32_t)value && read_word ((uint32_t)value, action);
}

static bool
read_instruction (const struct asm_mode *mode, struct instruction *insn,
                  struct action *action)
{
  struct span name = insn->mnemonic;
  if (insn->local && !word_in_p (name, "{,f}{l,s}{b,h,w,d,q}{,u}"))
    action->objection = LIMITS_OFFSET;
  action->takes_frame_register
      = word_in_p (name, "mv li {add,and,or,xor}{,i} sub")
        && phrase_in_p (insn->operands[0], "s0 fp x8");
  if (word_in_p (name, "{,c.}j {,c.}b{eq,ne}{,z} b{lt,le,gt,ge}{,u,z}"))
    {
      action->flow = word_in_p (name, "*j") ? FLOW_JUMP : FLOW_BRANCH;
      action->number.kind = NUMBER_KEPT;
    }
  else if (word_in_p (name, "jal {,c.}jalr call") && insn->count > 0)
    read_linking_jump (mode->source, insn, action);
  else if (word_in_p (name, "{e,s}call"))
    {
      action->flow = FLOW_SYSTEM_CALL;
      action->ordinary_p = ordinary_generic_call_p;
    }
  else if (word_in_p (name, "{,c.}{ebreak,unimp} sbreak"))
    action->flow = FLOW_TRAP;
  else if (word_in_p (name, "{,m,s,u,d}ret {,c.}jr tail jump"))
    action->objection = LEAVES;
  else if (word_in_p (name, ".insn"))
    return read_insn_directive (insn, action);
  else if (word_in_p (name, integer) || word_in_p (name, system)
           || word_in_p (name, floating))
    action->number = number_after (insn);
  else
    return false;
  return true;
}

const struct asm_syntax riscv_syntax = {
  .comment = "#",
  .word_size = 4,
  .smallest_insn = 2,
  .directives = ".option .attribute .variant_cc",
  .print_operand = print_operand,
  .frame_register_p = frame_register_p,
  .read_instruction = read_instruction,
  .read_bytes = read_bytes,
};

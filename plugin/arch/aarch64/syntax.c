/* AArch64 assembly.

   The stack pointer is always aligned for a call, and a call pushes nothing.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "asm/syntax.h"

#include <string.h>

#include "asm/template.h"

#define CONDITIONS "{eq,ne,cs,hs,cc,lo,mi,pl,vs,vc,hi,ls,ge,lt,gt,le,al}"

/* These use only what their operands name.  A word that is not here may be a
   macro from some other file, or an instruction of a later processor.  */
static const char integer[]
    = "mov{,k,n,z,i} mvn{,i} adr{,p} {add,sub,adc,sbc,neg,ngc,and,bic}{,s} "
      "orr orn eor eon not tst {,c}cm{p,n} cs{el,inc,inv,neg,et,etm} "
      "c{inc,inv,neg} {lsl,lsr,asr,ror}{,v} {,s,u}bf{m,i,iz,x,xil,c} extr "
      "{s,u}xt{b,h,w} {,s,u}mul{,l,h} {,s,u}m{add,sub,neg}{,l} {s,u}div "
      "cl{s,z} ctz cnt abs rbit rev{,16,32,64} crc32{,c}{b,h,w,x} "
      "{ld,st}{r,ur,tr}{,b,h,sb,sh,sw} {ld,st}{,n}p ldpsw prf{,u}m "
      "ld{a,la,ap,x,ax}r{,b,h} ldapur* st{l,ll,x,lx}r{,b,h} stlur{,b,h} "
      "ld{,a}xp st{,l}xp {cas,casp,swp}{,a,l,al}{,b,h} "
      "{ld,st}{add,clr,eor,set,smax,smin,umax,umin}{,a,l,al}{,b,h} "
      "irg gmi {add,sub}g subp{,s} ldg{,m} st{,z}{,2}g{,m} stgp ldra{a,b} "
      "{pac,aut}{i,d}{,z}{a,b} {pac,aut}i{a,b}1716 xpac{i,d} pacga";

static const char system[]
    = "nop yield wf{e,i}{,t} sev{,l} d{m,s}b isb sb {,p}ssbb csdb esb psb "
      "tsb dgh bti clrex mrs dc ic at tlbi hvc smc sm{start,stop} cfinv "
      "chkfeat";

static const char vector[]
    = "f{mov,add,sub,mul,div,nmul,mulx,abs,abd,neg,sqrt,csel,addp,jcvtzs} "
      "f{,n}m{add,sub,la,ls} f{,c}cmp{,e} f{max,min}{,nm}{,p,v} fcvt* "
      "frint* fr{ecp,sqrt}{e,s,x} {,f}cm{eq,ge,gt,le,lt,hi,hs,tst} "
      "fac{ge,gt} fc{add,mla} fml{a,s}l{,2} {s,u}cvtf bf{cvt*,dot,mlal*,mmla} "
      "{ld,st}{1,2,3,4}{,r,b,h,w,d,sb,sh,sw,rb,rh,rw,rd} dup ins {s,u}mov ext "
      "tb{l,x} {zip,uzp,trn}{1,2} b{sl,it,if} ml{a,s} add{p,v} pmul{,l,l2} "
      "{s,u}{add,sub}{l,w}{,2} {s,u}ad{dlp,dlv,alp} {s,u}{max,min}{,p,v} "
      "{s,u}{mla,mls,mul,aba,abd,shl,xt}l{,2} {s,u}ab{a,d} {s,u}{,r}hadd "
      "{s,u}hsub {,r}{add,sub}hn{,2} {s,u,su,us}{dot,mmla,qadd} "
      "{s,u}q{sub,abs,neg,shl,shlu,rshl} sq{,r}dm* sh{l,ll,ll2} s{l,r}i "
      "{s,u}{,r}{shl,shr,sra} {,sq,uq}{,r}shr{,u}n{,2} {,sq,uq}xt{,u}n{,2} "
      "ur{ecp,sqrt}e aes{e,d,mc,imc} sha1{c,h,m,p,su0,su1} "
      "sha{256,512}{h,h2,su0,su1} sm3{ss1,tt*,partw*} sm4e{,key} eor3 rax1 "
      "xar bcax rd{,s}vl add{v,p}l {cnt,inc,dec}{b,h,w,d,p} p{true,false} "
      "ptest while{lo,ls,lt,le} {rd,wr,set}ffr movprfx";

static bool
print_operand (const struct asm_source *source, char modifier,
               const struct asm_operand *operand, FILE *out)
{
  (void)source;
  /* With "w" or "x", 0 is a register that holds 0.  */
  return operand->kind == OPERAND_INTEGER && strchr ("wx", modifier)
         && fprintf (out, "%lld", operand->value) > 0;
}

/* GCC saves a link register that the asm clobbers, frame or no frame.  */
static bool
frame_register_p (const struct asm_source *source, struct span word)
{
  return word_in_p (word, "sp wsp fp {w,x}29")
         || (!source->clobbers_link_register && word_in_p (word, "lr {w,x}30"))
         || (source->shadow_stack && word_in_p (word, "{w,x}18"));
}

/* prctl can give the thread new keys.  */
bool
aarch64_ordinary_call_p (long long number)
{
  return ordinary_generic_call_p (number) && (uint32_t)number != 167;
}

/* All but those that sign or strip x30.  */
static bool
plain_hint_p (long long number)
{
  return number >= 0 && number < 128 && number != 7 && number != 39
         && (number < 24 || number > 31);
}

/* The objection to a write of the system register NAME.  One that goes by its
   number could be any.  */
static const char *
judge_system_register (const struct asm_source *source, struct phrase name)
{
  if (phrase_length (name) != 1 || phrase_in_p (name, "s{0,3}_0_c{1,2,4}_*"))
    return NOT_UNDERSTOOD;
  if (phrase_in_p (name, "spsel sp_el*"))
    return NAMES_FRAME;
  return source->signs_return && phrase_in_p (name, "ap*key* sctlr*")
             ? CHANGES_SIGNING
             : NULL;
}

static struct number
number_after (struct instruction *insn)
{
  struct phrase to = insn->operands[0], from = insn->target;
  if (insn->count == 2 && phrase_in_p (to, "{w,x}8")
      && word_in_p (insn->mnemonic, "mov movz"))
    {
      take_sign (&from, '#');
      return copied_number (from);
    }
  bool kept = word_in_p (insn->mnemonic, "cmp tst nop")
              || (word_in_p (insn->mnemonic, "mov{,k,n,z} add sub adr{,p}")
                  && phrase_operand (to) < 0 && !phrase_in_p (to, "{w,x}8"));
  return (struct number){ kept ? NUMBER_KEPT : NUMBER_LOST, 0 };
}

/* Whether INSN takes every address that GCC may give its local operand: it is
   the load or store that GCC would use itself.  */
static bool
takes_any_offset_p (const struct instruction *insn)
{
  struct span name = insn->mnemonic;
  const char *first = phrase_text (insn->operands[0]).start;
  first += *first == OPERAND_MARK;
  unsigned size = word_in_p (name, "*b")    ? 1
                  : word_in_p (name, "*h")  ? 2
                  : word_in_p (name, "*sw") ? 4
                  : digit_p (*first)        ? 8
                  : strchr ("ws", *first)   ? 4
                  : strchr ("xd", *first)   ? 8
                  : *first == 'q'           ? 16
                                            : 1;
  return word_in_p (name, "{ld,st}r{,b,h} ldrs{b,h,w}")
         && insn->local->size == size;
}

static bool
read_instruction (const struct asm_mode *mode, struct instruction *insn,
                  struct action *action)
{
  struct span name = insn->mnemonic;
  long long hint;
  if (insn->local && !takes_any_offset_p (insn))
    action->objection = LIMITS_OFFSET;
  action->takes_frame_register
      = word_in_p (name, "mov add sub and orr eor")
        && phrase_in_p (insn->operands[0], "fp {w,x}29");
  if (word_in_p (name, "b b{,.,c.}" CONDITIONS " {c,t}b{,n}z"))
    {
      action->flow = word_in_p (name, "b") ? FLOW_JUMP : FLOW_BRANCH;
      action->number.kind = NUMBER_KEPT;
      insn->size = 4;
    }
  else if (word_in_p (name, "bl blr blra{a,b}{,z}"))
    action->flow = FLOW_CALL;
  else if (word_in_p (name, "svc"))
    {
      action->flow = FLOW_SYSTEM_CALL;
      action->ordinary_p = mode->source->signs_return
                               ? aarch64_ordinary_call_p
                               : ordinary_generic_call_p;
    }
  else if (word_in_p (name, "brk hlt udf"))
    action->flow = FLOW_TRAP;
  else if (word_in_p (name, "{,e}ret{,aa,ab} br bra{a,b}{,z}"))
    action->objection = LEAVES;
  else if (word_in_p (name, "{pac,aut}i{a,b}{sp,z} xpaclri"))
    action->objection = NAMES_FRAME;
  else if (word_in_p (name, "msr"))
    {
      if (!action->objection)
        action->objection
            = judge_system_register (mode->source, insn->operands[0]);
    }
  else if (word_in_p (name, "hint"))
    {
      take_sign (&insn->target, '#');
      return constant_p (insn->target, &hint) && plain_hint_p (hint);
    }
  else if (word_in_p (name, integer) || word_in_p (name, system)
           || word_in_p (name, vector))
    action->number = number_after (insn);
  else
    return false;
  return true;
}

/* Whether the register field at bit SHIFT could be one that a frame changes,
   or the first of a pair that has one.  */
static bool
frame_field_p (const struct asm_source *source, uint32_t word, int shift)
{
  uint32_t field = word >> shift & 31;
  return field >= 28 || (source->shadow_stack && field == 18);
}

static bool
plain_word_p (const struct asm_source *source, uint32_t word)
{
  bool first = frame_field_p (source, word, 0);
  if ((word & 0xfffff01f) == 0xd503201f)
    return plain_hint_p (word >> 5 & 127);
  if ((word & 0xfffff01f) == 0xd503301f) /* Barriers.  */
    return true;
  if ((word & 0xfff00000) == 0xd5300000) /* mrs */
    return !first;

  /* Arithmetic on registers, general or vector, cannot name more.  */
  uint32_t class = word >> 25 & 7;
  return (class == 5 || class == 7) && !first
         && !frame_field_p (source, word, 5)
         && !frame_field_p (source, word, 16)
         && (class == 7
             || ((word & 0x5fe00000) != 0x5ac00000
                 && !frame_field_p (source, word, 10)));
}

static size_t
read_bytes (struct asm_mode *mode, const uint8_t *bytes, size_t size,
            struct action *action)
{
  if (size < 4)
    return 0;
  uint32_t word = little_endian_32 (bytes);
  /* udf, brk and hlt.  */
  if (word >> 16 == 0 || (word & 0xffe0001f) == 0xd4200000
      || (word & 0xffe0001f) == 0xd4400000)
    action->flow = FLOW_TRAP;
  return action->flow == FLOW_TRAP || plain_word_p (mode->source, word) ? 4
                                                                        : 0;
}

const struct asm_syntax aarch64_syntax = {
  .comment = "//",
  .comment_at_start = '#',
  .word_size = 4,
  .smallest_insn = 4,
  .directives = ".arch .arch_extension .cpu .unreq .variant_pcs",
  .print_operand = print_operand,
  .frame_register_p = frame_register_p,
  .read_instruction = read_instruction,
  .read_bytes = read_bytes,
};

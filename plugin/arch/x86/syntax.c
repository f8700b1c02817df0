/* x86 assembly, in AT&T's dialect and in Intel's.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "arch/x86/syntax.h"

#include <string.h>

#define CONDITIONAL_JUMPS                                                     \
  "j{,n}{a,ae,b,be,c,e,g,ge,l,le,o,p,s,z} jp{e,o} j{,e,r}cxz "                \
  "loop{,e,ne,z,nz}{,l,q}"

static bool
print_operand (const struct asm_source *source, char modifier,
               const struct asm_operand *operand, FILE *out)
{
  if (modifier == 'z' && operand->size >= 1 && operand->size <= 8)
    {
      if (!source->intel)
        fputc (" bwwllllq"[operand->size], out);
      return true;
    }
  if (operand->kind != OPERAND_INTEGER || !strchr ("bwkqnpP", modifier))
    return false;
  bool bare = source->intel || (modifier && strchr ("npP", modifier));
  fprintf (out, "%s%s%lld", bare ? "" : "$", modifier == 'n' ? "0-" : "",
           operand->value);
  return true;
}

static bool
frame_register_p (const struct asm_source *source, struct span word)
{
  (void)source;
  return word_in_p (word, "{,e,r}{s,b}p {s,b}pl");
}

/* These only choose among the encodings of one instruction.  */
static bool
take_pseudo_prefix (struct phrase *rest)
{
  return take_sign (rest, '{')
         && take_word (rest, "disp{8,32} load store {,e}vex vex{2,3} "
                             "rex rex2 nf nooptimize")
         && take_sign (rest, '}') && rest->at < rest->end;
}

static void
take_prefixes (struct asm_mode *mode, struct phrase *statement)
{
  for (struct phrase rest = *statement;; *statement = rest)
    if (take_word (&rest, "lock"))
      mode->prefixes |= PREFIX_LOCK;
    else if (take_word (&rest, "data16 rex64 rex.w"))
      mode->prefixes |= PREFIX_SIZE;
    else if (take_word (&rest, "rep{,e,z,ne,nz} notrack bnd {c,d,e,f,g,s}s "
                               "xacquire xrelease")
             || take_pseudo_prefix (&rest))
      mode->prefixes |= PREFIX_PLAIN;
    else
      return;
}

/* Whether OPERAND could be one of the registers NAMES, and whether it is: in
   AT&T's dialect, a name with no "%" is as a rule a symbol.  */
static bool
maybe_register_p (struct phrase operand, const char *names)
{
  take_sign (&operand, '%');
  return phrase_in_p (operand, names);
}

static bool
register_p (const struct asm_mode *mode, struct phrase operand,
            const char *names)
{
  return (take_sign (&operand, '%') || mode->intel)
         && phrase_in_p (operand, names);
}

static const char *
stack_pointer (const struct asm_mode *mode)
{
  return mode->source->word_size == 8 ? "rsp" : "esp";
}

/* Drop the "$" that makes OPERAND an immediate, where one is needed.  */
static bool
take_immediate (const struct asm_mode *mode, struct phrase *operand)
{
  return mode->intel || take_sign (operand, '$');
}

static bool
immediate_p (const struct asm_mode *mode, struct phrase operand,
             long long *value)
{
  return take_immediate (mode, &operand) && constant_p (operand, value)
         && *value == (int32_t)*value;
}

/* Whether OPERAND is "OFFSET(%rsp)" or "[rsp + OFFSET]".  */
static bool
stack_word_p (const struct asm_mode *mode, struct phrase operand,
              long long *offset)
{
  if (mode->intel && take_word (&operand, "byte {,d,q}word"))
    take_word (&operand, "ptr");

  struct phrase before = operand;
  while (operand.at < operand.end
         && !take_word (&operand, stack_pointer (mode)))
    operand.at++;
  if (operand.at == operand.end)
    return false;
  before.end = operand.at - 1;
  bool marked = before.end > before.at && *before.end[-1].text.start == '%';
  before.end -= marked;
  if (!(marked || mode->intel) || before.end == before.at
      || *(--before.end)->text.start != (mode->intel ? '[' : '(')
      || *(--operand.end)->text.start != (mode->intel ? ']' : ')'))
    return false;

  *offset = 0;
  if (phrase_length (operand) == 0)
    return (phrase_length (before) == 0 || constant_p (before, offset))
           && *offset == (int32_t)*offset;
  return mode->intel && phrase_length (before) == 0
         && phrase_length (operand) == 2 && constant_p (operand, offset)
         && *offset == (int32_t)*offset;
}

/* An instruction of one or two operands, whichever the dialect.  */
struct operation
{
  struct span name;
  struct phrase from, to;
};

/* At most how many bytes of memory OP touches.  */
static long long
access_size (const struct asm_mode *mode, const struct operation *op)
{
  struct phrase from = op->from, to = op->to;
  bool narrow = word_in_p (op->name, "*{b,w,l,cw,sw,csr}")
                && !word_in_p (op->name, "sub sbb");
  return narrow || take_word (&from, "byte {,d}word")
                 || take_word (&to, "byte {,d}word")
             ? 4
             : mode->source->word_size;
}

/* Whether OP, which names the stack pointer, is one of the uses that a frame
   cannot disturb: moving it by a constant, a barrier, or an access to what
   the asm has pushed.  */
static bool
read_stack_use (const struct asm_mode *mode, const struct operation *op,
                struct action *action)
{
  long long value, offset;
  bool immediate = immediate_p (mode, op->from, &value);
  if (register_p (mode, op->to, stack_pointer (mode)))
    {
      if (word_in_p (op->name, "lea{,l,q}")
              ? !stack_word_p (mode, op->from, &value)
              : !immediate || !word_in_p (op->name, "{add,sub}{,l,q}"))
        return false;
      action->pushed = word_in_p (op->name, "sub*") ? value : -value;
      return true;
    }

  bool to_stack = stack_word_p (mode, op->to, &offset);
  if (to_stack && immediate && value == 0 && (mode->prefixes & PREFIX_LOCK))
    return word_in_p (op->name, "{add,sub,or,xor}{,b,w,l,q}");
  if (!to_stack && !stack_word_p (mode, op->from, &offset))
    return false;

  struct phrase other = to_stack ? op->from : op->to;
  const struct asm_operand *given
      = source_operand (mode->source, phrase_operand (other));
  action->reach = offset + access_size (mode, op);
  return offset >= 0
         && word_in_p (op->name, "{mov,add,sub,and,or,xor,cmp,test}{,b,w,l,q} "
                                 "f{,n}st{c,s}w fldcw {,v}{ld,st}mxcsr")
         && (op->from.at == op->to.at || immediate
             || register_p (mode, other, "{,e,r}{ax,bx,cx,dx,si,di} r{8,9,1*}")
             || (given && given->kind == OPERAND_VALUE
                 && given->size <= mode->source->word_size));
}

/* Whether OPERAND is sure not to be the accumulator.  */
static bool
spares_number_p (const struct asm_mode *mode, struct phrase operand)
{
  const struct asm_operand *given
      = source_operand (mode->source, phrase_operand (operand));
  return given ? given->beside_number
               : !maybe_register_p (operand, "{,e,r}ax a{l,h}");
}

static struct number
number_after (const struct asm_mode *mode, struct operation op)
{
  bool whole = register_p (mode, op.to, "{e,r}ax");
  if (whole && word_in_p (op.name, "mov{,l,q}")
      && (phrase_operand (op.from) >= 0 || take_immediate (mode, &op.from)))
    return copied_number (op.from);
  if (whole && word_in_p (op.name, "xor{,l,q}")
      && register_p (mode, op.from, "{e,r}ax"))
    return (struct number){ NUMBER_CONSTANT, 0 };

  bool kept
      = word_in_p (op.name, "{cmp,test,push}{,b,w,l,q} nop")
        || (word_in_p (op.name, "{mov,lea,add,sub,and,or,xor,pop}{,l,q}")
            && spares_number_p (mode, op.to))
        || (word_in_p (op.name, "xchg{,l,q}") && spares_number_p (mode, op.to)
            && spares_number_p (mode, op.from));
  return (struct number){ kept ? NUMBER_KEPT : NUMBER_LOST, 0 };
}

/* Not rt_sigreturn (twice, with x32's), clone, vfork, uretprobe, uprobe or
   clone3.  */
bool
x86_ordinary_call_p (long long number)
{
  uint32_t call = (uint32_t)number & ~0x40000000U;
  return call != 15 && call != 513 && call != 56 && call != 58 && call != 335
         && call != 336 && call != 435;
}

/* Not sigreturn, clone, rt_sigreturn, vfork or clone3.  */
static bool
ordinary_i386_call_p (long long number)
{
  uint32_t call = (uint32_t)number;
  return call != 119 && call != 120 && call != 173 && call != 190
         && call != 435;
}

/* Whether TARGET is where i386 threads keep the kernel's entry point.  */
static bool
kernel_entry_p (const struct asm_mode *mode, struct phrase target)
{
  long long offset;
  take_sign (&target, '*');
  take_sign (&target, '%');
  return mode->source->word_size == 4 && take_word (&target, "gs")
         && take_sign (&target, ':') && constant_p (target, &offset)
         && offset == 16;
}

static bool
read_transfer (const struct asm_mode *mode, struct instruction *insn,
               struct action *action)
{
  struct span name = insn->mnemonic;
  long long vector;
  if (mode->intel && phrase_length (insn->target) > 1)
    take_word (&insn->target, "short");

  if (word_in_p (name, "jmp{,l,q,.d8,.d32}"))
    action->flow = FLOW_JUMP;
  else if (word_in_p (name, CONDITIONAL_JUMPS " xbegin"))
    action->flow = FLOW_BRANCH;
  else if (word_in_p (name, "call{,l,q}"))
    {
      bool kernel = kernel_entry_p (mode, insn->target);
      action->flow = kernel ? FLOW_SYSTEM_CALL : FLOW_CALL;
      action->ordinary_p = ordinary_i386_call_p;
      action->writes_below_stack = true;
    }
  else if (word_in_p (name, "syscall") && mode->source->word_size == 8)
    {
      action->flow = FLOW_SYSTEM_CALL;
      action->ordinary_p = x86_ordinary_call_p;
    }
  else if (word_in_p (name, "int")
           && immediate_p (mode, insn->target, &vector))
    {
      action->flow = (vector & 0xff) == 0x80 ? FLOW_SYSTEM_CALL : FLOW_TRAP;
      action->ordinary_p = ordinary_i386_call_p;
    }
  else if (word_in_p (name, "ud{0,1,2,2a,2b}{,l} int{1,3,o} icebp hlt"))
    action->flow = FLOW_TRAP;
  else if (word_in_p (name, "{,l,i,ui}ret{,n,f,w,l,d,q} l{jmp,call}{,w,l,q} "
                            "sys{ret,exit}{,l,q} sysenter"))
    action->objection = LEAVES;
  else if (word_in_p (name, "{leave,enter,pusha,popa}{,w,l,d,q}"))
    action->objection = NAMES_FRAME;
  else
    return false;

  if (word_in_p (name, "j* loop*"))
    action->number.kind = NUMBER_KEPT;
  if (word_in_p (name, "jmp") && mode->prefixes == 0)
    insn->size = 2;
  /* Intel's far transfers are told by their operand.  */
  for (struct phrase rest = insn->target; rest.at < rest.end; rest.at++)
    if (mode->intel && word_in_p (rest.at->text, "far {,f,t}word tbyte"))
      return false;
  return insn->count <= 1 || action->flow == FLOW_TRAP;
}

/* Whether a push or pop of OPERAND could move two bytes.  */
static bool
half_word_p (const struct asm_mode *mode, struct phrase operand)
{
  const struct asm_operand *given
      = source_operand (mode->source, phrase_operand (operand));
  if (given)
    return given->size == 2 || operand.at->text.start[1] == 'w';
  return maybe_register_p (operand, "{a,b,c,d}x {s,d}i r*w")
         || take_word (&operand, "word");
}

/* The assembler does not allow for a size prefix that stands by itself, so the
   instruction must have no immediate and no narrow register to be misread.  */
static bool
takes_size_prefix_p (const struct asm_mode *mode,
                     const struct instruction *insn)
{
  return !(mode->prefixes & PREFIX_SIZE)
         || word_in_p (insn->mnemonic, "nop{,w,l} clflush {,f}x{save,rstor}*");
}

static bool
takes_frame_register_p (const struct asm_mode *mode,
                        const struct operation *op)
{
  bool from = register_p (mode, op->from, "{e,r}bp");
  bool to = register_p (mode, op->to, "{e,r}bp");
  if (word_in_p (op->name, "xchg*"))
    return from != to;
  if (word_in_p (op->name, "mov*"))
    return to && !from;
  return to && word_in_p (op->name, "{lea,add,sub,and,or,xor}{,l,q}");
}

static bool
read_instruction (const struct asm_mode *mode, struct instruction *insn,
                  struct action *action)
{
  struct operation op
      = { insn->mnemonic, insn->operands[mode->intel && insn->count > 1],
          mode->intel ? insn->operands[0] : insn->target };
  long long word = mode->source->word_size;
  if (!takes_size_prefix_p (mode, insn))
    return false;

  if (word_in_p (op.name, "{push,pop}{,l,q,f,fl,fd,fq}"))
    {
      action->pushed = word_in_p (op.name, "push*") ? word : -word;
      if (half_word_p (mode, op.to))
        return false;
    }
  else if (!x86_plain_mnemonic_p (op.name))
    return read_transfer (mode, insn, action);
  else if (action->objection && insn->count <= 2
           && read_stack_use (mode, &op, action))
    action->objection = NULL;

  action->number = number_after (mode, op);
  action->takes_frame_register = takes_frame_register_p (mode, &op);
  return true;
}

const struct asm_syntax x86_syntax = {
  .comment = "#",
  .comment_at_start = '/',
  .has_dialects = true,
  .word_size = 2,
  .smallest_insn = 1,
  .long_jump = 0xe9,
  .directives = ".arch",
  .print_operand = print_operand,
  .frame_register_p = frame_register_p,
  .take_prefixes = take_prefixes,
  .read_instruction = read_instruction,
  .read_bytes = x86_read_bytes,
};

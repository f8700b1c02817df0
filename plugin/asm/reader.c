/* Reading an asm, one statement at a time:

       statement   = label ":" | name "=" value | directive | macro
                   | { prefix } mnemonic [ operand { "," operand } ]
       operand     = { word | character | sign | bracketed operands }

   Each statement becomes a step of a program, which is then walked.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "asm/reader.h"

#include <stdlib.h>
#include <string.h>

#include "asm/parser.h"
#include "asm/template.h"

static enum asm_operand_kind
operand_kind (const struct asm_source *source, int number)
{
  const struct asm_operand *operand = source_operand (source, number);
  return operand ? operand->kind : OPERAND_VALUE;
}

/* Note what WORD, of an operand of INSN, has to do with the frame.  */
static void
read_word (struct parser *parser, struct span word, struct instruction *insn,
           struct step *step)
{
  const struct asm_source *source = parser->mode.source;
  if (source->syntax->frame_register_p (source, word))
    step->action.objection = NAMES_FRAME;
  if (alias_p (word))
    parser_object (parser, IS_MACRO);

  for (size_t i = 0; i < word.length; i++)
    if (word.start[i] == OPERAND_MARK)
      {
        const char *end;
        const struct asm_operand *operand
            = source_operand (source, template_operand (word.start + i, &end));
        if (operand && operand->kind == OPERAND_STACK)
          step->action.objection = NAMES_FRAME;
        if (!operand || operand->kind != OPERAND_LOCAL)
          continue;
        step->uses_local = true;
        if (operand->any_offset)
          insn->local = operand;
        /* As in "4%0", where the digits would run together.  */
        if (i > 0)
          parser_object (parser, LIMITS_OFFSET);
      }
}

/* Read the words of INSN's latest operand; return whether it is well formed.
 */
static bool
read_operand (struct parser *parser, struct instruction *insn,
              struct step *step)
{
  struct phrase operand = insn->target;
  static const char opening[] = "([{", closing[] = ")]}";
  char wanted[DEEPEST_NESTING];
  size_t depth = 0;
  for (const struct token *token = operand.at; token < operand.end; token++)
    {
      char c = *token->text.start;
      if (token->kind == TOKEN_WORD)
        read_word (parser, token->text, insn, step);
      else if (strchr (opening, c) && depth < DEEPEST_NESTING)
        wanted[depth++] = closing[strchr (opening, c) - opening];
      else if (depth > 0 && c == wanted[depth - 1])
        depth--;
      else if (!strchr ("'$%#@*/+-~!&|^<>=:,", c))
        return false;
    }
  return depth == 0 && operand.at < operand.end;
}

/* Find the label that the jump or call STEP goes to, if it is that simple.
   Return whether that is the next step.  */
static bool
aim (struct parser *parser, struct step *step, const struct instruction *insn)
{
  const struct asm_source *source = parser->mode.source;
  struct phrase target = insn->target;
  long long offset;
  if (phrase_in_p (target, "."))
    {
      step->label = program_add_label (&parser->program);
      parser->program.labels[step->label].step = parser->program.step_count;
    }
  else if (phrase_operand (target) >= 0)
    step->goes_to_c_label
        = operand_kind (source, phrase_operand (target)) == OPERAND_LABEL;
  else if (phrase_length (target) == 1 && target.at->kind == TOKEN_WORD)
    step->label = label_named (parser, target.at->text);
  else if (take_word (&target, "."))
    {
      /* Any other offset could be anywhere, even inside an instruction.  */
      bool next = insn->size != 0 && take_sign (&target, '+')
                  && constant_p (target, &offset) && offset == insn->size;
      if (!next)
        step->action.objection = LEAVES;
      return next;
    }
  return false;
}

static void
read_instruction (struct parser *parser, struct phrase statement)
{
  struct asm_mode *mode = &parser->mode;
  const struct asm_syntax *syntax = mode->source->syntax;
  if (syntax->take_prefixes)
    syntax->take_prefixes (mode, &statement);
  if (statement.at == statement.end)
    return;

  struct step step = { .kind = STEP_INSTRUCTION, .text = parser->statement };
  struct instruction insn = { .mnemonic = statement.at++->text };
  struct phrase operands = statement;
  bool good = true;
  while (good && statement.at < statement.end)
    {
      insn.target = take_item (&statement);
      good = insn.count < MOST_OPERANDS && read_operand (parser, &insn, &step);
      if (good)
        insn.operands[insn.count++] = insn.target;
    }
  if (!good || !syntax->read_instruction (mode, &insn, &step.action))
    parser_object (parser, NOT_UNDERSTOOD);
  mode->prefixes = 0;
  if (current_stream (parser) == &parser->program.own && !parser->block_count)
    parser->program.traits.takes_frame_register
        |= step.action.takes_frame_register;

  enum flow flow = step.action.flow;
  bool aimed = flow == FLOW_BRANCH || flow == FLOW_JUMP || flow == FLOW_CALL;
  if (aimed && aim (parser, &step, &insn))
    step.action.flow = FLOW_NEXT;
  if (!step.label)
    take_addresses (parser, operands);
  emit_step (parser, step);
}

/* Directives that emit nothing into the code.  */
static bool
read_declaration (struct parser *parser, struct phrase statement)
{
  const struct asm_syntax *syntax = parser->mode.source->syntax;
  if (take_word (&statement, ".globl .global .weak"))
    for (; statement.at < statement.end; statement.at++)
      {
        size_t label = label_named (parser, statement.at->text);
        parser->program.labels[label].exported |= label != 0;
      }
  else if (syntax->has_dialects
           && word_in_p (statement.at->text, ".{att,intel}_syntax"))
    parser->mode.intel = take_word (&statement, ".intel_syntax");
  else if (take_word (&statement,
                      ".cfi_{adjust_cfa_offset,def_cfa*,escape} "
                      ".cfi_{,rel_,val_}offset .cfi_re{gister,store} "
                      ".cfi_{start,end}proc .cfi_negate_ra_state"))
    parser_object (parser, STACK_CFI);
  else
    return take_word (&statement, syntax->directives)
           || take_word (&statement,
                         ".type .size .hidden .protected .internal .local "
                         ".comm .lcomm .extern .symver .weakref .ident .file "
                         ".loc .line .print .warning .error .err "
                         ".{,no}altmacro .cfi_{remember,restore}_state "
                         ".cfi_{undefined,same_value,signal_frame}");
  return true;
}

static bool
doubtful_p (struct phrase statement)
{
  for (const struct token *token = statement.at; token < statement.end;
       token++)
    if (token->kind == TOKEN_DOUBTFUL)
      return true;
  return false;
}

/* A label or an assignment may have any name, even that of a directive.  */
static bool
named_first_p (struct phrase statement)
{
  statement.at++;
  return take_sign (&statement, ':') || take_sign (&statement, '=');
}

static void
read_statement (struct parser *parser, struct phrase statement)
{
  parser->statement = phrase_text (statement);
  if (doubtful_p (statement))
    parser_object (parser, NOT_UNDERSTOOD);
  if (!named_first_p (statement) && read_data (parser, statement))
    return;

  flush_data (parser);
  bool label = read_label (parser, statement);
  if (!label && read_definition (parser, statement))
    return;
  if (substituted_p (parser, statement))
    parser_object (parser, IS_MACRO);
  if (!label && !read_section_directive (parser, statement)
      && !read_declaration (parser, statement))
    read_instruction (parser, statement);
}

/* Whether the code that GCC writes next is read as GCC means it.  */
static bool
as_found_p (struct parser *parser)
{
  return current_stream (parser) == &parser->program.own
         && parser->saved_count == 0 && parser->block_count == 0
         && parser->mode.prefixes == 0 && !parser->awaited_label
         && parser->mode.intel == parser->mode.source->intel;
}

struct asm_traits
asm_read (const struct asm_source *source)
{
  char *text = template_expand (source);
  struct lexer lexer = { .syntax = source->syntax, .next = text };
  struct parser parser = { .mode = { source, source->intel, 0 } };
  program_start (&parser.program, source);

  /* Go on after an objection, to learn of every macro.  */
  for (struct phrase statement;
       phrase_length (statement = lexer_statement (&lexer)) > 0;)
    {
      size_t awaited = parser.awaited_label, next = parser.program.step_count;
      parser.awaited_label = 0;
      read_statement (&parser, statement);
      if (awaited && parser.program.labels[awaited].step != next)
        parser_object (&parser, NOT_UNDERSTOOD);
    }
  flush_data (&parser);
  if (!as_found_p (&parser))
    parser_object (&parser, LEFT_OPEN);

  struct asm_traits traits = program_finish (&parser.program);
  names_clear (&parser.labels);
  names_clear (&parser.sections);
  names_clear (&parser.parameters);
  free (parser.bytes);
  free (lexer.tokens);
  free (text);
  return traits;
}

/* Directives that emit bytes.  Where those can run, they are instructions.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#define _GNU_SOURCE
#include "asm/parser.h"

#include "support/allocate.h"

static void
emit_data (struct parser *parser, struct span text, struct action action)
{
  emit_step (parser, (struct step){
                         .kind = STEP_DATA, .text = text, .action = action });
}

void
flush_data (struct parser *parser)
{
  /* Prefixes wait for the next instruction, but not in a table.  */
  struct asm_mode *mode = &parser->mode, unused = *mode;
  if (parser->places.current.section && !current_stream (parser)->has_code)
    mode = &unused;

  for (size_t done = 0, size; done < parser->byte_count; done += size)
    {
      struct action action = { 0 };
      size = mode->source->syntax->read_bytes (
          mode, parser->bytes + done, parser->byte_count - done, &action);
      if (size == 0)
        {
          action = (struct action){ .objection = NOT_UNDERSTOOD };
          size = parser->byte_count - done;
          mode->prefixes = 0;
        }
      emit_data (parser, parser->bytes_text, action);
    }
  parser->byte_count = 0;
}

static void
add_bytes (struct parser *parser, long long value, unsigned size)
{
  struct span *text = &parser->bytes_text;
  if (parser->byte_count == 0)
    text->start = parser->statement.start;
  text->length = (size_t)(parser->statement.start - text->start)
                 + parser->statement.length;

  for (unsigned i = 0; i < size; i++)
    {
      if (parser->byte_count == parser->byte_room)
        parser->bytes = grow (parser->bytes, &parser->byte_room, 1);
      parser->bytes[parser->byte_count++]
          = (uint8_t)((uint64_t)value >> 8 * i);
    }
}

static void
add_opaque_bytes (struct parser *parser)
{
  flush_data (parser);
  emit_data (parser, parser->statement,
             (struct action){ .objection = NOT_UNDERSTOOD });
}

/* Padding of any length runs as copies of one instruction: FILL in units of
   SIZE bytes.  */
static void
add_padding (struct parser *parser, struct phrase fill, long long size)
{
  long long value = 0;
  if (size < 1 || size > 4
      || (phrase_length (fill) > 0 && !constant_p (fill, &value)))
    {
      add_opaque_bytes (parser);
      return;
    }

  do
    add_bytes (parser, value, (unsigned)size);
  while (parser->byte_count < parser->mode.source->syntax->smallest_insn);
  flush_data (parser);
}

/* The size of each item of the directive NAME, or 0.  */
static unsigned
item_size (const struct asm_syntax *syntax, struct span name)
{
  if (word_in_p (name, ".word"))
    return syntax->word_size;
  return word_in_p (name, ".byte")                               ? 1
         : word_in_p (name, ".2byte .short .value .hword .half") ? 2
         : word_in_p (name, ".4byte .long .int .inst")           ? 4
         : word_in_p (name, ".8byte .quad .xword .dword")        ? 8
                                                                 : 0;
}

static bool
read_padding (struct parser *parser, struct phrase statement)
{
  struct span name = statement.at++->text;
  long long size = 1;
  if (!word_in_p (name,
                  ".{,b,p2}align .nop .nops .skip .space .zero .org .fill"))
    return false;
  take_item (&statement);
  struct phrase second = take_item (&statement);

  /* There may be no padding at all, to take a prefix that waits.  */
  flush_data (parser);
  if (parser->mode.prefixes)
    parser_object (parser, NOT_UNDERSTOOD);

  if (word_in_p (name, ".nops .nop")
      || (word_in_p (name, ".{,b,p2}align") && phrase_length (second) == 0))
    {
      /* The assembler pads code with NOPs.  */
      emit_data (parser, parser->statement,
                 (struct action){ .number.kind = NUMBER_KEPT });
    }
  else if (word_in_p (name, ".fill"))
    add_padding (
        parser, take_item (&statement),
        phrase_length (second) == 0 || constant_p (second, &size) ? size : 0);
  else
    add_padding (parser, second, 1);
  return true;
}

/* Static keys spell a jump that must not be shortened as

       .byte 0xe9; .long %l0 - 2f; 2:

   Return whether DISTANCE completes one.  */
static bool
read_spelled_jump (struct parser *parser, struct phrase distance)
{
  const struct asm_source *source = parser->mode.source;
  if (parser->byte_count != 1 || *parser->bytes != source->syntax->long_jump
      || !*parser->bytes || parser->mode.prefixes
      || phrase_length (distance) != 3)
    return false;

  struct phrase to = { distance.at, distance.at + 1 };
  const struct asm_operand *target
      = source_operand (source, phrase_operand (to));
  distance.at++;
  if (!target || target->kind != OPERAND_LABEL || !take_sign (&distance, '-')
      || !(parser->awaited_label = label_named (parser, distance.at->text)))
    return false;

  parser->byte_count = 0;
  emit_step (parser, (struct step){ .kind = STEP_INSTRUCTION,
                                    .text = parser->statement,
                                    .action.flow = FLOW_JUMP,
                                    .goes_to_c_label = true });
  return true;
}

bool
read_data (struct parser *parser, struct phrase statement)
{
  if (read_padding (parser, statement))
    return true;

  struct span name = statement.at++->text;
  unsigned size = item_size (parser->mode.source->syntax, name);
  if (size == 0
      && !word_in_p (name, ".asci{i,z} .string .{u,s}leb128 .octa .dc.* "
                           ".float .single .double .incbin"))
    return false;

  if (size == 4 && read_spelled_jump (parser, statement))
    return true;
  take_addresses (parser, statement);
  if (substituted_p (parser, statement))
    size = 0;
  for (long long value; phrase_length (statement) > 0;)
    if (constant_p (take_item (&statement), &value) && size)
      add_bytes (parser, value, size);
    else
      add_opaque_bytes (parser);
  return true;
}

/* The extents of functions, from .eh_frame, which survives stripping.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* libdw splits the section into entries, but leaves their addresses encoded.
 */

#include <dwarf.h>
#include <elfutils/libdw.h>
#include <string.h>

#include "elf/eh-frame.h"
#include "support/bytes.h"

/* Bytes being read.  Reading too far gives zeros, and sets FAILED.  */
struct cursor
{
  const uint8_t *at, *end;
  bool failed;
};

/* What a CIE says of the FDEs that refer to it.  */
struct cie
{
  uint64_t offset;
  uint8_t address_encoding;
  bool has_augmentation_data, signal_frame;
};

struct reader
{
  struct binary *binary;
  const uint8_t *start;
  uint64_t address;
  VECTOR (struct cie) cies;
};

static const uint8_t *
skip (struct cursor *cursor, uint64_t size)
{
  if (size > (uint64_t)(cursor->end - cursor->at))
    {
      cursor->failed = true;
      return NULL;
    }
  cursor->at += size;
  return cursor->at - size;
}

static uint64_t
take (struct cursor *cursor, size_t size)
{
  const uint8_t *bytes = skip (cursor, size);
  return bytes ? read_unsigned (bytes, size) : 0;
}

static uint64_t
take_uleb128 (struct cursor *cursor)
{
  uint64_t value = 0, byte = 0x80;
  for (int shift = 0; shift < 64 && (byte & 0x80); shift += 7)
    {
      byte = take (cursor, 1);
      value |= (byte & 0x7f) << shift;
    }
  return value;
}

static uint64_t
take_encoded (const struct reader *reader, struct cursor *cursor,
              uint8_t encoding)
{
  static const uint8_t sizes[8] = {
    [DW_EH_PE_udata2] = 2, [DW_EH_PE_udata4] = 4, [DW_EH_PE_udata8] = 8
  };
  uint8_t form = encoding & 0x07;
  if (form == DW_EH_PE_uleb128)
    return take_uleb128 (cursor);
  size_t size
      = form == DW_EH_PE_absptr
            ? gelf_fsize (reader->binary->elf, ELF_T_ADDR, 1, EV_CURRENT)
            : sizes[form];
  cursor->failed |= size == 0;
  uint64_t value = take (cursor, size);
  return encoding & DW_EH_PE_signed ? (uint64_t)sign_extend (value, 8 * size)
                                    : value;
}

static bool
read_cie (struct reader *reader, uint64_t offset, const Dwarf_CIE *entry)
{
  struct cie cie = { .offset = offset,
                     .has_augmentation_data = entry->augmentation[0] == 'z',
                     .signal_frame = strchr (entry->augmentation, 'S') };
  struct cursor cursor = { 0 };
  if (cie.has_augmentation_data && entry->augmentation_data)
    {
      cursor.at = entry->augmentation_data;
      cursor.end = cursor.at + entry->augmentation_data_size;
      for (const char *letter = entry->augmentation; *letter; letter++)
        if (*letter == 'R')
          cie.address_encoding = (uint8_t)take (&cursor, 1);
        else if (*letter == 'L')
          skip (&cursor, 1);
        else if (*letter == 'P')
          take_encoded (reader, &cursor, (uint8_t)take (&cursor, 1));
    }
  reader->binary->may_be_cxx |= strchr (entry->augmentation, 'P') != NULL;
  *PUSH (reader->cies) = cie;
  return !cursor.failed;
}

/* Note in FDE what the first row of the table at CURSOR shows on the stack. */
static void
read_first_row (const struct arch *arch, struct cursor cursor, struct fde *fde)
{
  uint64_t after_call = (uint64_t)arch->call_pushes, offset = after_call;
  bool from_fp = false, is_computed = false;
  for (bool more = true; more;)
    {
      uint64_t opcode = take (&cursor, 1);
      switch (opcode & 0xc0 ? opcode & 0xc0 : opcode)
        {
        case DW_CFA_def_cfa:
        case DW_CFA_def_cfa_register:
          from_fp = take_uleb128 (&cursor) == arch->dwarf_fp;
          if (opcode == DW_CFA_def_cfa)
            offset = take_uleb128 (&cursor);
          break;
        case DW_CFA_def_cfa_offset:
          offset = take_uleb128 (&cursor);
          break;
        case DW_CFA_offset:
        case DW_CFA_GNU_args_size:
          take_uleb128 (&cursor);
          break;
        case DW_CFA_restore:
        case DW_CFA_remember_state:
        case DW_CFA_AARCH64_negate_ra_state:
          break;
        default:
          is_computed = opcode == DW_CFA_def_cfa_expression
                        || opcode == DW_CFA_expression;
          more = false;
        }
    }
  fde->continues_frame = offset > after_call || from_fp || is_computed;
  fde->starts_in_record
      = from_fp && (int64_t)offset == arch->record_ra + arch->word;
}

/* A landing pad cannot be at the very start of a part, so BOLT puts a trap
   ahead of it.  Move CURSOR on to the row after that.  */
static void
skip_opening_trap (const struct binary *binary, uint64_t address,
                   struct cursor *cursor)
{
  const struct code_section *section = binary_code_at (binary, address);
  if (!section || cursor->at == cursor->end
      || *cursor->at != (DW_CFA_advance_loc | 1))
    return;
  uint64_t offset = address - section->address;
  struct insn insn;
  binary->arch->decode (section->bytes + offset, section->size - offset,
                        address, &insn);
  cursor->at += insn.op == OP_BARRIER || insn.flow == FLOW_TRAP;
}

static uint64_t
address_of (const struct reader *reader, const struct cursor *cursor)
{
  return reader->address + (uint64_t)(cursor->at - reader->start);
}

static bool
read_fde (struct reader *reader, const Dwarf_FDE *entry)
{
  struct binary *binary = reader->binary;
  size_t index = LOWER_BOUND (reader->cies, entry->CIE_pointer);
  if (index >= reader->cies.count
      || reader->cies.items[index].offset != entry->CIE_pointer)
    return false;
  const struct cie *cie = &reader->cies.items[index];
  struct cursor cursor = { entry->start, entry->end, false };
  struct fde fde = { .signal_frame = cie->signal_frame };

  uint64_t place = address_of (reader, &cursor);
  fde.address = take_encoded (reader, &cursor, cie->address_encoding);
  if ((cie->address_encoding & 0x70) == DW_EH_PE_pcrel)
    fde.address += place;
  const struct relocation *start = binary_relocation_in (binary, place, 1);
  if (binary_is_relocatable (binary))
    fde.address = start ? start->target : NO_TARGET;

  /* RISC-V leaves even the size to the linker, as end minus start.  */
  const struct relocation *end
      = binary_relocation_in (binary, address_of (reader, &cursor), 1);
  fde.size = take_encoded (reader, &cursor, cie->address_encoding);
  if (end)
    fde.size = end->target - fde.address;

  if (cie->has_augmentation_data)
    skip (&cursor, take_uleb128 (&cursor));
  skip_opening_trap (binary, fde.address, &cursor);
  read_first_row (binary->arch, cursor, &fde);
  *PUSH (binary->fdes) = fde;
  return !cursor.failed;
}

static bool
read_entries (struct reader *reader, Elf_Data *data)
{
  for (Dwarf_Off offset = 0, next; offset < data->d_size; offset = next)
    {
      Dwarf_CFI_Entry entry;
      int result = dwarf_next_cfi (reader->binary->header.e_ident, data, true,
                                   offset, &next, &entry);
      if (result != 0)
        return result > 0;
      if (!(dwarf_cfi_cie_p (&entry) ? read_cie (reader, offset, &entry.cie)
                                     : read_fde (reader, &entry.fde)))
        return false;
    }
  return true;
}

bool
eh_frame_read (struct binary *binary)
{
  Elf_Scn *section = binary_section_named (binary, ".eh_frame");
  Elf_Data *data = elf_rawdata (section, NULL);
  if (!data || !data->d_buf)
    return true;

  struct reader reader
      = { .binary = binary,
          .start = data->d_buf,
          .address = binary->section_addresses[elf_ndxscn (section)] };
  bool sound = read_entries (&reader, data);
  free (reader.cies.items);
  return sound || binary_fail (binary, "corrupt: .eh_frame cannot be read");
}

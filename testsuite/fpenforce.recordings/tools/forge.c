/* forge <LINES >FILE: write a recording that this machine cannot make.
   SPDX-License-Identifier: GPL-3.0-or-later  */

/* It shares no code with the reader, and writes the pipe form.  A line is a
   record: its type, its flags, then fields.  A field is a number of 64 bits,
   two of 32 with a comma between them, or a word after a colon.

   The line "pack WINDOW-LOG COUNT" writes a compressed record that holds COUNT
   more copies of the record before it.  */

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zstd.h>

enum
{
  COMPRESSED = 81,
  WORDS = 8191
};

static uint64_t record[WORDS];
static size_t words;

static uint64_t
next_number (void)
{
  return strtoull (strtok (NULL, " \n"), NULL, 0);
}

static void
add_field (const char *field)
{
  if (*field == ':')
    {
      size_t length = strlen (field + 1);
      record[words + length / 8] = 0;
      memcpy (&record[words], field + 1, length);
      words += length / 8 + 1;
      return;
    }
  char *end;
  record[words] = strtoull (field, &end, 0);
  if (*end == ',')
    record[words] |= strtoull (end + 1, NULL, 0) << 32;
  words++;
}

static void
write_record (uint64_t type)
{
  uint64_t flags = next_number ();
  words = 1;
  for (const char *field; (field = strtok (NULL, " \n"));)
    add_field (field);
  record[0] = type | flags << 32 | (uint64_t)words * 8 << 48;
  fwrite (record, 8, words, stdout);
}

static void
write_packed (void)
{
  static uint64_t packed[WORDS];
  ZSTD_CStream *packer = ZSTD_createCStream ();
  ZSTD_CCtx_setParameter (packer, ZSTD_c_windowLog, (int)next_number ());
  ZSTD_outBuffer out = { packed, sizeof packed, 8 };
  for (uint64_t left = next_number (); left > 0; left--)
    ZSTD_compressStream2 (packer, &out,
                          &(ZSTD_inBuffer){ record, 8 * words, 0 },
                          left > 1 ? ZSTD_e_continue : ZSTD_e_flush);
  packed[0] = COMPRESSED | (uint64_t)out.pos << 48;
  fwrite (packed, 1, out.pos, stdout);
  ZSTD_freeCStream (packer);
}

int
main (void)
{
  static const uint64_t header_size = 16;
  fputs ("PERFILE2", stdout);
  fwrite (&header_size, 8, 1, stdout);
  static char line[1 << 16];
  while (fgets (line, sizeof line, stdin))
    {
      const char *type = strtok (line, " \n");
      if (strcmp (type, "pack") == 0)
        write_packed ();
      else
        write_record (strtoull (type, NULL, 0));
    }
  return fclose (stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

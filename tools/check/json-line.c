/* The members of a record of JSON Lines.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "json-line.h"

#include <inttypes.h>

#include "json.h"

void
record_open (const char *type)
{
  printf ("{\"format\":1,\"type\":\"%s\"", type);
}

void
record_text (const char *key, const char *text)
{
  putchar (',');
  json_write_member (stdout, key, text);
}

void
record_number (const char *key, uint64_t number)
{
  printf (",\"%s\":%" PRIu64, key, number);
}

void
record_file (const struct binary *binary)
{
  if (binary->package)
    record_text ("package", binary->package);
  record_text ("file", binary->path);
  if (binary->member)
    record_text ("member", binary->member);
}

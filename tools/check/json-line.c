/* The members of a line of JSON.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "json-line.h"

#include <inttypes.h>

#include "json.h"

void
line_open (const char *type)
{
  printf ("{\"format\":1,\"type\":\"%s\"", type);
}

void
line_text (const char *key, const char *text)
{
  putchar (',');
  json_write_member (stdout, key, text);
}

void
line_number (const char *key, uint64_t number)
{
  printf (",\"%s\":%" PRIu64, key, number);
}

void
line_file (const struct binary *binary)
{
  if (binary->package)
    line_text ("package", binary->package);
  line_text ("file", binary->path);
  if (binary->member)
    line_text ("member", binary->member);
}

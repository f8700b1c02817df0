/* JSON strings from names that may hold any bytes.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "json.h"

#include <stdbool.h>

size_t
utf8_length (const char *text)
{
  static const unsigned long smallest[] = { 0, 0, 0x80, 0x800, 0x10000 };
  const unsigned char *bytes = (const unsigned char *)text;

  if (bytes[0] < 0x80)
    return 1;
  if (bytes[0] < 0xc0 || bytes[0] >= 0xf8)
    return 0;

  size_t length = bytes[0] < 0xe0 ? 2 : bytes[0] < 0xf0 ? 3 : 4;
  unsigned long code = bytes[0] & (0x7fU >> length);
  for (size_t i = 1; i < length; i++)
    {
      if ((bytes[i] & 0xc0) != 0x80)
        return 0;
      code = code << 6 | (bytes[i] & 0x3f);
    }
  bool surrogate = code >= 0xd800 && code <= 0xdfff;
  return code < smallest[length] || code > 0x10ffff || surrogate ? 0 : length;
}

/* Write TEXT as the inside of a string; return whether it was UTF-8.  */
static bool
write_escaped (FILE *out, const char *text)
{
  bool exact = true;
  while (*text)
    {
      const unsigned char *bytes = (const unsigned char *)text;
      size_t length = utf8_length (text);
      if (length == 0)
        {
          fputs ("\\ufffd", out);
          exact = false;
          length = 1;
        }
      else if (*text == '"' || *text == '\\')
        fprintf (out, "\\%c", *text);
      /* DEL and C1 controls are legal in JSON, but a terminal obeys them.  */
      else if (bytes[0] < 0x20 || bytes[0] == 0x7f
               || (bytes[0] == 0xc2 && bytes[1] < 0xa0))
        fprintf (out, "\\u%04x", bytes[length - 1]);
      else
        fwrite (text, 1, length, out);
      text += length;
    }
  return exact;
}

void
json_write_member (FILE *out, const char *key, const char *text)
{
  fprintf (out, "\"%s\":\"", key);
  if (!write_escaped (out, text))
    {
      fprintf (out, "\",\"%s_hex\":\"", key);
      for (; *text; text++)
        fprintf (out, "%02x", (unsigned char)*text);
    }
  fputc ('"', out);
}

/* JSON strings from names that may hold any bytes.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_JSON_H
#define FPENFORCE_JSON_H

#include <stddef.h>
#include <stdio.h>

/* The length of the well-formed UTF-8 character at TEXT, or 0.  */
size_t utf8_length (const char *text);

/* Write "KEY":"TEXT".  JSON cannot carry bytes that are not UTF-8, so each
   becomes U+FFFD, and a second member, KEY_hex, then holds all of TEXT.  */
void json_write_member (FILE *out, const char *key, const char *text);

#endif

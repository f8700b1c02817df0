/* Numbers read from the bytes of a file, whatever the host.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_BYTES_H
#define FPENFORCE_BYTES_H

#include <endian.h>
#include <stdint.h>
#include <string.h>

/* The little-endian number of SIZE bytes, 1 to 8, at BYTES.  */
static inline uint64_t
read_unsigned (const uint8_t *bytes, size_t size)
{
  uint64_t value = 0;
  while (size--)
    value = value << 8 | bytes[size];
  return value;
}

/* The same for eight bytes, in one load.  */
static inline uint64_t
read_word (const uint8_t *bytes)
{
  uint64_t word;
  memcpy (&word, bytes, sizeof word);
  return le64toh (word);
}

static inline int64_t
sign_extend (uint64_t value, size_t bits)
{
  uint64_t sign = UINT64_C (1) << ((bits - 1) & 63);
  return (int64_t)((value ^ sign) - sign);
}

static inline int64_t
read_signed (const uint8_t *bytes, size_t size)
{
  return sign_extend (read_unsigned (bytes, size), 8 * size);
}

/* The WIDTH bits of WORD from bit LOW up.  */
static inline uint32_t
bits (uint32_t word, int low, int width)
{
  return word >> low & ((1U << width) - 1);
}

#endif

# shellcheck shell=bash
# fpenforce-floor.h stands alone, and decides single instructions rightly.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/lib/scenario.sh"

strict=(-O2 -Wall -Wextra -Werror -I"$SRCDIR/profilers")
cat >user.c <<'END'
#include <fpenforce-floor.h>
uint64_t use (const unsigned char *code, size_t size, const uint64_t *stack)
{ return fpenforce_missing_caller (code, size, stack, 0); }
uint64_t use_all (uint64_t pc, uint64_t sp, uint64_t fp, fpenforce_reader *read)
{ return fpenforce_lost_caller (pc, sp, fp, read, 0)
         + fpenforce_lost_caller_aarch64 (pc, fp, read, 0); }
END

# shellcheck disable=SC2086 # CC and CXX may hold flags.
{
  check "it is strict, freestanding C99" $CC "${strict[@]}" -std=c99 \
    -pedantic -Wconversion -ffreestanding -c user.c
  check "it is C++" $CXX "${strict[@]}" -pedantic -fsyntax-only -x c++ user.c
  $CC "${strict[@]}" "$HERE/inputs/opcodes.c" -o opcodes
  $CC "${strict[@]}" -fsanitize=address,undefined -fno-sanitize-recover \
    "$HERE/inputs/situations.c" -o situations
}
check "it calls nothing" prints_nothing nm -u user.o
check "it decides each instruction, and reads no further" ./opcodes
check "it finds the lost caller, whatever cannot be read" ./situations

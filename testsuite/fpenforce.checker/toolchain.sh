# shellcheck shell=bash
# The allow-list of what the toolchain links into everything.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/lib/scenario.sh"
. "$HERE/tools/common.sh"

allow=--allow=$SRCDIR/tools/check/toolchain.allow

# Statics of decimal floating point and split stacks have names that anyone
# might use, so they are not listed.
unlisted() {
  json "$allow" "$($1 -print-file-name=libgcc.a)" "$($1 -print-file-name=libc_nonshared.a)" |
    jq -r 'select(.status == "violation" and (.allowed | not)
      and (.member | test("^_?(bid|isinf|generic-morestack)") | not)).function'
}
for arch in aarch64 riscv64; do
  if compiler=$(cross_gcc $arch); then
    check "$arch: the archives are covered" prints_nothing unlisted "$compiler"
  fi
done
need_x86_64
check "x86-64: the archives are covered" prints_nothing unlisted "$CC"

cat >plain.c <<'END'
#include <stdlib.h>
volatile __int128 n = 7;
int main (void) { return atexit (abort) + __builtin_popcountl (n / n); }
END
$CC -O0 plain.c -o plain
check "plain C fails without the list" exits 1 "$CHECKER" plain
check "and passes with it" exits 0 "$CHECKER" --strict "$allow" plain
check "whose other lines are not missed" lacks stdout 'matched nothing'
assemble own.o <<<'expect no-frame, __divide3; inc %eax; ret; end'
check "a program's own function is not covered" exits 1 "$CHECKER" "$allow" own.o

# shellcheck shell=bash
# The asm of real tracing and debugging headers is understood.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/lib/scenario.sh"
. "$SRCDIR/testsuite/lib/verdicts.sh"
need_port
need_checker

# try PACKAGE HEADER STATEMENTS: the headers are the host's, and portable.
try() {
  local path
  path=$($CC -M -x c - <<<"#include <$2>" 2>/dev/null | grep -oE "[^ ]*/$2") || {
    unsupported "$1 is not installed"
    return
  }
  mkdir -p "include/${2%/*}"
  cp "${path%.h}"*.h "include/${2%/*}"
  printf '#include <%s>\nlong uses (long x, char *p) { %s; return x + 1; }\n' "$2" "$3" >uses.c

  "$GCC" -O2 -fomit-frame-pointer -Iinclude -c uses.c -o plain.o
  check "$2: plain GCC gives no frame" dirty plain.o
  check "$2: it builds with no warning" \
    exits 0 "$GCC" -O2 -fomit-frame-pointer -Iinclude "${ENFORCE[@]}" "$ARG-error" -c uses.c
  check "$2: and complies" clean uses.o
}

try systemtap-sdt-dev sys/sdt.h 'STAP_PROBE (a, b); STAP_PROBE3 (a, c, x, p, 5)'
try valgrind valgrind/valgrind.h 'x += RUNNING_ON_VALGRIND; VALGRIND_DISCARD_TRANSLATIONS (p, x)'

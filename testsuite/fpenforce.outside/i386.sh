# shellcheck shell=bash
# gcc.target/i386, each test with its own options: what compiles without the
# plugin compiles with it, under GCC's internal checks.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/lib/scenario.sh"
. "$SRCDIR/testsuite/lib/verdicts.sh"
. "$SRCDIR/testsuite/lib/sources.sh"
. "$SRCDIR/testsuite/lib/compare.sh"
need apt-get
need_arch x86_64
fetch gcc_tests
tests=$SOURCES/gcc_tests/gcc.target/i386

compiles() {
  local source=$tests/$1 own
  read -ra own <<<"$(own_options "$source")"
  if grep -qE 'dg-(do|require-effective-target)[^!]*\<(ia32|ilp32)\>' "$source"; then
    own+=("${M32[@]}")
  fi
  "$GCC" -w -fchecking=2 "${own[@]}" "${@:2}" -S "$source" -o test.s >/dev/null
}

compile_case() {
  if compiles "$1" "${ENFORCE[@]}" "$ARG-report=report"; then
    echo same
  elif compiles "$1"; then
    echo REGRESSED
  else
    echo broken
  fi
}

# The tests of vector intrinsics take nine tenths of the time, most of it to
# read the headers, so they come last.
list() { (cd "$tests" && grep -rE --include='*.c' "$1" 'intrin|check\.h|helper\.h|\.c"' . | sort); }
list -L | sample | compare "gcc.target/i386, general" 90 compile_case
list -l | sample | compare "gcc.target/i386, intrinsics" 90 compile_case

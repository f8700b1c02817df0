# shellcheck shell=bash
# GCC's own run tests: gcc.c-torture/execute and the C++ exception tests.
# LEVELS is a list of option sets, separated by commas.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/lib/scenario.sh"
. "$SRCDIR/testsuite/lib/verdicts.sh"
. "$SRCDIR/testsuite/lib/sources.sh"
. "$SRCDIR/testsuite/lib/compare.sh"
need apt-get
need_checker
need_port
fetch gcc_tests
tests=$SOURCES/gcc_tests

default_levels=-O2
if [[ $ARCH == x86_64 && $GCC_MAJOR == 12 ]]; then
  default_levels='-O1,-O2,-O3 -g,-Os,-O2 -flto,-O2 -m32 -fPIC'
fi
IFS=, read -ra levels <<<"${LEVELS:-$default_levels}"

# These are GCC 12's tests, in the C that GCC 12 takes by default.
c_compiler=("$GCC" -std=gnu17)
((GCC_MAJOR < 14)) || c_compiler+=(-fpermissive)

# cxx_command SOURCE: C++14 is the last to have dynamic exception lists.
cxx_command() {
  echo "$GXX"
  if grep -q 'dg-do run.*! c++11' "$1"; then echo -std=gnu++98; else echo -std=gnu++14; fi
  sed -nE "s,.*dg-additional-sources \"(.*)\".*,${1%/*}/\\1,p" "$1"
}

passes() {
  local source=$tests/$1 compiler=("${c_compiler[@]}") own
  [[ $source == *.c ]] || mapfile -t compiler < <(cxx_command "$source")
  read -ra own <<<"$(own_options "$source")"
  "${compiler[@]}" -w "${level[@]}" "${own[@]}" "${@:2}" "$source" \
    -o program -lm && TIME_LIMIT=20 run ./program >/dev/null
}

# Only a failure needs the plain build, to tell whose fault it is.
run_case() {
  if passes "$1" "${ENFORCE[@]}" "$ARG-report=report"; then
    judge_case program
  elif passes "$1"; then
    echo REGRESSED
  else
    echo broken
  fi
}

for options in "${levels[@]}"; do
  read -ra level <<<"${options/-m32/$M32_FLAGS}"
  list_toolchain_functions "${level[@]}" >toolchain
  (cd "$tests" && printf '%s\n' gcc.c-torture/execute/*.c) | sample |
    compare "torture $options" run_case
  (cd "$tests" && grep -l 'dg-do run' g++.dg/eh/*.C) | sample |
    compare "exceptions $options" run_case
done

# shellcheck shell=bash
# Running one of GCC's own test programs, as a worker for compare.sh.
# SPDX-License-Identifier: GPL-3.0-or-later

need apt-get
need_checker
need_port
fetch gcc_tests
tests=$SOURCES/gcc_tests

# These are GCC 12's tests, in the C that GCC 12 takes by default.
c_compiler=("$GCC" -std=gnu17)
((GCC_MAJOR < 14)) || c_compiler+=(-fpermissive)

list_torture_programs() { (cd "$tests" && printf '%s\n' gcc.c-torture/execute/*.c); }
list_exception_programs() { (cd "$tests" && grep -l 'dg-do run' g++.dg/eh/*.C); }

# cxx_command SOURCE: C++14 is the last to have dynamic exception lists.
cxx_command() {
  echo "$GXX"
  if grep -q 'dg-do run.*! c++11' "$1"; then echo -std=gnu++98; else echo -std=gnu++14; fi
  sed -nE "s,.*dg-additional-sources \"(.*)\".*,${1%/*}/\\1,p" "$1"
}

# passes TEST FLAG...
passes() {
  local source=$tests/$1 compiler=("${c_compiler[@]}") own
  [[ $source == *.c ]] || mapfile -t compiler < <(cxx_command "$source")
  read -ra own <<<"$(own_options "$source")"
  "${compiler[@]}" -w "${@:2}" "${own[@]}" "$source" -o program -lm &&
    TIME_LIMIT=20 run ./program >/dev/null
}

# run_case TEST FLAG...: only a failure needs the plain build, to tell whose
# fault it is.
run_case() {
  if passes "$@" "${ENFORCE[@]}" "$ARG-report=report"; then
    judge_case program
  elif passes "$@"; then
    echo REGRESSED
  else
    echo broken
  fi
}

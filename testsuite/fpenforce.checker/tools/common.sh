# shellcheck shell=bash
# What the checker's scenarios share.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/lib/verdicts.sh"
need_checker
need jq
INPUTS=$HERE/inputs

need_x86_64() {
  [[ $($CC -dumpmachine) == x86_64-* ]] || skip "needs an x86-64 host compiler"
}

# installed PROGRAM...: print the first that is, or count a skip.
installed() {
  local program
  for program; do
    command -v "$program" && return
  done
  unsupported "$1 is not installed"
  return 1
}

cross_gcc() { installed "$1-linux-gnu-gcc" "$1-linux-gnu-gcc-12"; }

# json ARG...: the checker's JSON Lines, whether or not it finds violations.
json() { judge "$@"; }

# verdicts ARG...: a line "FUNCTION CAUSE" for each, "ok" being a cause.
verdicts() {
  json "$@" | jq -r 'select(.function) | "\(.function) \(.cause // .status)"'
}

# verdict FUNCTION ARG...
verdict() { verdicts "${@:2}" | awk -v name="$1" '$1 == name { print $2 }'; }

# total FILTER ARG...: jq's FILTER of the summary record.
total() { json "${@:2}" | jq -r "select(.type == \"summary\") | $1"; }

# refuses REGEX ARG...: exit status 2, and one line that names the cause.
refuses() {
  exits 2 "$CHECKER" "${@:2}" && has stderr "$1" && equal "$(wc -l <stderr)" 1
}

# assemble OUTPUT [FLAG...] <TEXT: a file that may use inputs/expect.s.
assemble() {
  ${ASSEMBLER:-$CC} -I"$INPUTS" -x assembler-with-cpp -include expect.s \
    -c - -o "$@"
}

# with_library SOURCE OUTPUT: a program on top of the tools' library.
with_library() {
  local library=$BUILDDIR/checker/libtools.a
  [[ -f $library ]] || skip "the library is not built"
  $CC -O1 -D_DEFAULT_SOURCE -I"$SRCDIR/checker" "$1" "$library" -o "$2" \
    -ldw -lelf -lZydis
}

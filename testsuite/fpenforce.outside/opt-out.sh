# shellcheck shell=bash
# With every second function of a torture program excluded, those functions have
# the frames that GCC alone gives them.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/lib/scenario.sh"
. "$SRCDIR/testsuite/lib/verdicts.sh"
. "$SRCDIR/testsuite/lib/sources.sh"
. "$SRCDIR/testsuite/lib/compare.sh"
. "$SRCDIR/testsuite/lib/torture.sh"

# frames REPORT <ASSEMBLY: all that the CFI says of the excluded functions.
frames() {
  awk -v names="$(quick_names exempt <"$1" | xargs)" '
    BEGIN { split(names, list); for (i in list) wanted[list[i] ":"] }
    /^[^.\t][^ ]*:$/ { name = $1 }
    name in wanted && /\.cfi_(def_cfa|offset|escape)/ { print name, $0 }'
}

same_frames() {
  local own every_second
  read -ra own <<<"$(own_options "$tests/$1")"
  local compile=("${c_compiler[@]}" -w -fasynchronous-unwind-tables "${@:2}" "${own[@]}" -S "$tests/$1")
  "${compile[@]}" -o plain.s || { echo broken && return; }
  every_second=$(sed -nE 's/^\t\.type\t([^.,]*)[^,]*, .function$/\1/p' plain.s | tac | sed -n '1~2p' | paste -sd,)
  "${compile[@]}" "${ENFORCE[@]}" "$ARG-exclude=$every_second" "$ARG-report=report" -o mixed.s &&
    cmp -s <(frames report <plain.s) <(frames report <mixed.s) && echo same
}

same_frames_at_level() { same_frames "$1" "${level[@]}"; }

IFS=, read -ra levels <<<"${LEVELS:--O2 -fno-inline,-O2,-Os,-O1 -fno-inline}"
for options in "${levels[@]}"; do
  read -ra level <<<"${options/-m32/$M32_FLAGS}"
  list_torture_programs | sample | compare "opt-out $options" 99 same_frames_at_level
  check "opt-out $options: some functions are excluded" has reports '"cause":"excluded"'
done

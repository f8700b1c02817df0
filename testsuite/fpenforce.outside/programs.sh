# shellcheck shell=bash
# Lua and SQLite: the audit is exact, enforcement leaves nothing, and both
# programs compute what they did.  PROGRAMS may name just one of them.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/lib/scenario.sh"
. "$SRCDIR/testsuite/lib/verdicts.sh"
. "$SRCDIR/testsuite/lib/sources.sh"
need apt-get
need_checker
need_port

result_of_lua() { run "$1" "$TOOLS/workload.lua" 50; }
result_of_sqlite() {
  run "$1" --size 5 --memdb --verify | grep 'Verification Hash'
}

build() {
  local program=$1 kind=$2
  "build_$program" "$program-$kind" "$GCC" -O2 "${@:3}" \
    "$ARG-report=$program-$kind.report"
}

test_enforced() {
  local program=$1 binary=./$1-$2
  check "$binary computes the same" \
    equal "$("result_of_$program" "$binary")" "$expected"
  check "$binary: the plugin reports no violation" \
    prints_nothing named 'violation|exempt' "$binary.report"
  check "$binary: the checker finds none" prints_nothing found_in_own "$binary"{,.report}
  note "$binary: $(found_in_own "$binary" "$binary.report" | wc -l) of $(wc -l <"$binary.report") functions violate"
  if [[ $PORT == x86 ]]; then
    strip "$binary" -o stripped
    check "$binary is clean as a whole" clean "$binary"
    check "$binary is clean when stripped" clean stripped
  fi
}

# Functions that the stepper catches outside their frame must be the
# checker's violations too, and with the plugin there must be none.
test_by_stepping() {
  local program=$1 kind
  for kind in audited enforced; do
    step "./$program-$kind" "${@:2}" >/dev/null
    note "$program-$kind: $(stepped avoidable "$program-$kind") of $(stepped executed "$program-$kind") instructions are avoidably unframed"
    check "$program-$kind: DWARF is right at every step" \
      equal "$(stepped dwarf "$program-$kind")" 0
  done
  awk 'NR > 1 && $4 > 0 { print $1 }' "$program-audited.steps" | sort >caught
  check "$program: the stepper catches plain GCC" test -s caught
  check "$program: the checker finds all that the stepper catches" \
    prints_nothing missed_by_checker "$program-audited"
  check "$program: the stepper catches nothing with the plugin" \
    equal "$(stepped avoidable "$program-enforced")" 0
}

for program in ${PROGRAMS:-lua sqlite}; do
  fetch "$program"
  build "$program" audited "${DISTRO[@]}" "${AUDIT[@]}" "$ARG-quiet" &
  build "$program" enforced "${ENFORCE[@]}"
  wait $!
  expected=$("result_of_$program" "./$program-audited")

  named violation "$program-audited.report" >audit
  note "$program, distro flags: $(wc -l <audit) of $(wc -l <"$program-audited.report") functions violate"
  check "plain GCC gets $program wrong" test -s audit
  check "the audit of $program is exact" \
    diff audit <(found_in_own "$program-audited"{,.report})
  test_enforced "$program" enforced

  build "$program" lto -flto=auto "${ENFORCE[@]}"
  test_enforced "$program" lto

  if [[ $PORT != x86 ]]; then
    unsupported "$program: the stepper needs x86"
  elif [[ $program == lua ]]; then
    test_by_stepping lua "$TOOLS/workload.lua" 1
  else
    test_by_stepping sqlite --testset orm --size 0 --memdb
  fi
done

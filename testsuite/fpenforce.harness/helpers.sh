# shellcheck shell=bash
# Each helper of a scenario passes what it should, and nothing else.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$HERE/lib/trial.sh"

echo word >text
: >empty
echo_and_fail() { ! echo "$@"; }

check "has" has text word
check "has: no match" fails has text other
check "has: no file" fails has missing word
check "has: a folder" fails has . word
check "lacks" lacks text other
check "lacks: a match" fails lacks text word
check "lacks: no file" fails lacks missing word
check "lacks: a bad pattern" fails lacks text '('
check "matching: no match" prints_nothing matching other text
check "matching: no file" fails matching other missing
check "equal" equal '*' '*'
check "equal: a glob is only text" fails equal word '*'
check "equal: nothing twice" fails equal '' ''
check "exits" exits 1 false
check "exits: another status" fails exits 0 false
check "prints" prints word cat text
check "prints: something else" fails prints other cat text
check "prints: the command fails" fails prints word echo_and_fail word
check "prints_nothing" prints_nothing cat empty
check "prints_nothing: something" fails prints_nothing cat text
check "prints_nothing: the command fails" fails prints_nothing false
check "run: the time is up" fails env TIME_LIMIT=0.1 RUN= bash -c \
  ". '$SRCDIR/testsuite/lib/verdicts.sh' && run sleep 100"

echo '{"function":"leaf","status":"ok"}' >report
check "named" prints leaf named ok report
check "named: no file" fails named violation missing
check "named: an empty file" fails named violation empty
check "named: no JSON" fails named violation text

printf '%s\n' 'function executed wrong avoidable' | tee idle.steps >bad.o.steps
printf '%s\n' 'leaf 3 2 1' 'passed 4 2 1' 'sound 5 0 0' >>bad.o.steps
check "stepped" prints 12 stepped executed bad.o
check "stepped: no such column" fails stepped dwarf bad.o
check "stepped: no step" fails stepped avoidable idle
check "stepped: no file" fails stepped avoidable missing

printf '%s\n' 'address executed' '17 5' >addresses
by_function() { awk -f "$TOOLS/by-function.awk" "$@"; }
check "by-function.awk" has <(by_function - addresses <<<'16 4 T f') '^f 5$'
check "by-function.awk: no symbols" fails by_function empty addresses
check "by-function.awk: no steps" fails by_function - empty <<<'16 4 T f'

emulated_steps() { awk -v floor='^ret' -f "$TOOLS/emulated-steps.awk" | cut -d' ' -f1; }
check "emulated-steps.awk: a record counts for its own step alone" \
  prints $'framed\navoidable' emulated_steps <<<$'=> 0 <f>:\tnop\nrecord 1 2\ncaller 1 2
=> 4 <f+4>:\tnop\ncaller 1 2'
check "emulated-steps.awk: no steps" fails emulated_steps <text

need_checker
need_port
echo 'long leaf (long x) { return 3 * x; }' >leaf.c
"$GCC" -O2 -c leaf.c -o bad.o
"$GCC" -O2 -c leaf.c -o good.o "${ENFORCE[@]}"
"$GCC" -c -x c empty -o codeless.o

check "clean" clean good.o
check "clean: a violation" fails clean good.o bad.o
check "clean: no function" fails clean codeless.o
check "dirty" dirty bad.o
check "dirty: no violation" fails dirty good.o
check "found: no file" fails found good.o missing
check "found_in_own" prints leaf found_in_own bad.o report
check "found_in_own: no program" fails found_in_own missing report
check "found_in_own: no report" fails found_in_own good.o missing
check "found_in_own: an empty report" fails found_in_own good.o empty
check "missed_by_checker" prints passed missed_by_checker bad.o
check "missed_by_checker: no steps" fails missed_by_checker good.o

for checker in "${BAD_CHECKERS[@]}"; do
  for use in 'judge good.o' 'found good.o' 'clean good.o' 'dirty bad.o' \
    'found_in_own good.o report' 'missed_by_checker bad.o'; do
    # shellcheck disable=SC2086 # A command and its arguments.
    CHECKER=$checker check "${use%% *}: the checker is $checker" fails $use
  done
done

# shellcheck shell=bash
# The runs on outside code notice a new failure, a silent miss and a bad judge.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$HERE/lib/trial.sh"
unset SAMPLE
PLUGIN_ARGUMENTS='quiet exclude=skip*'
. "$SRCDIR/testsuite/lib/compare.sh"

# plays OUTCOME [STATUS CAUSE]: a worker that says what its case tells it to.
plays() {
  [[ -z ${2-} ]] || echo "{\"function\":\"f\",\"status\":\"$2\",\"cause\":\"$3\"}" >report
  [[ $1 != dies ]] || kill -KILL "$BASHPID"
  echo "$1"
}

# objections CASE...: the checks of compare that fail, with a floor of 50%.
objections() {
  printf '%s\n' "$@" | JOBS=2 compare trial 50 plays 3>&1 >/dev/null |
    sed -n 's/^FAIL: trial: //p'
}

sound='same repaired scheduled'
check "sound cases pass" prints_nothing objections "$sound" broken 'same violation asm-stack'
check "a regression" prints "no new failure" objections "$sound" REGRESSED
check "a worker that dies" prints "no new failure" objections "$sound" dies
check "a silent miss" prints "no silent miss" objections "$sound" UNREPORTED
check "a case with no judge" prints "every case is judged" objections "$sound" UNJUDGED
check "a word that is no outcome" prints "every case is judged" objections "$sound" fine
check "no report" prints "the plugin reported on them" objections same
check "nothing works" prints "enough of them work" objections 'broken ok none'
check "too few work" prints "enough of them work" objections "$sound" broken broken
check "the floor of a whole run is exact" prints 1577 fewest_working 99 1592
SAMPLE=15 check "that of a sample allows for chance" prints 8 fewest_working 80 15
SAMPLE=1 check "but is never none" prints 1 fewest_working 80 1
check "a repair left undone" prints "only an obstacle leaves a function violating" \
  objections 'same violation scheduled'

need_checker
need_port
mkdir case
cp "${BAD_CHECKERS[@]:2}" case
cd case || exit
: >../toolchain
echo 'long leaf (long x) { return 3 * x; }' >leaf.c
"$GCC" -O2 -c leaf.c -o bad.o "${AUDIT[@]}" "$ARG-quiet" "$ARG-report=report"
check "judge_case: a violation that is named" prints same judge_case bad.o
for checker in "${BAD_CHECKERS[@]}"; do
  CHECKER=$checker check "judge_case: the checker is $checker" \
    prints UNJUDGED judge_case bad.o
done
check "judge_case: no program" prints UNJUDGED judge_case missing
rm report
check "judge_case: no report" prints UNJUDGED judge_case bad.o
"$GCC" -O2 -c leaf.c -o good.o "${ENFORCE[@]}" "$ARG-report=report"
check "judge_case: a repair" prints same judge_case good.o
check "judge_case: a repair that is only claimed" prints "UNREPORTED leaf" judge_case bad.o
"$GCC" -O2 -c leaf.c -Dleaf=skipped -o skipped.o "${ENFORCE[@]}"
check "PLUGIN_ARGUMENTS reach the plugin" prints skipped found skipped.o
rm ../toolchain
check "judge_case: no list of the toolchain" prints UNJUDGED judge_case good.o

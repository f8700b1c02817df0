# shellcheck shell=bash
# The rebuild's accounting tells each kind of violation from a miss of ours.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/lib/scenario.sh"
. "$SRCDIR/testsuite/lib/verdicts.sh"
. "$HERE/lib/account.sh"
need_checker
need_arch x86_64

leaf() { echo "long $1 (long x) { return 3 * x; }"; }
assembly() { echo ".text; .globl $1; .type $1, @function; $1: inc %eax; ret; .size $1, . - $1"; }

{
  leaf repaired
  leaf excluded
  echo 'void *declined (void) { void *p; asm ("mov (%%rsp),%0" : "=r" (p)); return p; }'
  echo "asm (\"$(assembly top_level)\");"
  leaf missed
} >enforced.c
leaf probe >conftest.c
leaf forgotten >forgotten.c
leaf bare >bare.c
echo "static __attribute__ ((used)) $(leaf repaired)" >namesake.c
leaf __divti3 >libgcc.c
assembly by_hand >by-hand.s
assembly by_hand_bare >by-hand-bare.s

mkdir -p tiny:amd64/plugin
folder=$PWD/tiny:amd64/plugin
$GCC -O2 -g -c "${ENFORCE[@]}" "$ARG-report=report" "$ARG-exclude=excluded,missed" enforced.c conftest.c
$GCC -O2 -g -c forgotten.c libgcc.c by-hand.s
$GCC -O2 -c bare.c namesake.c by-hand-bare.s
$GCC -shared -z noexecstack ./*.o -o library.so
# Let the plugin vouch for a function that it left alone.
jq -c 'if .function == "missed" then .status = "ok" else . end' report >"$folder/report"
echo by_hand_bare >"$folder/assembled"

account "$folder" library.so
account_of() { jq -r --arg name "$1" 'select(.function == $name).account' "$folder/violations"; }
for pair in declined=declined excluded=declined top_level=assembly by_hand=assembly \
  by_hand_bare=assembly forgotten=no-flags bare=no-flags __divti3=toolchain missed=missed; do
  check "${pair%=*} counts as ${pair#*=}" prints "${pair#*=}" account_of "${pair%=*}"
done
check "of a repaired function and its namesake, only that needs an account" \
  prints no-flags account_of repaired
check "only the miss fails the run" prints missed jq -r .function <(unaccounted "$folder")
check "probes are left out" lacks "$folder/functions" probe

mkdir tiny:amd64/plain
echo '{ "passed": true, "size": 1010, "seconds": 21 }' >tiny:amd64/plugin/build.json
echo '{ "passed": true, "size": 1000, "seconds": 20 }' >tiny:amd64/plain/build.json
outcome tiny:amd64 | summarize 70 >summary
check "the summary counts the builds" has summary '^1 of 70 builds: 1 passes$'
check "each kind in its column" has summary '^tiny:amd64 +passes +21 +4 +1 +2 +3 +3 +1 +0 +1$'
check "the functions" has summary 'compiled 4 functions, repaired 1, and left 1 violating \(25%\)'
check "and the growth" has summary 'code 1%, processor time 5%$'

compliant() { echo "{ \"functions\": { \"ok\": $1 } }"; }
check "no violation meets the target" within_target <(compliant 1)
check "so does 1 in 1,000, over all the builds" within_target <(outcome tiny:amd64) <(compliant 996)
check "1 in 999 does not" exits 1 within_target <(outcome tiny:amd64) <(compliant 995)

echo '{ "passed": false, "seconds": 1 }' >tiny:amd64/plugin/build.json
check "it blames us for a failure with the plugin alone" has <(outcome tiny:amd64 | summarize 70) OUR-FAULT

$GCC -shared -s -fvisibility=hidden -O2 bare.c -o stripped.so
account "$folder" stripped.so
check "a violation without a name is not excused" has <(unaccounted "$folder") nameless

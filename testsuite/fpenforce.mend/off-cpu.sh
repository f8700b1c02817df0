# shellcheck shell=bash
# The samples of --off-cpu are mended.  Debian's perf cannot record them, so
# this begins with forged ones.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$HERE/tools/current-perf.sh"
. "$HERE/tools/named.sh"
HERE=$SRCDIR/testsuite/fpenforce.recordings . "$SRCDIR/testsuite/fpenforce.recordings/tools/forge.sh"

# Since perf 6.16 the thread, the period and the chain are in the raw data,
# which is not aligned.  The thread is 10, and the period 700.
raw_event() { event 2 offcpu-time 1 10 | sed 's/0x10127/0x10507/'; }
raw_sample() {
  local word line="9 2 2 0 0,0 5 1 $((8 * $# + 44)),10 10,700 0,$(($# + 1)) 0,0xfffffe00 0xffffffff"
  for word in $(addresses "$@"); do line+=",$word 0"; done
  echo "$line,0 0,0"
}
{ started && event 2 offcpu-time 1 10 && EVENT=2 PERIOD=700 sample 5 10,10 inner in_outer in_main; } |
  ./forge >plain.data
{ started && raw_event && raw_sample inner in_outer in_main; } | ./forge >raw.data

for form in plain raw; do
  check "$form: it is mended" exits 0 "$MEND" -i $form.data -o mended.data
  check "$form: perf shows the mark" prints 'inner < [unknown] < outer < main' stacks mended.data
  check "$form: and the same wait" has <(perf script -G -F tid,period -i mended.data) '^ *10 +700 *$'
  check "$form: the checker weighs it" \
    prints 700 jq 'select(.stacks).stacks.total.period' <(judge --perf=$form.data)
done

# perf cannot fill in the fields that record adds to other events.
$CC -shared -fPIC "$HERE/inputs/interrupt-at-draft.c" -o interrupt.so
LD_PRELOAD=$PWD/interrupt.so exits 130 "$MEND" record "${FAULTS[@]}" -e bpf-output/name=waits/ true
perf evlist -v -i perf.data.raw-*/perf.data >events.txt
check "record asks for stack words" has events.txt '^page-faults.*STACK_USER'
check "but not with that event" has <(grep -v STACK_USER events.txt) '^waits'

$GCC -O2 "${DISTRO[@]}" -pthread "$HERE/inputs/sleeps.c" -o sleeps
{ stock trial.data --off-cpu true 2>/dev/null && perf evlist -i trial.data | grep offcpu; } ||
  skip "this perf cannot record with --off-cpu"
check "record --off-cpu runs" exits 0 "$MEND" record "${FAULTS[@]}" --off-cpu ./sleeps
check "a wait has its caller" shows <(stacks perf.data) 'wait_leaf < at_length < work'

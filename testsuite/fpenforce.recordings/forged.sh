# shellcheck shell=bash
# What no run can be made to show: hybrid processors, and records out of order.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/lib/scenario.sh"
. "$HERE/tools/common.sh"
. "$HERE/tools/forge.sh"

# counts ARG...: "FILE:FUNCTION=PERIOD" for each function with samples.
counts() {
  json "$@" | jq -rs 'map(select(.function) |
    "\(.file | sub(".*/"; "")):\(.function)=\(.period.total)") | sort | join(" ")'
}

# accept DATA COUNT: each perf reads that many samples in it.
accepted() {
  check "$PERF_NAME reads $data" \
    prints "$count" grep -c . <($PERF script -i "../$data" -G -F tid,ip)
}
accept() {
  local data=$1 count=$2
  if command -v perf >/dev/null; then with_each_perf accepted; else unsupported "perf is not installed"; fi
}

{
  event 1 cpu_atom/cycles/P 0 $((10 << 32))
  event 2 cpu_core/cycles/P 0 $((4 << 32))
  event 3 cpu_atom/instructions/ 0 $((10 << 32 | 1))
  event 4 cpu_atom/mem-loads/ 10 0x5d0
  event 5 cpu_core/mem-loads/ 4 0x1cd
  map 2 10,10 chain
  for id in 1 2 3 4 5; do
    EVENT=$id PERIOD=$((10 ** (id - 1))) sample 3 10,10 in_inner in_main
  done
} | ./forge >hybrid.data
accept hybrid.data 5
check "both kinds of core count" prints chain:inner=11 counts --perf=hybrid.data
check "also when chosen" prints chain:inner=11 counts --perf=hybrid.data --event=cycles
check "as perf record was told it" prints chain:inner=11 counts --perf=hybrid.data --event=cycles:P
check "and for a raw event" prints chain:inner=11000 counts --perf=hybrid.data --event=mem-loads
check "one kind can be chosen" prints chain:inner=10 counts --perf=hybrid.data --event=cpu_core/cycles
check "another event stays apart" prints chain:inner=100 counts --perf=hybrid.data --event=instructions

{
  started
  PERIOD=1 sample 3 10,10 in_frameless
  PERIOD=1 sample 3 10,10 in_frameless
  PERIOD=1 sample 3 10,10 in_frameless
  PERIOD=97 sample 3 10,10 in_cutter
} | ./forge >periods.data
exits 1 "$CHECKER" --perf=periods.data
check "shares are by period" has stdout '^ +3.00% +0.00% +3.00%  no-frame +frameless'
check "and so is the order" has <(grep -A2 'top frame, by function' stdout) ' cutter '
check "the counts stay" prints "4 100" total '"\(.samples.total) \(.period.total)"' --perf=periods.data

cp chain plugin
cp chain other
{
  started
  # Each period is a bit.  The records that they depend on come later.
  PERIOD=1 sample 10 10,10 in_inner
  PERIOD=2 sample 25 10,10 in_inner
  PERIOD=4 sample 35 10,12 in_inner
  PERIOD=8 sample 25 11,11 in_outer
  PERIOD=16 sample 45 11,11 in_outer
  PERIOD=32 sample 55 11,11 in_outer
  PERIOD=64 sample 65 11,11 in_main
  fork 60 11,11 10,10
  map 50 11,11 other
  run 40 11,11 other
  map 30 10,12 chain
  map 20 10,10 plugin
  fork 15 11,11 10,10
  fork 15 10,12 10,10
} | ./forge >order.data
accept order.data 7
check "maps follow time: reloading, a thread, fork, exec, a reused PID" \
  prints "chain:inner=5 chain:main=64 chain:outer=8 other:outer=32 plugin:inner=2" \
  counts --perf=order.data

{
  started
  event 2 task-clock 1 1
  PERIOD=1 awaiting 3 10,10 7
  PERIOD=2 awaiting 3 10,11 7
  deferred 6 10,10 7 in_inner in_main
  EVENT=2 deferred 6 10,10 7 in_inner in_main
  deferred 6 10,11 7 in_outer in_main
  PERIOD=4 awaiting 4 10,10 7
  EVENT=2 PERIOD=8 awaiting 5 10,10 7
  PERIOD=16 awaiting 7 10,10 8
} | ./forge >deferred.data
check "a deferred chain counts once for each sample, before or after it" \
  prints "chain:inner=5 chain:outer=2" counts --perf=deferred.data --event=cpu-clock
check "and for each event" prints chain:inner=8 counts --perf=deferred.data --event=task-clock

{
  started
  IP=in_outer sample 3 10,10 in_inner in_main
  PERIOD=2 kernel_sample 3 10,10 "$USER_PART" in_main
  PERIOD=4 kernel_sample 3 10,10
} | ./forge >precise.data
check "the chain's own first entry is judged" \
  prints "chain:inner=1 chain:main=2" counts --perf=precise.data

# judged CHAIN...: the kinds of stack, and who is blamed, for those chains.
judged() {
  local chain
  {
    started
    # shellcheck disable=SC2086 # A list of labels.
    for chain; do sample 3 10,10 $chain; done
  } | ./forge >stack.data &&
    stacks '[(to_entries[] | select(.key != "total" and .value.samples? > 0) | .key),
      ((.cut_by_function + .gapped_by_function)[] |
        (if .unseen_caller then "above-" else "" end) + "\(.function)=\(.samples)")] |
      join(" ")' --perf=stack.data --allow-empty
}

check "a stack that reaches main" prints whole judged "in_inner in_outer in_main 0x77"
check "or the entry point" prints whole judged "in_inner in__start"
check "the floor spoils no stack" prints whole judged "inner in_main"
check "a frameless function leaves a gap" \
  prints "whole gapped frameless=1" judged "in_inner in_frameless in_main"
check "the first function that clobbers is to blame" \
  prints "cut cutter=1" judged "in_inner in_cutter in_other_cutter 0x77"
check "cutters are in order" prints "cut other_cutter=2 cutter=1" \
  judged in_cutter "in_inner in_other_cutter" in_other_cutter
check "a sample on the floor hides the cutter" prints "cut above-inner=1" judged "inner 0x77"
check "other samples show it" prints "cut cutter=2" judged inner "in_inner in_cutter"
check "unless they show several" prints "cut above-inner=1 cutter=1 other_cutter=1" \
  judged inner "in_inner in_cutter" "in_inner in_other_cutter"
check "a chain that stops in sound code blames nobody" prints unknown judged "in_inner in_outer"
check "a program's own start_thread starts nothing" prints unknown judged "in_inner in_start_thread"
check "nor does the kernel's limit" \
  prints too_deep judged "$(printf 'in_inner %.0s' {1..127})"
check "a mended chain's mark is no cut" prints whole judged "$USER_PART frameless 0xbad in_main"
check "nor are the frameless callers that were put back a gap" \
  prints whole judged "$USER_PART in_frameless in_frameless in_main"

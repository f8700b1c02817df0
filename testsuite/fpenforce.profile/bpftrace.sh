# shellcheck shell=bash
# fpenforce-stacks.bt in real bpftrace: no sample loses its caller.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/lib/scenario.sh"
. "$SRCDIR/testsuite/lib/verdicts.sh"
need_arch x86_64
[[ -z $RUN ]] || skip "bpftrace cannot follow an emulated program"
need bpftrace
[[ -r /sys/kernel/btf/vmlinux ]] || skip "the kernel has no BTF"
bpftrace -q -e 'BEGIN { printf("%d\n", pid); exit(); }' >own-pid 2>errors &
wait $! || skip "BPF is not allowed here: $(tail -n 1 errors)"
[[ $(head -n 1 own-pid) == "$!" ]] || skip "bpftrace sees other process numbers here"

script=$SRCDIR/profilers/fpenforce-stacks.bt
check "without a process it tells how to name one" exits 0 bpftrace -q "$script"
check "and samples nothing" prints 'usage: fpenforce-stacks.bt PID' cat stdout

"$GCC" -O2 -fcf-protection "${ENFORCE[@]}" -pthread "$HERE/inputs/threads.c" -o threads
./threads &
workload=$!
export BPFTRACE_CACHE_USER_SYMBOLS=1
bpftrace -q -B line "$script" $workload >stacks 2>errors &
tracer=$!
trap 'kill -KILL $workload $tracer 2>/dev/null || true' EXIT

until (($(wc -l <stacks) >= 400)); do
  kill -0 $workload $tracer
  sleep 0.2
done
kill $workload
check "it ends with its process" timeout 60 tail --pid=$tracer -f /dev/null
check "and draws no warning" lacks errors 'stacks\.bt:|[Dd]eprecated'

grep -v '^$' stacks >lines
check "every line is a folded stack, and none a map" prints_nothing matching -vE '^[^ @]+ [0-9]+$' lines
check "the main thread is seen" has lines ';main;descend;middle;leaf 1$'
check "another with all its frames" has lines ';work(;descend){41};middle;leaf 1$'
check "a function without a frame has its caller" has lines ';vary;call_all;spin 1$'
check "so has a sample in the kernel" has lines ';vary;call_all;enter_kernel;\[kernel\] 1$'
whole='(main;descend|work(;descend){41})(;middle(;leaf)?)?|vary(;call_all(;spin|;enter_kernel)?)?'
# The last stacks may be named when the process is gone.
check "each stack has all of its callers, once" prints_nothing matching -vE \
  "^\[(kernel|lost)\] |;($whole|stall|paused)(;\[kernel\])? 1\$" <(head -n 400 lines)
check "and so has one between the push and the mov" \
  test "$(grep -c ';stall;paused ' lines)" -gt "$(($(grep -c 'paused ' lines) / 2))"

FLAMEGRAPH=${FLAMEGRAPH:-/usr/share/perl5/Devel/NYTProf/flamegraph.pl}
[[ -f $FLAMEGRAPH ]] || skip "flamegraph.pl is not installed"
check "flamegraph.pl takes them" exits 0 perl "$FLAMEGRAPH" stacks
check "and draws the leaf" has stdout '>leaf</text>'

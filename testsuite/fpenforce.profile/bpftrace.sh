# shellcheck shell=bash
# fpenforce-stacks.bt in real bpftrace: no sample loses its caller.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/lib/scenario.sh"
. "$SRCDIR/testsuite/lib/verdicts.sh"
need_arch x86_64
[[ -z $RUN ]] || skip "bpftrace cannot follow an emulated program"
need bpftrace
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
bpftrace -q -e "profile:hz:997 /pid == $workload/ {
  @[ustack(2)] = count(); @samples++; if (@samples > 500) { exit(); } }" \
  >plain 2>>errors &
plain=$!
trap 'kill -KILL $workload $tracer $plain 2>/dev/null || true' EXIT

until (($(wc -l <stacks) >= 300)); do
  kill -0 $workload $tracer
  sleep 0.2
done
wait $plain
kill -STOP $workload
# bpftrace ends on this as on Ctrl-C, but may miss a signal while it is busy.
while kill $tracer 2>/dev/null; do sleep 0.5; done
wait $tracer

check "ustack skips callers" has <(tr -d '\n' <plain) 'leaf\+[0-9]+ +descend\+'
grep -v '^$' stacks >lines
check "every line is a folded stack" prints_nothing matching -vE '^[^ ]+ [0-9]+$' lines
check "both threads are seen" has lines ';main;descend;middle;leaf 1$'
check "the second with all its frames" has lines ';work(;descend){41};middle;leaf 1$'
check "each stack has all of its callers, once" prints_nothing matching -vE \
  '^\[(kernel|lost)\] |(stall|paused) 1$|^([^;]*;)*(main;descend|work(;descend){41})(;middle(;leaf)?)? 1$' lines
check "and so has one between the push and the mov" \
  test "$(grep -c ';stall;paused ' lines)" -gt "$(($(grep -c 'paused ' lines) / 2))"

FLAMEGRAPH=${FLAMEGRAPH:-/usr/share/perl5/Devel/NYTProf/flamegraph.pl}
[[ -f $FLAMEGRAPH ]] || skip "flamegraph.pl is not installed"
check "flamegraph.pl takes them" exits 0 perl "$FLAMEGRAPH" stacks
check "and draws the leaf" has stdout '>leaf</text>'

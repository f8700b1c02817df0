# shellcheck shell=bash
# examples/ebpf in the real kernel: each stack has its caller.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/lib/scenario.sh"
. "$SRCDIR/testsuite/lib/verdicts.sh"
. "$SRCDIR/testsuite/lib/bpf.sh"
need_libbpf

# stacks KIND FUNCTION: the ways from main to FUNCTION in the last output.
stacks() { sed -nE "s/^$1;.*;(main(;.*)?;$2) [0-9]+\$/\\1/p" stdout | sort -u | paste -sd ' '; }
microseconds() { awk -v wanted="$1" '$1 ~ wanted { sum += $2 } END { print sum + 0 }' stdout; }

check "it builds" make -f "$SRCDIR/examples/ebpf/Makefile" CFLAGS='-O1 -Wall -Wextra -Werror'
"$GCC" -O2 "${ENFORCE[@]}" "$HERE/inputs/frameless.c" -o frameless

check "it profiles a command" exits 0 ./ebpf-profile ./frameless 30
check "every line is a folded stack" \
  prints_nothing matching -vE '^(on|off)-cpu(;[^;]+)* [0-9]+$' stdout
check "a sample in user space has its caller" equal "$(stacks on-cpu spin)" 'main;compute;spin'
check "so has one in the kernel" has stdout '^on-cpu;.*;main;copy;enter_kernel '
check "and a wait, with its time" \
  test "$(microseconds '^off-cpu;.*;main;rest;enter_kernel$')" -gt 100000
check "none has lost or doubled it" lacks stdout 'main;(enter_kernel|spin)|(copy;copy|rest;rest);'

# Until its last descriptor is open, and each thread has run 100 ms more.
await_samples() {
  until find "/proc/$profiler/fd" -lname '*signalfd*' | grep -q .; do
    kill -0 $profiler
    sleep 0.1
  done
  local stat start
  for stat in "/proc/$workload"/task/*/stat; do
    start=$(cut -d ' ' -f 14 "$stat")
    until (($(cut -d ' ' -f 14 "$stat") >= start + 10)); do sleep 0.05; done
  done
}

"$GCC" -O2 "${DISTRO[@]}" -pthread "$HERE/inputs/threads.c" -o threads
./threads &
workload=$!
./ebpf-profile -p $workload >stdout &
profiler=$!
trap 'kill $workload $profiler 2>/dev/null || true' EXIT
await_samples
kill -INT $profiler
check "it joins a running process, until Ctrl-C" wait $profiler
check "and sees its main thread" equal "$(stacks on-cpu leaf)" 'main;descend;middle;leaf'
check "and the others" has stdout '^on-cpu;.*;vary;call_all;spin '
check "and leaves it running" kill $workload
wait $workload || true

if unshare --mount true; then
  check "it profiles a container" exits 0 \
    ./ebpf-profile unshare --mount sh -c 'mount --bind frameless threads && exec ./threads 10'
  check "with the names from its files" equal "$(stacks on-cpu spin)" 'main;compute;spin'
else
  unsupported "no mount namespace can be made"
fi

check "a process that is gone is an error" exits 1 ./ebpf-profile -p $workload
check "which names it" has stderr "process $workload: No such process"
check "the command's status is kept" exits 3 ./ebpf-profile sh -c 'echo said; exit 3'
check "and its output is not among the stacks" lacks stdout said
check "a command that is missing is named" exits 127 ./ebpf-profile ./missing
check "on standard error" has stderr 'missing: No such file'
check "a rate of 0 is refused" exits 2 ./ebpf-profile -F 0 true

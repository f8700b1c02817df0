# shellcheck shell=bash
# Events, periods, the choice of threads, and samples taken in the kernel.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/lib/scenario.sh"
. "$HERE/tools/common.sh"
need_perf
$CC "${FRAMES[@]}" -pthread "$HERE/inputs/busy.c" -o busy
busy=$PWD/busy

# spinners ARG...: those of the three that have samples.
spinners() {
  json "$@" | jq -rs '[.[].function | select(test("^in_[cpt]")?)] | sort | join(" ")'
}

# periods DATA EVENT: their sum, by perf.
periods() {
  $PERF script -i "$1" -G -F event,period |
    awk -v event="$2" 'index($2, event) { sum += $1 } END { printf "%.0f", sum }'
}

choices() {
  record two.data -N -g -F 2000 -e cpu-clock:u -e page-faults:u "$busy" 2>child
  check "$PERF_NAME: the first event is judged" \
    prints "$(periods two.data cpu-clock)" total .user_period --perf=two.data 2>notes
  check "$PERF_NAME: and the other is named" has notes '--event may choose page-faults'
  check "$PERF_NAME: --event chooses it, and its samples weigh their periods" \
    prints "$(periods two.data page-faults)" \
    total .user_period --perf=two.data --event=page-faults
  check "$PERF_NAME: an event that is not there" \
    refuses "no samples of the event 'cycles', only of cpu-clock:u.*, page-faults" \
    --perf=two.data --event=cycles

  local clock=(--perf=two.data --event=cpu-clock)
  check "$PERF_NAME: all threads" prints "in_child in_parent in_thread" spinners "${clock[@]}"
  check "$PERF_NAME: --pid" prints in_child spinners "${clock[@]}" --pid="1,$(<child)"
  check "$PERF_NAME: --comm" prints in_thread spinners "${clock[@]}" --comm=worker
  check "$PERF_NAME: a child has the name of its parent" \
    prints "in_child in_parent" spinners "${clock[@]}" --comm=none,busy
  check "$PERF_NAME: both must fit" refuses 'that --pid and --comm let through' \
    "${clock[@]}" --pid="$(<child)" --comm=worker

  perf_has -e cpu-clock:k || return 0
  record kernel.data -N -g -e cpu-clock:k "$busy" 2>/dev/null
  check "$PERF_NAME: a sample in the kernel counts for its user part" \
    prints "$(chains kernel.data | grep -cE ' entry_SYSCALL\w* in_kernel | asm_\w+ in_kernel ')" \
    samples_of in_kernel --perf=kernel.data
  check "$PERF_NAME: but is no user sample" \
    prints "0 0" total '"\(.user_samples) \(.samples.total)"' --perf=kernel.data

  record dwarf.data -N --call-graph dwarf,64 -e cpu-clock:k "$busy" 2>/dev/null
  check "$PERF_NAME: user registers tell that part too" \
    test "$(samples_of in_kernel --perf=dwarf.data)" -gt 0
  check "$PERF_NAME: but are no chain" prints null stacks . --perf=dwarf.data
}

with_each_perf choices

check "--pid takes numbers" refuses 'needs process numbers' --perf=x --pid=1,,2
check "--event needs --perf" refuses '--event needs --perf' --event=x busy

# shellcheck shell=bash
# Samples by the clock, in a program that the plugin has built.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$HERE/tools/common.sh"

$GCC -shared "$HERE/inputs/cutter.s" -o libcutter.so
$GCC -O2 -fplugin="$PLUGIN" "$HERE/inputs/busy.c" -o busy -L. -lcutter \
  -Wl,-rpath,"$PWD"
clock=(-q -N --no-bpf-event -e cpu-clock:u)
perf record -g "${clock[@]}" -o stock.data ./busy
"$MEND" record "${clock[@]}" -o exact.data ./busy
"$MEND" -i stock.data -o mended.data 2>stderr

on_main='^(tiny|[^ ]*strlen[^ ]*) < main$'
check "perf alone charges main with the floor" has <(stacks stock.data) "$on_main"
for kind in mended exact; do
  stacks $kind.data >stacks.txt
  check "$kind: nothing is left on main" lacks stacks.txt "$on_main"
  check "$kind: no caller is marked, doubled or wrong" prints_nothing \
    matching -vxE 'tiny < add_up < main|[^ ]+ < measure < main' \
    <(grep -E '^tiny |< (add_up|measure) |strlen.* main$' stacks.txt)
done
check "a right stack stays as it is" only_gains_frames stock.data mended.data

stacks stock.data >stacks.txt
check "the cut stacks are counted" \
  test "$(counted cut)" -ge "$(grep -cE '^called_back' stacks.txt)"
check "the library that cut them is named" has stderr '%    in .*/libcutter.so$'


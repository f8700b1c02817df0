# shellcheck shell=bash
# Whole stacks through code without frame pointers, signals and fibers.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$HERE/tools/common.sh"

$GCC -shared "$HERE/inputs/foreign.s" -o libforeign.so
$GCC -O2 "${DISTRO[@]}" "$HERE/inputs/foreign.c" ./libforeign.so -o foreign -Wl,-z,now

stock stock.data ./foreign
"$MEND" -i stock.data -o mended.data
"$MEND" record "${FAULTS[@]}" -o exact.data ./foreign
"$MEND" record "${FAULTS[@]}" --stack-size=7168 -o short.data ./foreign 2>stderr
for form in stock mended exact short; do stacks $form.data >$form.txt; done

# stack_is FORM REGEX: every stack with the same top frame matches, and there is one.
stack_is() {
  grep -E "^${2%%[ (]*}( |\$)" "$1.txt" >found.txt && prints_nothing matching -vxE "$2" found.txt
}

check "perf alone follows a false record" stack_is stock 'cut_leaf < cutter < never_run'
check "mending drops it" stack_is mended 'cut_leaf < cutter'
check "record unwinds by the tables" stack_is exact 'cut_leaf < cutter < main'
check "or without them, by the code" stack_is exact 'untabled_leaf < untabled_cutter < main'
check "the tables serve where the code cannot be followed" stack_is exact 'puzzle < main'
check "and for what it calls" stack_is exact 'puzzle_leaf < puzzle < main'
check "a long jump has the stack that it goes to" stack_is exact 'leaper < leap_caller < main'
check "through qsort" stack_is exact 'sort_leaf( < [^ ]+)+ < sort_caller < main'
check "through the vDSO" has exact.txt '^[^ ]+ < ([^ ]+ < )*[^ ]*clock_gettime[^ ]* < clock_caller < main$'
check "through a signal" \
  stack_is exact 'signal_leaf < [^ ]+ < interrupted < signal_caller < main'
check "without stack words, what it interrupted is marked" \
  stack_is mended 'signal_leaf < [^ ]+ < \[unknown\] < main'
for form in mended exact; do
  check "$form: a stack that just ends keeps its frames" \
    shows $form.txt 'bare_leaf < bare_caller < bare_middle < bare_fiber'
done

check "frame pointers lead on beyond the words" \
  stack_is short 'deep_leaf < deep_caller( < descend){25} < main'
check "under a clobbered one, the stack keeps its true part" \
  stack_is short 'far_leaf < cutter < far_caller( < descend){5,8}'
check "and the summary says why it is cut" test "$(counted '  the rest lies beyond')" -ge 1
check "the usual words hold its 25 KB" \
  stack_is exact 'far_leaf < cutter < far_caller( < descend){25} < main'

# kinds_of FORM FUNCTION: what the checker makes of the stacks of a thread of that name.
kinds_of() {
  judge --perf="$1.data" --comm="$2" | jq -r 'select(.type == "summary") | .stacks
    | [to_entries[] | select(.key != "total" and .value.samples? > 0) | .key] | join(" ")'
}

for form in stock mended exact; do
  for fiber in tabled null context; do
    check "$form: the stack of the $fiber fiber is whole" prints whole kinds_of $form ${fiber}_leaf
  done
done
check "a handler's stack is not" prints "unknown signal" kinds_of stock signal_leaf
check "nor with a mark" prints "unknown signal" kinds_of mended signal_leaf
check "until record has filled it in" prints whole kinds_of exact signal_leaf
check "a callback's stack is cut" prints cut kinds_of stock cut_leaf
check "and then whole" prints whole kinds_of exact cut_leaf
check "even through code that cannot be followed" prints whole kinds_of exact puzzle_leaf
check "but not if the words ran out" prints cut kinds_of short far_leaf

# shellcheck shell=bash
# The floor rule on Lua, judged by the stepper at every instruction.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/lib/scenario.sh"
. "$SRCDIR/testsuite/lib/verdicts.sh"
. "$SRCDIR/testsuite/lib/sources.sh"
need apt-get objdump
need_arch x86_64

TARGET=99.4

# percent_right WRONG ALL, rounded down.
percent_right() {
  awk -v wrong="$1" -v all="$2" \
    'BEGIN { printf "%.2f\n", int(10000 * (all - wrong) / all) / 100 }'
}

# right COLUMN PROGRAM: the steps in its functions that COLUMN does not count.
right() { percent_right "$(stepped "$1" "$2")" "$(stepped executed "$2")"; }

right_everywhere() {
  percent_right "$(awk '{ n += $6 } END { print n }' "$1.addresses")" \
    "$(awk '{ n += $2 } END { print n }' "$1.addresses")"
}

at_least() { awk -v a="$1" -v b="$2" 'BEGIN { exit !(a >= b) }'; }

# The mnemonics at which PROGRAM's trace is still wrong after the rule.  PLT
# stubs and start-up code are not among the functions that were stepped.
undecided_mnemonics() {
  objdump -d --no-show-raw-insn "$1" | awk '
    FILENAME ~ /steps$/ { ours["<" $1 ">:"] = ours["<" $1 ".cold>:"] = 1; next }
    FILENAME ~ /addresses$/ { if ($6 > 0) wrong[sprintf("%x:", $1)] = 1; next }
    /^[0-9a-f]+ </ { inside = $2 in ours }
    inside && $1 in wrong { print $2 }' "$1.steps" "$1.addresses" - | sort -u
}

build_lua distro "$GCC" -O2 "${DISTRO[@]}"
build_lua enforced "$GCC" -O2 "${ENFORCE[@]}"

for build in distro enforced; do
  step "./$build" "$SRCDIR/testsuite/tools/workload.lua" 3 >/dev/null
  note "$build: of $(stepped executed $build) instructions, $(right wrong $build)% have the right trace, and $(right ruled $build)% with the rule"
  note "$build: $(right_everywhere $build)% with the rule, if PLT stubs count too"
  check "$build: the rule mends some traces" \
    test "$(stepped ruled $build)" -lt "$(stepped wrong $build)"
  check "$build: the rule spoils none" equal "$(stepped spoiled $build)" 0
done

check "the rule leaves only tail jumps" equal "$(undecided_mnemonics enforced)" jmp
check "the trace is right at $TARGET% of instructions" \
  at_least "$(right ruled enforced)" $TARGET

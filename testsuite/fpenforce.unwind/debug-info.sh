# shellcheck shell=bash
# Debug info and stack usage stay true, and the code does not depend on them.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/lib/scenario.sh"
. "$SRCDIR/testsuite/lib/verdicts.sh"
need_port

for level in -O2 -Os; do
  check "$level -fcompare-debug" \
    "$GCC" $level -g -fcompare-debug "${ENFORCE[@]}" -c "$TOOLS/shapes.c"
done
for build in first second; do
  "$GCC" -O2 -g "${ENFORCE[@]}" -c "$TOOLS/shapes.c" -o $build.o
done
check "two builds are identical" cmp first.o second.o

# usage FUNCTION FLAG...
usage() {
  "$GCC" -O2 "${DISTRO[@]}" -fstack-usage "${@:2}" -c "$TOOLS/causes.c" &&
    awk -v name=":$1\$" '$1 ~ name { print $2 }' causes.su
}
check "a leaf's stack usage counts its record" equal "$(usage leaf "${ENFORCE[@]}")" 16
check "a shrink-wrapped function's stays as it was" \
  equal "$(usage wrapped "${ENFORCE[@]}")" "$(usage wrapped)"

need_arch "$(uname -m)"
need gdb
"$GCC" -O2 -g "${ENFORCE[@]}" "${DISTRO[@]}" "$ARG-report=report" \
  "$TOOLS/debuggee.c" -o program
check "both functions are repaired" has <(named repaired report | xargs) 'anchored hoisted'
commands=()
for mark in FAST SLOW LEAF; do
  commands+=(-ex "break debuggee.c:$(grep -n $mark "$TOOLS/debuggee.c" | cut -d: -f1)")
done
gdb -nx -batch -iex 'set debuginfod enabled off' -iex 'set print entry-values no' \
  "${commands[@]}" -ex run -ex bt -ex continue -ex bt -ex continue -ex bt \
  -ex 'print derived' ./program >session 2>&1
check "gdb: arguments on the fast path" has session '^#0 .*hoisted \(a=1, b=2, .*on_stack=71\)'
check "gdb: on the slow path" has session '^#0 .*hoisted \(a=11, b=3, .*on_stack=72\)'
check "gdb: in a leaf" has session '^#0 .*anchored \(a=5, b=4, .*on_stack=73\)'
check "gdb: a value derived from one" has session '= 74$'
check "gdb: main is the caller each time" equal "$(grep -c '^#1 .* main ' session)" 3

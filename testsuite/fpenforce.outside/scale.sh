# shellcheck shell=bash
# The plugin's own work grows linearly with the size of a function.
# SPDX-License-Identifier: GPL-3.0-or-later
#
# SIZES is a small and a large number of blocks, at least 4000: GCC does not
# report less than 1 MB.  Time is only reported; what is asserted is counted in
# bytes and instructions, whatever the load.

. "$SRCDIR/testsuite/lib/scenario.sh"
. "$SRCDIR/testsuite/lib/verdicts.sh"
need valgrind
need_checker
need_port
read -r small large <<<"${SIZES:-5000 50000}"
memory=() work=()

# Each block has its own frameless tail call, so no two exits can be merged.
generate() {
  awk -v blocks="$1" 'BEGIN {
    print "long slow (long);"
    for (i = 0; i < blocks; i++) print "long exit" i " (long);"
    print "long huge (long x, volatile long *p) {"
    for (i = 0; i < blocks; i++) print "if (*p == x) return exit" i " (x);"
    print "return slow (x) + 1; }"
  }' >huge.c
}

# Some of GCC's own optimizers at -O2 are far from linear on such input.
flags=(-O1 -foptimize-sibling-calls -fschedule-insns2
  "${DISTRO[@]}" "${ENFORCE[@]}" "$ARG-error")

# instructions BLOCKS: those inside the plugin's passes, and all they call.
instructions() {
  generate "$1"
  "$GCC" "${flags[@]}" -S huge.c -wrapper \
    "valgrind,-q,--tool=callgrind,--callgrind-out-file=profile,--toggle-collect=*step_pass::execute*"
  awk '/^(summary|totals):/ { print $2; exit }' profile
}

for size in "$small" "$large"; do
  generate "$size"
  rm -f report
  "$GCC" "${flags[@]}" "$ARG-report=report" -ftime-report -c huge.c 2>timing
  check "$size blocks: the function is hoisted" has report '"repaired".*shrink-wrapped'
  check "$size blocks: it complies" clean huge.o

  read -r seconds "memory[size]" < <(sed -nE 's/\( *[0-9]+%\)//g; s/^ plugin execution *://p' timing |
    awk '{ print $1, $NF * ($NF ~ /M$/ ? 1048576 : 1024) }')
  # valgrind is too slow for the full size.
  work[size]=$(instructions $((size / 10)))
  note "$size blocks: $seconds s and $((memory[size] / 1024)) KiB; $((size / 10)) blocks: ${work[size]} instructions"
done

# linear SMALL LARGE: within a fifth of proportional.
linear() { (($1 > 0 && $2 > $1 && 5 * $2 * small <= 6 * $1 * large)); }
check "its instructions grow linearly" linear "${work[small]}" "${work[large]}"
check "its memory grows linearly" linear "${memory[small]}" "${memory[large]}"

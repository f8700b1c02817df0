# shellcheck shell=bash
# What the scenarios of fpenforce-mend share.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/lib/scenario.sh"
. "$SRCDIR/testsuite/lib/verdicts.sh"
[[ -x $MEND ]] || skip "fpenforce-mend is not built"
need_arch x86_64
[[ -z $RUN ]] || skip "perf cannot follow an emulated program"
need perf

# perf's settings and its cache of binaries are the scenario's own.
export HOME=$PWD
perf record -q -N --no-bpf-event -g -e cpu-clock:u -o trial.data true ||
  skip "perf is not allowed to sample here"

# Each page fault is a sample, so the same ones are taken in every run.
FAULTS=(-q -N --no-bpf-event -e page-faults:u -c 1)

# build_shapes FLAG...: ./shapes and its two libraries.
build_shapes() {
  local inputs=$HERE/inputs
  # shellcheck disable=SC2206 # These are several words.
  local compile=($GCC -O2 -fno-toplevel-reorder $DISTRO_FLAGS "$@")
  "${compile[@]}" -shared -fPIC "$inputs/library.c" -o libshapes.so
  "${compile[@]}" -shared -fPIC "$inputs/library.c" -o opened.so \
    -Dlibrary_{leaf=opened_leaf,caller=opened_caller}
  "${compile[@]}" -fomit-frame-pointer -c "$inputs/frameless.c"
  "${compile[@]}" "$inputs/shapes.c" frameless.o -o shapes -pthread -ldl \
    -L. -lshapes -Wl,-rpath,"$PWD" ${link_flags:+"$link_flags"}
}

# stock FILE ARGUMENT...: a recording by perf alone.
stock() { perf record -g "${FAULTS[@]}" -o "$@"; }

# stacks FILE: a line for each sample, from the innermost function to main.
stacks() { perf script -i "$1" -F ip,sym --no-inline | awk -f "$HERE/tools/fold.awk"; }

# shows FILE STACK: some line of FILE is STACK, or starts with it.
shows() { has "$1" "^${2//\?/\\[unknown\\]}( < |\$)"; }

# insertions BEFORE AFTER: the number of samples that have gained frames, or
# lost garbage.  Fails if perf shows any other difference.
insertions() {
  local fields=comm,pid,tid,time,period,event,ip,sym,symoff,dso
  perf script --no-inline -F $fields -i "$1" >before.txt &&
    perf script --no-inline -F $fields -i "$2" >after.txt &&
    awk -v before=before.txt -f "$HERE/tools/insertions.awk" after.txt
}

only_gains_frames() {
  local count
  count=$(insertions "$@") && ((count > 0))
}

# counted WORDS: the number that the summary in ./stderr gives for WORDS.
counted() {
  awk -v words="%  $1" 'index($0, words) { sum += $1; found = 1 }
    END { print sum; exit !found }' stderr
}

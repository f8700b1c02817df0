#!/bin/bash
# make bench-ebpf: the callers in the real samples of examples/ebpf, and what a
# stack costs.  It shares its builds with make bench.
# SPDX-License-Identifier: GPL-3.0-or-later

set -euo pipefail

: "${BENCH_PROGRAMS:=lua sqlite spreadsheet string-loop through-libc waits}"
: "${BENCH_VARIANTS:=distro fpenforce small-64}"

. "$(dirname "$0")/../setup.sh" bench-ebpf
. "$SRCDIR/testsuite/lib/bpf.sh"

# sample NAME FOLDER ARGUMENT...: FOLDER/NAME.misses gets what was not right.
sample() {
  ebpf/ebpf-profile -F 4999 "$2/program" "${@:3}" 2>"$2/$1.misses" |
    jq --arg name "$1" --arg variant "${2##*/}" '{$name, $variant} + .' ||
    die "cannot sample $2/program; see $PWD/$2/$1.misses"
}

measure() {
  local folder=$1/$compiler/$2 workload
  build "$1" "$compiler" "$2"
  if [[ $1 == waits ]]; then
    sample waits "$folder"
    sample waits-threaded "$folder" threaded
  else
    mapfile -t workload < <(workload_of "$1" stacks)
    sample "$1" "$folder" "${workload[@]}"
  fi
}

mkdir -p results/ebpf
cd results
why=$(cd ebpf && why_no_libbpf)
[[ -z $why ]] || die "$why"
make -s -C ebpf -f "$SRCDIR/examples/ebpf/Makefile" -B CC="$CC" \
  PROBES="$BENCH/ebpf/witness.bpf.c" REPORT="$BENCH/ebpf/judge.c" CPPFLAGS=-DSTACK_WORDS=528

compiler=gcc-$GCC_MAJOR
find_compiler "$compiler"
for program in $BENCH_PROGRAMS; do
  find_program "$program" || die "the source of $program is not to be had"
  for variant in $BENCH_VARIANTS; do measure "$program" "$variant"; done
done >ebpf/all.json
jq -rs -f "$BENCH/ebpf/report.jq" ebpf/all.json | tee ebpf/report.md

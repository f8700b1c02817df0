#!/bin/bash
# make bench: build and measure what is out of date, then print the report.
# SPDX-License-Identifier: GPL-3.0-or-later
#
# Run from the build's bench folder.  A measurement of Lua, as GCC 12 builds it
# with the plugin, is kept in results/lua/gcc-12/fpenforce/MEASUREMENT.json.

set -euo pipefail
shopt -s inherit_errexit
export LC_ALL=C
unset MAKEFLAGS MAKELEVEL MFLAGS

. ../testsuite/environment
BENCH=$SRCDIR/bench
. "$SRCDIR/testsuite/lib/verdicts.sh"
. "$SRCDIR/testsuite/lib/sources.sh"
. "$BENCH/compilers.sh"
. "$BENCH/matrix.sh"
. "$BENCH/measure.sh"
. "$BENCH/remake.sh"

: "${BENCH_ROUNDS:=21}"

die() {
  echo "make bench: $1" >&2
  exit 1
}

skipped=()
skip() {
  skipped+=("$1")
  echo "make bench: skipping $1" >&2
}

installed() { command -v "$1" >/dev/null; }

# keep FILE INPUT... -- COMMAND...: remake FILE, and put it in the report.
kept=()
keep() {
  remake "$@"
  kept+=("$1")
}

build() {
  local program=$1 compiler=$2 variant=$3 folder=$1/$2/$3 driver inputs flags
  driver=$(driver_for "$program" "$compiler")
  mapfile -t inputs < <(sources_of "$program")
  mapfile -t flags < <(flags_of "$compiler" "$variant")
  inputs=("$driver" "${inputs[@]}")
  if [[ ${flags[*]} == *-fplugin=* ]]; then
    inputs+=("$(plugin_for "$compiler")")
    flags+=("$ARG-report=$folder/report")
  fi
  keep "$folder/compile.json" "${inputs[@]}" -- \
    compile "$program" "$folder" "$driver" "${flags[@]}"
}

measure_build() {
  local program=$1 folder=$1/$2/$3 short long
  local binary=$folder/program verdicts=$folder/verdicts.json
  mapfile -t short < <(workload_of "$program" short)
  mapfile -t long < <(workload_of "$program" long)

  remake "$folder/result" "$binary" -- result_of "$program" "$binary" "${short[@]}"
  cmp -s "$folder/result" "${reference:=$folder/result}" ||
    die "$folder/result differs from $reference"

  remake "$verdicts" "$binary" "$CHECKER" -- judge --instructions "$binary"
  keep "$folder/code.json" "$binary" "$verdicts" -- describe "$folder"
  if [[ $3 == fpenforce ]]; then
    keep "$folder/causes.json" "$folder/report" -- causes "$folder"
  fi
  if $counting; then
    keep "$folder/counts.json" "$binary" "$verdicts" "$BENCH"/count.* -- \
      "$BENCH/count.sh" "$folder" "${short[@]}"
  fi
  if $sampling; then
    keep "$folder/samples.json" "$binary" "$verdicts" -- \
      sample "$folder" "${long[@]}"
  fi
}

measure_compiler() {
  local compiler=$1 driver variant flags inputs
  driver=$(driver_for lua "$compiler")
  for variant in distro fpenforce; do
    mapfile -t flags < <(flags_of "$compiler" $variant)
    inputs=("$driver")
    [[ $variant == distro ]] || inputs+=("$(plugin_for "$compiler")")
    keep "lua/$compiler/$variant/cc1.json" "${inputs[@]}" -- \
      count_compiler "lua/$compiler/$variant" "$driver" "${flags[@]}"
  done
}

# measure PROGRAM COMPILER: all of its variants.
measure() {
  local variants variant long
  variants=$(variants_of "$2")
  for variant in $variants; do
    build "$1" "$2" "$variant"
    measure_build "$1" "$2" "$variant"
  done
  if $counting && [[ $1/$2 == lua/gcc-* ]]; then
    measure_compiler "$2"
  fi
  if ((BENCH_ROUNDS > 0)); then
    mapfile -t long < <(workload_of "$1" long)
    keep "$1/$2/seconds.json" "$1/$2"/*/program -- \
      clock "$1/$2" "$BENCH_ROUNDS" "$variants" "${long[@]}"
  fi
}

[[ $ARCH == x86_64 && -z $RUN ]] || die "this needs a native GCC for x86-64"
[[ -x $CHECKER ]] || die "this needs fpenforce-check; configure without --disable-checker"
for tool in jq objdump readelf size /usr/bin/time; do
  installed $tool || die "$tool is missing; install jq, binutils and time"
done
mkdir -p results
cd results

counting=true sampling=true compilers=()
installed valgrind || { counting=false && skip "instruction counts: no valgrind"; }
can_sample || { sampling=false && skip "samples: perf is missing or not allowed"; }
for compiler in $BENCH_COMPILERS; do
  if find_compiler "$compiler"; then
    compilers+=("$compiler")
  else
    skip "$compiler: it is not to be had"
  fi
done

for program in $BENCH_PROGRAMS; do
  if ! find_program "$program"; then
    skip "$program: its source is not to be had"
    continue
  fi
  reference=
  for compiler in "${compilers[@]}"; do
    if driver_for "$program" "$compiler" >/dev/null; then
      measure "$program" "$compiler"
    else
      skip "$program with $compiler: no C++ compiler"
    fi
  done
done
((${#kept[@]})) || die "nothing could be measured"

jq -n 'reduce inputs as $value
  ({}; setpath(input_filename | rtrimstr(".json") / "/"; $value))' \
  "${kept[@]}" >all.json
jq -r -L "$BENCH" -f "$BENCH/report.jq" all.json --args "${skipped[@]}" |
  tee report.md

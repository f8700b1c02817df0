#!/bin/bash
# make bench: build and measure what is out of date, then print the report.
# SPDX-License-Identifier: GPL-3.0-or-later
#
# Run from the build's bench folder.  A measurement of Lua, as GCC 12 builds it
# with the plugin, is kept in results/lua/gcc-12/fpenforce/MEASUREMENT.json.
# Each PART.sh defines prepare_PART, which fails if the part cannot run here,
# and measure_PART, which gets a program, a compiler and its variants.

set -euo pipefail
. "$(dirname "$0")/setup.sh" bench
export BENCH_TOOLS=$BUILDDIR/bench/tools
for file in counts stacks times; do
  # shellcheck source=/dev/null
  . "$BENCH/$file.sh"
done

: "${BENCH_PARTS:=counts stacks times}"

# skip WHAT: say so, now and in the report, and fail.
skipped=()
skip() {
  skipped+=("$1")
  echo "make bench: skipping $1" >&2
  return 1
}

installed() { command -v "$1" >/dev/null; }

make_tool() { make -s -C "$BUILDDIR/bench" "tools/$1" >&2 || die "cannot build $1"; }

# measure PART PROGRAM COMPILER
measure() {
  local variants variant
  variants=$(variants_of "$1" "$3")
  [[ -n $variants ]] || return 0
  driver_for "$2" "$3" >/dev/null || skip "$2 with $3: no C++ compiler" || return 0
  for variant in $variants; do build "$2" "$3" "$variant"; done
  # shellcheck disable=SC2086 # A list of words.
  "measure_$1" "$2" "$3" $variants
}

[[ $ARCH == x86_64 && -z $RUN ]] || die "this needs a native GCC for x86-64"
[[ -x $CHECKER ]] || die "this needs fpenforce-check; configure without --disable-checker"
[[ $(only "$BENCH_VARIANTS" distro) ]] || die "BENCH_VARIANTS must include distro"
((BENCH_LAYOUTS > 5)) || die "BENCH_LAYOUTS must be at least 6"
for tool in jq objdump readelf size /usr/bin/time; do
  installed $tool || die "$tool is missing; install jq, binutils and time"
done
mkdir -p results
cd results

compilers=()
for compiler in $BENCH_COMPILERS; do
  find_compiler "$compiler" || skip "$compiler: it is not to be had" || continue
  compilers+=("$compiler")
done

for part in $BENCH_PARTS; do
  installed "prepare_$part" || die "there is no part $part"
  "prepare_$part" || continue
  for program in $(programs_of "$part"); do
    find_program "$program" || skip "$program: its source is not to be had" || continue
    for compiler in "${compilers[@]}"; do measure "$part" "$program" "$compiler"; done
  done
done
# shellcheck disable=SC2154 # setup.sh has it.
((${#kept[@]})) || die "nothing could be measured"

jq -n 'reduce inputs as $value
  ({}; setpath(input_filename | rtrimstr(".json") / "/"; $value))' \
  "${kept[@]}" >all.json
jq -r -L "$BENCH/report" -f "$BENCH/report/report.jq" --arg small "$SMALL" all.json \
  --args "${skipped[@]}" | tee report.md

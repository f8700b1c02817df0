#!/bin/bash
# make bench-bridges: what profilers show as they are, without and with bridges.
# It shares its builds with make bench.
# SPDX-License-Identifier: GPL-3.0-or-later

set -euo pipefail
. "$(dirname "$0")/setup.sh" bench-bridges

: "${FLAMEGRAPH:=/usr/share/perl5/Devel/NYTProf/flamegraph.pl}"

# share_with FUNCTIONS PERF-ARGUMENT...: the percent of stacks that have one.
share_with() {
  perf record -q -N --no-bpf-event -g -o waits.data "${@:2}"
  perf script -i waits.data -F ip,sym | awk -v RS= -v wanted=" ($1)(\n|\$)" '
    $0 ~ wanted { found++ }
    END { printf "%.1f%%", 100 * found / NR }'
  rm waits.data
}

# A busy machine preempts the program too, so any of the three may be switched out.
waits_row() {
  local own='copy|send_reply|idle' thread
  printf '| %s |' "$1"
  for thread in '' threaded; do
    printf ' %s |' "$(share_with $own -e cpu-clock "waits/$compiler/$1/program" $thread)" \
      "$(share_with $own -e context-switches -c 1 "waits/$compiler/$1/program" $thread)"
  done
  echo
}

# sample_with_bpftrace COMMAND...: it has symbols only while the command lives.
sample_with_bpftrace() {
  bpftrace -f json -o stacks.json -c "$*" -e '
    profile:hz:999 /pid == cpid/ { @[ustack] = count(); }
    interval:s:1 { print(@); clear(@); }
    END { clear(@); }'
}

# What the event loop calls, a line for each stack.
fold_stacks() {
  jq -r 'select(.type == "map") | .data["@"] | to_entries[]
    | [.key | scan("\\s+([^\\s+]+)") | .[0]] as $frames
    | ($frames | index("aeMain") // empty) as $root
    | "\($frames[:$root] | reverse | join(";")) \(.value)"' stacks.json
}

# flame_graph VARIANT TITLE
flame_graph() {
  build redis "$compiler" "$1"
  serve_redis "redis/$compiler/$1" 400000 sample_with_bpftrace >/dev/null
  fold_stacks >"redis-$1.folded"
  perl "$FLAMEGRAPH" --title "$2" --width 900 --minwidth 9 --hash --fonttype sans-serif \
    "redis-$1.folded" | sed -E -f "$SRCDIR/examples/profile/still.sed" >"redis-$1.svg"
  echo "Drew $PWD/redis-$1.svg"
}

mkdir -p results
cd results
compiler=gcc-$GCC_MAJOR
find_compiler "$compiler"

echo '| Build | on the processor | off it | threaded, on | threaded, off |'
echo '|---|---|---|---|---|'
for variant in distro fpenforce bridges; do
  build waits "$compiler" $variant
  waits_row $variant
done

find_program redis || die "the source of redis is not to be had"
[[ -f $FLAMEGRAPH ]] || die "install libdevel-nytprof-perl, or set FLAMEGRAPH to a flamegraph.pl"
flame_graph fpenforce "redis under bpftrace's ustack, with the plugin"
flame_graph bridges "The same, with bridges"

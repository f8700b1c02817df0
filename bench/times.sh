# shellcheck shell=bash
# The part "times": processor time, averaged over many placements of the code.
# SPDX-License-Identifier: GPL-3.0-or-later

: "${BENCH_PRECISION:=1}" "${BENCH_LAYOUTS:=1000}"
# Precision is judged only at multiples of this many layouts.
LAYOUTS_AT_ONCE=10
ROUNDS=3

prepare_times() { make_tool race; }

# A linker script that puts the functions of the object $1 in a random order,
# each at a random place in its cache line.  Cold parts stay together.
shuffling_script() {
  echo 'SECTIONS { .shuffled : {'
  readelf -SW "$1" | grep -oE ' \.text\.\S+' | grep -v '^ \.text\.unlikely' | shuf |
    awk -v seed=$RANDOM 'BEGIN { srand(seed) } { print ". += " 16 * int(4 * rand()) "; *(" $1 ")" }'
  echo '} } INSERT BEFORE .text;'
}

# time_layout PROGRAM COMPILER VARIANT...: link each variant in a new order, and
# print the microseconds of each in each round.  A round races them all, in a new
# order too.  "control" is "distro" again, and shows what noise alone does.
time_layout() {
  local set=$1/$2 driver workload variant round order
  driver=$(driver_for "$1" "$2")
  mapfile -t workload < <(workload_of "$1" times)
  mkdir -p "$set/layout"
  for variant in "${@:3}" control; do
    shuffling_script "$set/${variant/control/distro}/program.o" >"$set/layout/script"
    build_as "$set/layout/$variant" "$driver" "-Wl,-T,$set/layout/script" \
      "$set/${variant/control/distro}/program.o"
  done
  for ((round = 0; round < ROUNDS; round++)); do
    mapfile -t order < <(shuf -e "${@:3}" control)
    "$BENCH_TOOLS/race" "${order[@]/#/$set/layout/}" -- "${workload[@]}" |
      paste <(printf '"%s"\n' "${order[@]}") -
  done | jq -cn 'reduce inputs as $variant ({}; .[$variant] += [input])'
}

# needs_layouts FILE: neither the precision nor the limit is reached.
needs_layouts() {
  jq -es -L "$BENCH/report" --argjson precision "$BENCH_PRECISION" \
    --argjson most "$BENCH_LAYOUTS" --argjson step $LAYOUTS_AT_ONCE 'include "intervals";
    length < $most and (length < 2 * $step or length % $step > 0 or (settled($precision) | not))' \
    "$1" >/dev/null
}

# measure_times PROGRAM COMPILER VARIANT...: add to the layouts of earlier runs,
# unless the code or the workload has changed.
measure_times() {
  local set=$1/$2 variants=("${@:3}") objects layout
  objects=("${variants[@]/#/$set/}")
  remake "$set/layouts" "${objects[@]/%//program.o}" -- true "$(workload_of "$1" times)"
  while needs_layouts "$set/layouts"; do
    layout=$(time_layout "$@")
    echo "$layout" >>"$set/layouts"
  done
  keep "$set/times.json" "$set/layouts" -- jq -s . "$set/layouts"
}

# shellcheck shell=bash
# The part "counts": instructions and bytes, which do not depend on the load.
# SPDX-License-Identifier: GPL-3.0-or-later

prepare_counts() { installed valgrind || skip "counts: valgrind is missing"; }

# describe_code FOLDER: the size of the code, and how many functions violate.
describe_code() {
  jq -s --argjson bytes "$(size -A "$1/program" | awk '$1 == ".text" { print $2 }')" '
    map(select(.type == "function" and .status != "exempt"))
    | {$bytes, functions: length, violating: map(select(.status != "ok")) | length}' \
    "$1/verdicts.json"
}

# causes FOLDER: why the plugin changed each function that it did.
causes() { jq -s 'map(select(.cause) | {(.function): .cause}) | add // {}' "$1/report"; }

count_build() {
  local program=$1 folder=$1/$2/$3 workload
  local binary=$folder/program verdicts=$folder/verdicts.json
  mapfile -t workload < <(workload_of "$program" counts)

  remake "$folder/result" "$binary" -- result_of "$program" "$binary" "${workload[@]}"
  cmp -s "$folder/result" "${reference_of[$program]:=$folder/result}" ||
    die "$folder/result differs from ${reference_of[$program]}"

  remake "$verdicts" "$binary" "$CHECKER" -- judge --instructions "$binary"
  keep "$folder/code.json" "$binary" "$verdicts" -- describe_code "$folder"
  if [[ $3 == fpenforce ]]; then
    keep "$folder/causes.json" "$folder/report" -- causes "$folder"
  fi
  keep "$folder/counts.json" "$binary" "$verdicts" "$BENCH"/tools/count.* -- \
    "$BENCH/tools/count.sh" "$folder" "${workload[@]}"
}
declare -A reference_of

# The files that count_cc1 compiles: many small functions, and larger ones.
COMPILER_SAMPLE=(lapi.c lgc.c ltable.c)

# count_cc1 FOLDER COMMAND...: the instructions that cc1 executes.
count_cc1() {
  local folder=$1 file
  for file in "${COMPILER_SAMPLE[@]}"; do
    "${@:2}" -S -o /dev/null "$SOURCES/lua/$file" -wrapper \
      "valgrind,--log-file=/dev/null,--tool=cachegrind,--cache-sim=no,--cachegrind-out-file=$folder/cachegrind"
    awk '$1 == "summary:" { print $2 }' "$folder/cachegrind"
    rm "$folder/cachegrind"
  done | jq -s add
}

# count_compiler COMPILER VARIANT
count_compiler() {
  local folder=lua/$1/$2 driver flags inputs=()
  driver=$(driver_for lua "$1")
  mapfile -t flags < <(flags_of "$1" "$2")
  [[ $2 == distro ]] || inputs+=("$(plugin_for "$1")")
  keep "$folder/cc1.json" "${inputs[@]}" -- count_cc1 "$folder" "$driver" "${flags[@]}"
}

# measure_counts PROGRAM COMPILER VARIANT...
measure_counts() {
  local variant
  for variant in "${@:3}"; do
    count_build "$1" "$2" "$variant"
    [[ $1/$2/$variant != lua/gcc-*/@(distro|fpenforce) ]] || count_compiler "$2" "$variant"
  done
}

# shellcheck shell=bash
# The measurements.  Each prints JSON about the builds in the folder it is given.
# SPDX-License-Identifier: GPL-3.0-or-later

# compile PROGRAM FOLDER COMMAND...: build it, and print what that took.
compile() {
  local program=$1 folder=$2
  rm -f "$folder/report"
  build_program "$program" "$folder/program" /usr/bin/time -o "$folder/time" \
    -f '{"user": %U, "system": %S, "kilobytes": %M}' "${@:3}"
  cat "$folder/time"
}

# describe FOLDER: the size of the code, and how many functions violate.
describe() {
  jq -s --argjson bytes "$(size -A "$1/program" | awk '$1 == ".text" { print $2 }')" '
    map(select(.type == "function" and .status != "exempt"))
    | {$bytes, functions: length, violating: map(select(.status != "ok")) | length}' \
    "$1/verdicts.json"
}

# causes FOLDER: why the plugin changed each function that it did.
causes() { jq -s 'map(select(.cause) | {(.function): .cause}) | add // {}' "$1/report"; }

can_sample() { perf record -q -N -e cpu-clock:u -o trial.data true && rm trial.data; }

# sample FOLDER ARGUMENT...: where perf's samples of the program's own code fall.
sample() {
  perf record -q -N -e cpu-clock:u -F 20000 -o "$1/perf.data" \
    "$1/program" "${@:2}" >/dev/null
  judge --perf="$1/perf.data" "$1/program" | jq -s '
    map(select(.type == "function" and .status != "exempt").samples)
    | {total: map(.total), avoidable: map(.avoidable), floor: map(.floor)}
    | map_values(add)'
  rm "$1/perf.data"
}

# clock FOLDER ROUNDS VARIANTS ARGUMENT...: the CPU seconds of each variant in
# each round.  A round runs them all, in a new order; "control" is "distro"
# again, and shows what noise alone does.
clock() {
  local folder=$1 rounds=$2 variants=$3 round variant TIMEFORMAT
  for ((round = 0; round < rounds; round++)); do
    # shellcheck disable=SC2086 # A list of words.
    for variant in $(shuf -e $variants control); do
      TIMEFORMAT="[\"$variant\", %3U, %3S]"
      { time "$folder/${variant/control/distro}/program" "${@:4}" >/dev/null; } 2>&1
    done
  done | jq -s 'reduce .[] as [$variant, $user, $system]
    ({}; .[$variant] += [$user + $system])'
}

# The files that count_compiler compiles: many small functions, and larger ones.
COMPILER_SAMPLE=(lapi.c lgc.c ltable.c)

# count_compiler FOLDER COMMAND...: the instructions that cc1 executes.
count_compiler() {
  local folder=$1 file
  for file in "${COMPILER_SAMPLE[@]}"; do
    "${@:2}" -S -o /dev/null "$SOURCES/lua/$file" -wrapper \
      "valgrind,--log-file=/dev/null,--tool=cachegrind,--cache-sim=no,--cachegrind-out-file=$folder/cachegrind"
    awk '$1 == "summary:" { print $2 }' "$folder/cachegrind"
    rm "$folder/cachegrind"
  done | jq -s add
}

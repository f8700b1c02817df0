# shellcheck shell=bash
# The part "stacks": the callers that perf shows for whole processes, with and
# without fpenforce-mend, and what mending costs.
# SPDX-License-Identifier: GPL-3.0-or-later

# -N leaves the user's build-ID cache alone.
SAMPLING=(-q -N --no-bpf-event -e cpu-clock)
RECORDING_ROUNDS=40

prepare_stacks() {
  perf record "${SAMPLING[@]}" -g -o trial.data true ||
    skip "stacks: perf is missing or not allowed" || return
  rm trial.data
  make_tool true-stacks
  make_tool race
}

# run_under PROGRAM FOLDER WRAPPER...
run_under() {
  local workload
  mapfile -t workload < <(workload_of "$1" stacks)
  if [[ $1 == redis ]]; then
    serve_redis "$2" "${workload[@]}" "${@:3}"
  else
    "${@:3}" "$2/program" "${workload[@]}"
  fi >/dev/null
}

list_stacks() { perf script -i "$1" -F tid,time,ip,sym,dso --no-demangle --no-inline; }

# judge_callers PROGRAM FOLDER: all forms hold the same samples, from one run of
# fpenforce-mend record.  FOLDER/FORM.misses lists those that are not right.
judge_callers() {
  local folder=$2 form
  KEPT_RECORDING=$folder/raw.data run_under "$1" "$folder" \
    env "PATH=$BENCH/tools/keeping:$PATH" "$MEND" record "${SAMPLING[@]}" \
    -o "$folder/recorded.data" -- 2>"$folder/mend.log"
  "$BENCH_TOOLS/true-stacks" "$folder"/{raw,stock,true}.data
  "$MEND" -i "$folder/stock.data" -o "$folder/mended.data" >>"$folder/mend.log" 2>&1
  for form in stock true mended recorded; do
    list_stacks "$folder/$form.data" >"$folder/$form.stacks"
  done
  for form in stock mended recorded; do
    awk -v misses="$folder/$form.misses" -f "$BENCH/tools/callers.awk" \
      "$folder"/{stock,true}.stacks <"$folder/$form.stacks" | jq "{$form: .}"
  done | jq -s add
  rm -f "$folder"/*.stacks "$folder"/*.data.old
}

count_samples() { perf script -i "$1" -G -F tid | wc -l; }

# effort COMMAND...: the least of three runs.
effort() {
  for _ in 1 2 3; do
    /usr/bin/time -a -o /dev/fd/3 -f '{"user": %U, "system": %S, "kilobytes": %M}' \
      "$@" 3>&1 >/dev/null 2>&1
  done | jq -s '{seconds: map(.user + .system) | min, kilobytes: map(.kilobytes) | min}'
}

# cost_of_mending RECORDING
cost_of_mending() {
  {
    count_samples "$1"
    effort "$MEND" -i "$1" -o "$1.mended"
    effort perf script -i "$1"
  } | jq -s '{samples: .[0], mend: .[1], script: .[2]}'
  rm -f "$1".mended*
}

# The same for ten times as many samples.
cost_of_mending_more() {
  run_under "$1" "$2" perf record "${SAMPLING[@]}" -g -F 40000 -o "$2/more.data" --
  cost_of_mending "$2/more.data"
  rm "$2/more.data"
}

# record_by WAY OUTPUT COMMAND...
record_by() {
  rm -f "$2"
  case $1 in
  alone) "${@:3}" ;;
  fp) perf record "${SAMPLING[@]}" -g -o "$2" -- "${@:3}" ;;
  dwarf) perf record "${SAMPLING[@]}" --call-graph dwarf -o "$2" -- "${@:3}" ;;
  record) "$MEND" record "${SAMPLING[@]}" -o "$2" -- "${@:3}" 2>/dev/null ;;
  esac
}

bytes_per_sample() { jq -n "$(stat -c %s "$1") / $(count_samples "$1")"; }

# sizes PROGRAM FOLDER: "raw" is what record holds until it has mended it.
sizes() {
  run_under "$1" "$2" record_by dwarf "$2/dwarf.data"
  for form in stock raw recorded dwarf; do
    bytes_per_sample "$2/$form.data" | jq "{$form: .}"
  done | jq -s add
  rm "$2/dwarf.data"
}

# slowdown FOLDER ARGUMENT...: the program's own microseconds under each way to
# record, in the form of times.sh.
slowdown() {
  local round way
  for ((round = 0; round < RECORDING_ROUNDS; round++)); do
    for way in $(shuf -e alone fp dwarf record); do
      record_by "$way" "$1/trial.data" "$BENCH_TOOLS/race" "$1/program" -- "${@:2}" |
        jq -s "{$way: .}"
    done | jq -s add
  done | jq -s .
  rm -f "$1/trial.data"
}

# measure_stacks PROGRAM COMPILER VARIANT...
measure_stacks() {
  local variant folder inputs workload
  for variant in "${@:3}"; do
    folder=$1/$2/$variant
    inputs=("$folder/program" "$MEND")
    keep "$folder/callers.json" "${inputs[@]}" "$BENCH_TOOLS/true-stacks" \
      "$BENCH/tools/callers.awk" -- judge_callers "$1" "$folder"
    [[ $variant == fpenforce ]] || continue

    keep "$folder/mending.json" "${inputs[@]}" -- cost_of_mending "$folder/stock.data"
    keep "$folder/sizes.json" "${inputs[@]}" -- sizes "$1" "$folder"
    [[ $1 == lua ]] || continue

    keep "$folder/mending-more.json" "${inputs[@]}" -- cost_of_mending_more "$1" "$folder"
    mapfile -t workload < <(workload_of "$1" times)
    keep "$folder/slowdown.json" "${inputs[@]}" -- slowdown "$folder" "${workload[@]}"
  done
}

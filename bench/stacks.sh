# shellcheck shell=bash
# The part "stacks": the callers that perf shows for whole processes, with and
# without fpenforce-mend, and what mending costs.
# SPDX-License-Identifier: GPL-3.0-or-later

# -N leaves the user's build-ID cache alone.
SAMPLING=(-q -N --no-bpf-event -e cpu-clock)
: "${BENCH_RECORDING_ROUNDS:=40}"
# Enough to hold nearly every stack of these programs, for the truth.
ALL_WORDS=49152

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

list_stacks() {
  perf script -i "$1" -F tid,time,ip,sym,symoff,dso --no-demangle --no-inline --max-stack 1000
}

# record_raw PROGRAM FOLDER OPTION...: leave FOLDER/{raw,recorded}.data.
record_raw() {
  KEPT_RECORDING=$2/raw.data run_under "$1" "$2" \
    env "PATH=$BENCH/tools/keeping:$PATH" "$MEND" record "${SAMPLING[@]}" "${@:3}" \
    -o "$2/recorded.data" -- 2>"$2/record.log"
}

# judge_callers PROGRAM FOLDER: all forms hold the same samples, from one run.
# FOLDER/FORM.misses lists the stacks that are not whole.
judge_callers() {
  local folder=$2 form
  record_raw "$1" "$folder" --stack-size=$ALL_WORDS -m 64M
  "$BENCH_TOOLS/true-stacks" "$folder"/{raw,stock,true,words}.data
  "$MEND" -i "$folder/stock.data" -o "$folder/mended.data" 2>"$folder/mend.log"
  "$MEND" -i "$folder/words.data" -o "$folder/recorded.data" 2>>"$folder/mend.log"
  list_stacks "$folder/true.data" >"$folder/true.stacks"
  for form in stock mended recorded; do
    list_stacks "$folder/$form.data" |
      awk -v misses="$folder/$form.misses" -f "$BENCH/tools/callers.awk" "$folder/true.stacks" |
      jq "{$form: del(.stacks), stacks: {$form: .stacks}}"
  done | jq -s 'reduce .[] as $form ({}; . * $form)'
  rm -f "$folder"/{true.stacks,raw.data,words.data,*.data.old}
}

count_samples() { perf script -i "$1" -G -F tid | wc -l; }

# effort COMMAND...: the least of three runs.
effort() {
  for _ in 1 2 3; do
    /usr/bin/time -a -o /dev/fd/3 -f '{"user": %U, "system": %S, "kilobytes": %M}' \
      "$@" 3>&1 >/dev/null 2>&1
  done | jq -s '{seconds: map(.user + .system) | min, kilobytes: map(.kilobytes) | min}'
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

report() { effort perf report -i "$1" --stdio; }

count_lost() {
  perf script -i "$1" -G -F tid --show-lost-events 2>/dev/null |
    awk '/PERF_RECORD_LOST / { sum += $NF } END { print sum + 0 }'
}

count_rooted() {
  perf script -i "$1" -F ip,sym --no-inline |
    awk -v RS= '/ (main|start_thread)(\n|$)/ { count++ } END { print count + 0 }'
}

# describe RECORDING COMMAND...: its size, and what COMMAND takes to read it.
describe() {
  "${@:2}" | jq --argjson bytes "$(stat -c %s "$1")" --argjson samples "$(count_samples "$1")" \
    --argjson lost "$(count_lost "$1")" --argjson rooted "$(count_rooted "$1")" \
    '. + {$bytes, $samples, $lost, $rooted}'
}

# beside_dwarf PROGRAM FOLDER FREQUENCY: "raw" is what record holds until it has
# mended it.
beside_dwarf() {
  local folder=$2 SAMPLING=("${SAMPLING[@]}" -F "$3")
  {
    run_under "$1" "$folder" record_by dwarf "$folder/dwarf.data"
    describe "$folder/dwarf.data" report "$folder/dwarf.data"
    rm "$folder/dwarf.data"
    record_raw "$1" "$folder"
    describe "$folder/raw.data" effort "$MEND" -i "$folder/raw.data" -o "$folder/again.data"
    describe "$folder/recorded.data" report "$folder/recorded.data"
  } | jq -s '{dwarf: .[0], raw: .[1], recorded: .[2]}'
  rm -f "$folder"/{raw.data,again.data,*.data.old}
}

# slowdown FOLDER ARGUMENT...: the program's own microseconds under each way to
# record, in the form of times.sh.  At the usual rate it is lost in the noise.
slowdown() {
  local round way SAMPLING=("${SAMPLING[@]}" -F 40000)
  for ((round = 0; round < BENCH_RECORDING_ROUNDS; round++)); do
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
    [[ $variant == fpenforce && $1 != @(spreadsheet|string-loop|deeper-libc) ]] || continue

    keep "$folder/costs.json" "${inputs[@]}" -- beside_dwarf "$1" "$folder" 4000
    [[ $1 == @(lua|through-libc) ]] || continue

    keep "$folder/more-costs.json" "${inputs[@]}" -- beside_dwarf "$1" "$folder" 40000
    [[ $1 == lua ]] || continue

    mapfile -t workload < <(workload_of "$1" times)
    keep "$folder/slowdown.json" "${inputs[@]}" -- slowdown "$folder" "${workload[@]}"
  done
}

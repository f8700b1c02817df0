# shellcheck shell=bash
# Each form that perf writes is read, and copied, as perf itself reads it.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/lib/scenario.sh"
. "$HERE/tools/common.sh"
need_perf
build_copy
$CC "${FRAMES[@]}" -pthread "$HERE/inputs/busy.c" -o busy
busy=$PWD/busy copy=$PWD/copy

# agrees DATA: on the samples of each function, and on the whole stacks.
agrees() {
  local function wanted
  chains "$1" >seen && json --perf="$1" --debug-dir=none >judged || return
  for function in in_parent in_child in_thread; do
    wanted=$(grep -c " $function " seen) &&
      prints "$wanted" jq -s "map(select(.function == \"$function\") |
        .samples.total + .samples_in_kernel.total) | add" judged || return
  done
}

# perf's account of a recording, but for where in the file things are.
everything() {
  $PERF script -i "$1" --header --show-task-events --show-mmap-events \
    --no-inline --max-stack 999 2>/dev/null | grep -vE '^# (captured on|data|feat) '
}

# is_copied DATA
is_copied() {
  "$copy" "$1" copy.data && everything "$1" >before && everything copy.data >after &&
    has after in_parent && diff before after
}

# gains_entry DATA OUTPUT: each chain is as in the file before, but for one entry.
gains_entry() {
  rm -rf changed.data
  if [[ $2 == - ]]; then
    "$copy" "$1" - 0x1234 | cat >changed.data
  else
    "$copy" "$1" changed.data 0x1234
  fi &&
    everything changed.data | sed "/^#/d" >after && has after ' 1234 ' &&
    diff <(sed "/^#/d" before) <(grep -v ' 1234 ' after)
}

# form NAME DATA
form() {
  check "$PERF_NAME, $1: the counts are perf's" agrees "$2"
  check "$PERF_NAME, $1: a copy is the same to perf" is_copied "$2"
  check "$PERF_NAME, $1: chains can be changed" gains_entry "$2" file
  check "$PERF_NAME, $1: also on the way into a pipe" gains_entry "$2" -
}

# recorded OPTION...
recorded() {
  perf_has "$@" || return 0
  rm -rf form.data
  record form.data -N -e cpu-clock:u "$@" "$busy" 2>/dev/null
  form "$*" form.data
}

forms() {
  recorded -g
  json --perf=form.data >named
  check "$PERF_NAME: a file on standard input" \
    diff named <(json --perf=- <form.data)
  # shellcheck disable=SC2002 # It is the pipe that is tested.
  check "$PERF_NAME: a file through a pipe" \
    diff named <(cat form.data | json --perf=-)

  recorded -g -z -m 8
  check "$PERF_NAME: a compressed copy is compressed" \
    has <($PERF report --stats -i copy.data) 'COMPRESSED2? events'
  recorded -g --threads
  check "$PERF_NAME: a folder's copy has its files" \
    diff <(ls form.data) <(ls copy.data)
  check "$PERF_NAME: one file of a folder is refused" \
    refuses 'name the whole folder' --perf=form.data/data
  mkdir form.data/kcore_dir && echo symbols >form.data/kcore_dir/kallsyms
  "$copy" form.data copy.data
  check "$PERF_NAME: and what --kcore adds" diff {form,copy}.data/kcore_dir
  recorded -g --threads -z
  recorded -g -s -d --sample-cpu -R --user-regs=sp,ip --intr-regs=ax
  [[ $PERF == perf ]] || recorded --call-graph fp,defer

  record - -N -e cpu-clock:u -g "$busy" 2>/dev/null | tee pipe.data |
    json --perf=- >piped
  form "-o -" pipe.data
  check "$PERF_NAME: a live pipe" diff piped <(json --perf=pipe.data)
  HOME=$PWD $PERF inject -b -o injected.data <pipe.data 2>/dev/null
  check "$PERF_NAME: a file that perf inject made of it" agrees injected.data
  record - -N -e cpu-clock:u -g -z "$busy" 2>/dev/null >pipe.data
  form "-o - -z" pipe.data
}

with_each_perf forms

# shellcheck shell=bash
# What is measured: each program, built by each compiler, in each variant.
# SPDX-License-Identifier: GPL-3.0-or-later

# The small-leaves=N that the manual recommends, and the others that are counted.
SMALL=small-64
: "${BENCH_VARIANTS:=omit distro no-wrap fpenforce bridges forced small-16 small-64 small-128}"
: "${BENCH_COMPILERS:=$(printf '%s\n' "gcc-$GCC_MAJOR" gcc-16 clang-19 | uniq)}"
: "${BENCH_PROGRAMS:=lua sqlite spreadsheet interpreter free-list fd-lookup string-loop through-libc deep-libc deeper-libc redis}"

# only CHOSEN WORD...: those of the words that are in the list CHOSEN.
only() {
  local word
  for word in "${@:2}"; do [[ " $1 " != *" $word "* ]] || echo "$word"; done
}

# programs_of PART
programs_of() {
  case $1 in
  counts) set -- interpreter free-list fd-lookup ;;
  times) set -- interpreter ;;
  stacks) set -- string-loop through-libc deep-libc deeper-libc redis ;;
  esac
  only "$BENCH_PROGRAMS" lua sqlite spreadsheet "$@"
}

# variants_of PART COMPILER.  Each is compared with that compiler's "distro".
variants_of() {
  case $1/$2 in
  stacks/"gcc-$GCC_MAJOR") only "$BENCH_VARIANTS" distro fpenforce bridges "$SMALL" ;;
  stacks/*) ;;
  */clang-*) only "$BENCH_VARIANTS" distro no-wrap ;;
  times/*) only "$BENCH_VARIANTS" omit distro no-wrap fpenforce "$SMALL" ;;
  counts/*) echo "$BENCH_VARIANTS" ;;
  esac
}

# flags_of COMPILER VARIANT, one to a line.
flags_of() {
  local enforce=("${DISTRO[@]}" "-fplugin=$(plugin_for "$1")")
  case $1/$2 in
  */omit) set -- -fomit-frame-pointer ;;
  */distro) set -- "${DISTRO[@]}" ;;
  gcc-*/no-wrap) set -- "${DISTRO[@]}" -fno-shrink-wrap -fno-schedule-insns2 ;;
  clang-*/no-wrap) set -- "${DISTRO[@]}" -mllvm -enable-shrink-wrap=false ;;
  */fpenforce) set -- "${enforce[@]}" ;;
  */bridges) set -- "${enforce[@]}" "$ARG-bridge" ;;
  */forced) set -- "${enforce[@]}" -fno-shrink-wrap ;;
  */small-*) set -- "${enforce[@]}" "$ARG-small-leaves=${2#small-}" ;;
  *) die "there is no variant $2" ;;
  esac
  # With a section each, functions can be linked in any order.
  printf '%s\n' -O2 -ffunction-sections "$@"
}

# find_program PROGRAM: make sure that its source is here, or fail.
find_program() { [[ $1 != @(lua|sqlite|redis) ]] || fetch "$1"; }

# sources_of PROGRAM, one to a line.
sources_of() {
  case $1 in
  lua | sqlite) printf '%s\n' "$SOURCES/$1"/*.[ch] ;;
  redis) printf '%s\n' "$SOURCES"/redis/src/*.[ch] ;;
  deep*-libc) echo "$BENCH/programs/through-libc.c" ;;
  free-list | fd-lookup) printf '%s\n' "$BENCH/programs/$1-loop.c" "$SRCDIR/examples/cases/$1.c" ;;
  *) printf '%s\n' "$BENCH/programs/$1".c* ;;
  esac
}

# workload_of PROGRAM PART: its arguments, one to a line.  A run for the clock
# takes some 40 ms, and one for perf some 3 s.
workload_of() {
  local -A size
  case $1 in
  lua)
    echo "$SRCDIR/testsuite/tools/workload.lua"
    size=([counts]=100 [times]=300 [stacks]=25000)
    ;;
  sqlite)
    printf '%s\n' --memdb --verify --size
    size=([counts]=2 [times]=1 [stacks]=60)
    ;;
  spreadsheet) size=([counts]=10 [times]=40 [stacks]=1200) ;;
  interpreter) size=([counts]=5000 [times]=20000) ;;
  free-list | fd-lookup) size=([counts]=1000000) ;;
  string-loop) size=([stacks]=150000) ;;
  through-libc) size=([stacks]=3000) ;;
  deep-libc) echo 3000 && size=([stacks]=16) ;;
  deeper-libc) echo 3000 && size=([stacks]=40) ;;
  redis) size=([stacks]=100000) ;;
  esac
  echo "${size[$2]}"
}

# result_of PROGRAM COMMAND...: the output that every build must share.
result_of() {
  if [[ $1 == sqlite ]]; then
    "${@:2}" | grep 'Verification Hash'
  else
    "${@:2}"
  fi
}

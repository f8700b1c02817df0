# shellcheck shell=bash
# What is measured: each program, built by each compiler, in each variant.
# SPDX-License-Identifier: GPL-3.0-or-later

: "${BENCH_PROGRAMS:=lua sqlite spreadsheet free-list fd-lookup}"
: "${BENCH_COMPILERS:=$(printf '%s\n' "gcc-$GCC_MAJOR" gcc-16 clang-19 | uniq)}"

# variants_of COMPILER.  Each is compared with that compiler's "distro".
variants_of() {
  case $1 in
  gcc-*) echo omit distro no-wrap fpenforce forced ;;
  clang-*) echo distro no-wrap ;;
  esac
}

# flags_of COMPILER VARIANT, one to a line.
flags_of() {
  case $1/$2 in
  */omit) set -- -fomit-frame-pointer ;;
  */distro) set -- "${DISTRO[@]}" ;;
  gcc-*/no-wrap) set -- "${DISTRO[@]}" -fno-shrink-wrap -fno-schedule-insns2 ;;
  clang-*/no-wrap) set -- "${DISTRO[@]}" -mllvm -enable-shrink-wrap=false ;;
  */fpenforce) set -- "${DISTRO[@]}" "-fplugin=$(plugin_for "$1")" ;;
  */forced) set -- "${DISTRO[@]}" "-fplugin=$(plugin_for "$1")" -fno-shrink-wrap ;;
  esac
  printf '%s\n' -O2 "$@"
}

# find_program PROGRAM: make sure that its source is here, or fail.
find_program() {
  case $1 in
  lua | sqlite) fetch "$1" ;;
  *) [[ -f $(sources_of "$1" | sed -n 1p) ]] ;;
  esac
}

# sources_of PROGRAM, one to a line.
sources_of() {
  case $1 in
  lua | sqlite) printf '%s\n' "$SOURCES/$1"/*.[ch] ;;
  spreadsheet) echo "$BENCH/programs/spreadsheet.cc" ;;
  *) printf '%s\n' "$BENCH/programs/$1-loop.c" "$SRCDIR/examples/cases/$1.c" ;;
  esac
}

# build_program PROGRAM OUTPUT COMMAND...
build_program() {
  local files
  case $1 in
  lua | sqlite) "build_$1" "${@:2}" ;;
  *)
    mapfile -t files < <(sources_of "$1")
    "${@:3}" "${files[@]}" -o "$2"
    ;;
  esac
}

# workload_of PROGRAM LENGTH: its arguments, one to a line.  The "short" run
# is for valgrind, the "long" one for perf and the clock.
workload_of() {
  local -A size
  case $1 in
  lua)
    echo "$SRCDIR/testsuite/tools/workload.lua"
    size=([short]=100 [long]=2000)
    ;;
  sqlite)
    printf '%s\n' --memdb --verify --size
    size=([short]=2 [long]=6)
    ;;
  spreadsheet) size=([short]=10 [long]=120) ;;
  free-list) size=([short]=1000000 [long]=60000000) ;;
  fd-lookup) size=([short]=1000000 [long]=50000000) ;;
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

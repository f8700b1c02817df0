# shellcheck shell=bash
# Building PROGRAM/COMPILER/VARIANT/program, and the object that it is made of.
# SPDX-License-Identifier: GPL-3.0-or-later

# compile PROGRAM FOLDER DRIVER FLAG...: build it, and print what that took.
compile() {
  local program=$1 folder=$2 files timed=(/usr/bin/time -o "$PWD/$2/time"
    -f '{"user": %U, "system": %S, "kilobytes": %M}')
  rm -f "$folder/report"
  case $program in
  redis) build_redis "$folder" "${timed[@]}" make CC="$3" CFLAGS="${*:4}" ;;
  lua | sqlite) "build_$program" "$folder/program.o" "${timed[@]}" "${@:3}" ;;
  *)
    mapfile -t files < <(sources_of "$program")
    build_as "$folder/program.o" "${timed[@]}" "${@:3}" "${files[@]}"
    ;;
  esac
  [[ $program == redis ]] || build_as "$folder/program" "$3" "$folder/program.o"
  cat "$folder/time"
}

# build PROGRAM COMPILER VARIANT
build() {
  local folder=$1/$2/$3 driver inputs flags
  driver=$(driver_for "$1" "$2")
  mapfile -t inputs < <(sources_of "$1")
  flags=$(flags_of "$2" "$3")
  mapfile -t flags <<<"$flags"
  if [[ ${flags[*]} == *-fplugin=* ]]; then
    inputs+=("$(plugin_for "$2")")
    flags+=("$ARG-report=$PWD/$folder/report")
  fi
  keep "$folder/compile.json" "$driver" "${inputs[@]}" -- \
    compile "$1" "$folder" "$driver" "${flags[@]}"
}

# shellcheck shell=bash
# Running a step again only when what it depends on has changed.
# SPDX-License-Identifier: GPL-3.0-or-later
#
# Contents are compared, not dates: a new plugin that compiles a program to
# the same bytes costs a build, but no new measurements.

# remake OUTPUT INPUT... -- COMMAND...: keep what COMMAND prints in OUTPUT.
# A file that COMMAND names is an input too.
remake() {
  local output=$1 inputs=() word recipe
  shift
  while [[ $1 != -- ]]; do
    inputs+=("$1")
    shift
  done
  shift
  for word; do
    [[ ! -f $word || " ${inputs[*]} " == *" $word "* ]] || inputs+=("$word")
  done

  recipe=$(echo "$*" && cksum "${inputs[@]}")
  [[ -f $output && $recipe == "$(cat "$output.recipe")" ]] && return
  echo "  BENCH    $output" >&2
  mkdir -p "$(dirname "$output")"
  rm -f "$output"
  echo "$recipe" >"$output.recipe"
  "$@" >"$output.new"
  mv "$output.new" "$output"
}

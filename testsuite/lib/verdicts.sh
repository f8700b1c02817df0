# shellcheck shell=bash
# Reading the verdicts of the plugin and of the checker, in scenarios.
# SPDX-License-Identifier: GPL-3.0-or-later

read -ra DISTRO <<<"$DISTRO_FLAGS"
read -ra M32 <<<"$M32_FLAGS"
read -ra RUNNER <<<"$RUN"
TOOLS=$SRCDIR/testsuite/tools
ARG=-fplugin-arg-fpenforce
ENFORCE=("-fplugin=$PLUGIN")
AUDIT=("-fplugin=$PLUGIN" "$ARG-warn")
export DISTRO M32 ENFORCE AUDIT

# run PROGRAM ARG...: run a program that the compiler under test built.
run() { timeout "${TIME_LIMIT:-120}" "${RUNNER[@]}" "$@"; }

# named STATUS-REGEX [FILE]: the sorted functions of JSON Lines with such a
# status.  An empty input is an error.
named() {
  jq -rn --arg status "^($1)\$" '(input, inputs)
    | select(.function and (.status | test($status))) | .function' "${@:2}" |
    sort
}

# judge FILE...: the checker's JSON Lines, whatever it finds.  Status 1 means
# "violations" only from a run that got as far as its summary.
judge() {
  { "$CHECKER" --json "$@" || (($? == 1)); } |
    awk '{ print; last = $0 } END { exit last !~ /"type":"summary"/ }'
}

# found FILE...: the functions that the checker cannot pass.
found() { judge "$@" | named 'violation|unknown'; }

# clean FILE...: the checker judges some functions, and passes them all.
clean() { judge "$@" | named ok | grep . >/dev/null && prints_nothing found "$@"; }

# dirty FILE...: the checker finds something.
dirty() { found "$@" | grep . >/dev/null; }

# step PROGRAM ARG...: single-step PROGRAM, and leave in PROGRAM.steps a line
# for each function that ran: its name, then the columns of tools/stepper.c.
# STEPPER_FLAGS are those that the stepper needs to match the program.
step() {
  # shellcheck disable=SC2086 # A list of flags.
  $CC -O2 ${STEPPER_FLAGS-} -shared -fPIC -I"$SRCDIR/profilers" \
    "$TOOLS/stepper.c" -o "$1.stepper" &&
    STEPPER_OUTPUT=$1.addresses LD_PRELOAD=$(realpath "$1.stepper") "$@" &&
    nm -S -n -t d --defined-only "$1" |
    awk -f "$TOOLS/by-function.awk" - "$1.addresses" \
      >"$1.steps"
}

# stepped COLUMN PROGRAM: the sum of a column of PROGRAM.steps.
stepped() {
  awk -v name="$1" '
    NR == 1 { for (i = 1; i <= NF; i++) if ($i == name) column = i; next }
    { sum += $column }
    END { if (!column || NR < 2) exit 1; printf "%.0f\n", sum }' "$2.steps"
}

# The functions of FILE, by the plugin's REPORT, that the checker cannot pass.
# What is linked in from libgcc and the like is not ours.
found_in_own() {
  local own
  own=$(named '.*' "$2") && found "$1" | matching -Fxf <(echo "$own")
}

# missed_by_checker PROGRAM: the functions that the stepper caught outside their
# frame, and that the checker passes.
missed_by_checker() {
  local known
  known=$(found "$1") &&
    awk 'NR > 1 && $4 > 0 { print $1 }' "$1.steps" | matching -Fxvf <(echo "$known")
}

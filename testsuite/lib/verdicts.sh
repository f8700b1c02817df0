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
# status.
named() {
  jq -r --arg status "^($1)\$" \
    'select(.function and (.status | test($status))) | .function' "${@:2}" |
    sort
}

# judge FILE...: the checker's JSON Lines, whatever it finds.
judge() { "$CHECKER" --json "$@" || (($? == 1)); }

# found FILE...: the functions that the checker cannot pass.
found() { judge "$@" | named 'violation|unknown'; }

# clean FILE...: the checker judges some functions, and passes them all.
clean() { [[ -n $(judge "$@" | named ok) ]] && equal "$(found "$@")" ""; }

dirty() { [[ -n $(found "$@") ]]; }

# step PROGRAM ARG...: single-step PROGRAM, and leave in PROGRAM.steps a line
# for each function that ran: its name, then the columns of tools/stepper.c.
# STEPPER_FLAGS are those that the stepper needs to match the program.
step() {
  # shellcheck disable=SC2086 # A list of flags.
  $CC -O2 ${STEPPER_FLAGS-} -shared -fPIC -I"$SRCDIR/include" \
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
    END { printf "%.0f\n", sum; exit !column }' "$2.steps"
}

# The functions of FILE, by the plugin's REPORT, that the checker cannot pass.
# What is linked in from libgcc and the like is not ours.
found_in_own() { found "$1" | grep -Fxf <(named '.*' "$2") || true; }

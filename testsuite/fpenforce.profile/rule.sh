# shellcheck shell=bash
# The floor rule at every instruction of a program, judged by the stepper.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/lib/scenario.sh"
. "$SRCDIR/testsuite/lib/verdicts.sh"
need_arch x86_64
[[ -z $RUN ]] || skip "the stepper does not run under an emulator"

# Each function that still has wrong traces after the rule, and how many.
undecided() { awk 'NR > 1 && $6 > 0 { print $1, $6 }' "$1.steps"; }

for flags in -O2 -Os '-O2 -fcf-protection' '-O2 -mtune=k8'; do
  read -ra options <<<"$flags"
  "$GCC" "${options[@]}" "${ENFORCE[@]}" "$HERE/inputs/shapes.c" -o enforced
  "$GCC" "${options[@]}" "${DISTRO[@]}" "$HERE/inputs/shapes.c" -o distro
  step ./enforced
  step ./distro

  check "$flags: only the tail jump is left" \
    equal "$(undecided enforced)" "tail_caller 1"
  check "$flags: the rule is no cure without the plugin" \
    has <(undecided distro) '^leaf '
  for build in enforced distro; do
    check "$flags: no $build trace is spoiled" \
      equal "$(stepped spoiled $build)" 0
  done
done

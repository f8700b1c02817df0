# shellcheck shell=bash
# The rule at every instruction of a program, judged by the stepper.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/lib/scenario.sh"
. "$SRCDIR/testsuite/lib/verdicts.sh"
. "$SRCDIR/testsuite/lib/rule.sh"
need_arch x86_64
[[ -z $RUN ]] || skip "the stepper does not run under an emulator"

# misses KIND PROGRAM: its functions with a caller that is lost, or false.
misses() { awk -v kind="$1" -v file="$2" '$1 == kind && $3 == file && $4 != "?" { print $4 }' "$2.rule"; }

for flags in -O0 -O1 -O2 -O3 -Os '-O2 -fcf-protection' '-O2 -mtune=k8' '-O2 -mtune=atom'; do
  read -ra options <<<"$flags -rdynamic -Wl,-z,now"
  "$GCC" "${options[@]}" "${ENFORCE[@]}" "$HERE/inputs/shapes.c" -o enforced
  "$GCC" "${options[@]}" "${ENFORCE[@]}" "$ARG-small-leaves=64" "$HERE/inputs/shapes.c" -o small
  "$GCC" "${options[@]}" "${DISTRO[@]}" "$HERE/inputs/shapes.c" -o distro
  for build in enforced small distro; do
    step_rule $build ./$build
    check "$flags, $build: the walk alone loses callers" \
      test "$(total plain $build)" -lt "$(total ruled $build)"
    check "$flags, $build: the rule leaves none lost in the program" \
      prints_nothing misses lost $build
    check "$flags, $build: it adds no false one" prints_nothing misses false $build
  done
done

cat >jumps.c <<'END'
int main (void)
{ __asm__ ("lea 1f(%%rip), %%rax; push %%rax; ret; .skip 20; 1:" ::: "rax"); }
END
"$GCC" -rdynamic -mno-red-zone jumps.c -o jumps
step_rule jumps ./jumps
check "the stepper notices what misleads the rule: a ret that is a jump" \
  prints main misses false jumps

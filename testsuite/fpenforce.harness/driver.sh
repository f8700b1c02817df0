# shellcheck shell=bash
# make check must fail whenever its tests did not really pass.
# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck disable=SC2016 # The quoted lines are scripts.

. "$HERE/lib/trial.sh"

check "a passing test passes" exits 0 trial t.sh 'echo "PASS: it"'
check "and is counted" has stdout '^1 passed, 0 failed, 0 skipped$'
check "a misspelt suite beside it fails" exits 1 run_suites trial.exp trail.exp
check "and is named" has stderr 'no suite trail.exp'
check "a missing runtest fails" exits 1 env RUNTEST=no-runtest sh testsuite/lib/run-suites
check "and names the package" has stderr 'install dejagnu'
check "a failing test fails" exits 1 trial t.sh 'echo "FAIL: it"'
check "one that stops early fails" exits 1 trial t.sh 'echo "PASS: it"' 'exit 1'
check "one that asserts nothing fails" exits 1 trial t.sh true
check "skips alone are no success" exits 1 trial t.sh 'echo "UNSUPPORTED: it"'

# suites_run TARGET [VARIABLE=VALUE...]: what make hands to the driver.
suites_run() { env "${@:2}" make -s -C "$BUILDDIR/testsuite" "$1" run_suites=echo; }
check "make check runs the usual suites" has <(suites_run check) 'x86.exp .* install.exp'
for target in check check-compiler; do
  for flags in asm.exp '-v asm.exp=one.c'; do
    check "$target runs $flags alone" prints "$flags" suites_run $target RUNTESTFLAGS="$flags"
  done
  for flags in -v '--ignore asm.exp' --ignore=asm.exp; do
    check "$target adds $flags to the usual suites" \
      has <(suites_run $target RUNTESTFLAGS="$flags") "x86.exp .* $flags\$"
  done
done

# scenario STATUS LINE: how make check ends when LINE follows a sound check.
scenario() {
  exits "$1" trial t.sh '. "$SRCDIR/testsuite/lib/scenario.sh"' 'check sound true' "$2"
}

for line in 'check it false' 'check it' 'check it exits 0' 'false | cat' \
  'printf "an open line"; check it false' \
  'check it equal "$(echo 1; false)" 1' 'check it equal "$(false; echo 1)" 1' \
  'check it equal "$(false | wc -l)" 0' 'check it cmp <(false) /dev/null'; do
  check "$line: fails" scenario 1 "$line"
done
check "a failure that is expected passes" scenario 0 'check it equal "$(false || echo 1)" 1'
check "so does a reader that stops early" scenario 0 'check it has <(yes) y'

for line in 'need no-such-program' 'need_arch vax' 'CHECKER=none need_checker' \
  'PORT=none need_port'; do
  check "$line: skips the rest" scenario 0 "$line; false"
  check "$line: is counted" has stdout '^1 passed, 0 failed, 1 skipped$'
done
check "a need that is met skips nothing" scenario 1 'need sh; need_arch "$ARCH"; false'

# shellcheck shell=bash
# make check must fail whenever its tests did not really pass.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/lib/scenario.sh"
. "$SRCDIR/testsuite/lib/verdicts.sh"

cp "$BUILDDIR/testsuite/environment" .
mkdir -p testsuite/fpenforce.trial
cp -r "$SRCDIR"/testsuite/{lib,config} testsuite
echo run_suite >testsuite/fpenforce.trial/trial.exp

# trial FILE LINE...: run a suite whose only test is FILE.
trial() {
  chmod -R u+w testsuite
  rm -f testsuite/fpenforce.trial/*.{c,sh}
  printf '%s\n' "${@:2}" >"testsuite/fpenforce.trial/$1"
  TESTS=$PWD/testsuite sh testsuite/lib/run-suites trial.exp
}

check "a passing test passes" exits 0 trial t.sh 'echo "PASS: it"'
check "and is counted" has stdout '^1 passed, 0 failed, 0 skipped$'
check "a failing one fails" exits 1 trial t.sh 'echo "FAIL: it"'
check "one that stops early fails" exits 1 trial t.sh 'echo "PASS: it"' 'exit 1'
check "one that asserts nothing fails" exits 1 trial t.sh true
check "skips alone are no success" exits 1 trial t.sh 'echo "UNSUPPORTED: it"'
check "a missing runtest fails" exits 1 env RUNTEST=no-runtest sh testsuite/lib/run-suites
check "and names the package" has stderr 'install dejagnu'

need_checker
need_port
source=('/* { dg-do compile } */' 'long f (long x) { return 3 * x; }')
check "a sound source test passes" exits 0 trial t.c "${source[@]}"
for directive in '{ dg-no-such }' '{ dg-final { no-such } }' \
  '{dg-final { untouched f }}' '{ dg-final { repaired no_such } }'; do
  check "$directive fails" exits 1 trial t.c "${source[@]}" "/* $directive */"
done

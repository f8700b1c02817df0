# shellcheck shell=bash
# Running the harness inside the harness.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/lib/scenario.sh"
. "$SRCDIR/testsuite/lib/verdicts.sh"

# fails COMMAND...: it exists, and it fails.
fails() { command -v "$1" >/dev/null && ! "$@"; }

# script FILE LINE...
script() { printf '%s\n' '#!/bin/sh' "${@:2}" >"$1" && chmod +x "$1"; }

# Checkers that go wrong, each in its own way.
BAD_CHECKERS=(false true ./cut-short ./crashes ./gives-up)
export BAD_CHECKERS
script cut-short "'$CHECKER' \"\$@\" | sed '\$d'" 'exit 1'
script crashes "'$CHECKER' \"\$@\"" 'kill -KILL $$'
script gives-up "'$CHECKER' \"\$@\"" 'exit 2'

# trial FILE LINE...: run a suite whose only test is FILE.
trial() {
  rm -rf testsuite && mkdir -p testsuite/fpenforce.trial &&
    ln -s "$SRCDIR"/testsuite/{lib,config} testsuite &&
    cp "$BUILDDIR/testsuite/environment" . &&
    echo run_suite >testsuite/fpenforce.trial/trial.exp &&
    printf '%s\n' "${@:2}" >"testsuite/fpenforce.trial/$1" &&
    run_suites trial.exp
}

run_suites() { TESTS=$PWD/testsuite sh "$SRCDIR/testsuite/lib/run-suites" "$@"; }

# shellcheck shell=bash
# What a scenario (a test of several steps, written in bash) starts from.
# SPDX-License-Identifier: GPL-3.0-or-later
#
# A scenario runs in an empty folder of its own, which is kept if it fails.
# Any command that fails outside `check` fails the scenario.  The environment
# is that of testsuite/environment.in, and HERE is the scenario's own folder.

set -euo pipefail

# Results go to a descriptor of their own, so a check may be redirected.
exec 3>&1

pass() { echo "PASS: $1" >&3; }
fail() { echo "FAIL: $1" >&3; }
unsupported() { echo "UNSUPPORTED: $1" >&3; }

# skip WHY: end the scenario, counted as unsupported.
skip() {
  unsupported "$1"
  exit 0
}

# need PROGRAM...: skip the scenario unless all are installed.
need() {
  local program
  for program; do
    command -v "$program" >/dev/null || skip "$program is not installed"
  done
}

need_checker() { [[ -x $CHECKER ]] || skip "fpenforce-check is not built"; }

# need_arch ARCH...: skip the scenario unless the compiler targets one of them.
need_arch() { [[ " $* " == *" $ARCH "* ]] || skip "needs a compiler for: $*"; }

# check NAME COMMAND...: one result, a pass if COMMAND succeeds.
check() {
  local name=$1
  shift
  if "$@"; then pass "$name"; else fail "$name"; fi
}

# exits STATUS COMMAND...: COMMAND exits with STATUS.  Its output is left in
# the files stdout and stderr.
exits() {
  local wanted=$1 status=0
  shift
  "$@" >stdout 2>stderr || status=$?
  ((status == wanted)) && return
  echo "exit status $status, not $wanted: $*"
  cat stdout stderr
  return 1
}

# has FILE REGEX, lacks FILE REGEX: some line, or no line, of FILE matches.
has() { grep -aqE -- "$2" "$1" || ! tail -n 40 "$1"; }
lacks() { [[ -f $1 ]] && ! grep -aE -- "$2" "$1"; }

# equal ACTUAL EXPECTED
equal() { [[ $1 == "$2" ]] || ! echo "got '$1', not '$2'"; }

# note TEXT: a figure for the summary.
note() { echo "NOTE: $1" >&3; }

need_port() { [[ $PORT != none ]] || skip "there is no port to $ARCH"; }

# build_plugin SOURCE OUTPUT: another plugin for the compiler under test.
build_plugin() {
  $CXX -shared -fPIC -fno-rtti -isystem "$GCC_PLUGIN_DIR/include" "$1" -o "$2"
}

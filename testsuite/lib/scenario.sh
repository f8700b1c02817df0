# shellcheck shell=bash
# What a scenario (a test of several steps, written in bash) starts from.
# SPDX-License-Identifier: GPL-3.0-or-later
#
# A scenario runs in an empty folder of its own, which is kept if it fails.
# Any command that fails outside `check` fails the scenario, even one in $(...)
# or <(...).  Inside `check` only the last status counts, so a function that it
# runs joins its steps with &&.  The environment is that of
# testsuite/environment.in, and HERE is the scenario's own folder.

set -Eeuo pipefail
shopt -s inherit_errexit

# Results go to a descriptor of their own, so a check may be redirected.
exec 3>&1

# The output before a result may have left its last line open.
announce() { printf '\n%s: %s\n' "$1" "$2" >&3; }

pass() { announce PASS "$1"; }
fail() { announce FAIL "$1"; }
unsupported() { announce UNSUPPORTED "$1"; }

# note TEXT: a figure for the summary.
note() { announce NOTE "$1"; }

# bash drops the status of a substitution that is an argument, so a subshell
# owns up by itself.  141 is SIGPIPE: the reader had seen enough.
report_hidden_failure() {
  [[ $BASH_SUBSHELL == 0 || $- != *e* || $1 == 141 ]] ||
    fail "${BASH_SOURCE[1]##*/}:${BASH_LINENO[0]}: status $1 in a subshell: $2"
}
trap 'report_hidden_failure $? "$BASH_COMMAND"' ERR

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

need_port() { [[ $PORT != none ]] || skip "there is no port to $ARCH"; }

# need_arch ARCH...: skip the scenario unless the compiler targets one of them.
need_arch() { [[ " $* " == *" $ARCH "* ]] || skip "needs a compiler for: $*"; }

# check NAME COMMAND...: one result, a pass if COMMAND succeeds.
check() {
  if "$2" "${@:3}"; then pass "$1"; else fail "$1"; fi
}

# exits STATUS COMMAND...: COMMAND exits with STATUS.  Its output is left in
# the files stdout and stderr.
exits() {
  local wanted=$1 status=0
  shift
  "$1" "${@:2}" >stdout 2>stderr || status=$?
  ((status == wanted)) && return
  echo "exit status $status, not $wanted: $*"
  cat stdout stderr
  return 1
}

# has FILE REGEX: some line of FILE matches.
has() {
  grep -aqE -- "$2" "$1" && return
  tail -n 40 "$1"
  return 1
}

# lacks FILE REGEX: FILE can be read, and no line of it matches.
lacks() { [[ -f $1 ]] && prints_nothing matching -aE -- "$2" "$1"; }

# matching ARG...: grep, for which to select no line is no failure.
matching() { grep "$@" || (($? == 1)); }

# equal ACTUAL EXPECTED: and not empty, as two failed commands would leave them.
equal() { [[ -n $1 && $1 == "$2" ]] || ! echo "got '$1', not '${2:-something}'"; }

# prints EXPECTED COMMAND...: COMMAND succeeds, and its output is EXPECTED.
prints() {
  local printed
  printed=$("$2" "${@:3}") || ! echo "exit status $?: ${*:2}" || return
  [[ $printed == "$1" ]] || ! echo "got '$printed', not '$1'"
}

prints_nothing() { prints "" "$@"; }

# build_plugin SOURCE OUTPUT: another plugin for the compiler under test.
build_plugin() {
  $CXX -shared -fPIC -fno-rtti -isystem "$GCC_PLUGIN_DIR/include" "$1" -o "$2"
}

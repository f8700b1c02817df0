# shellcheck shell=bash
# The rule of fpenforce-floor.h at every instruction of real programs, with
# their libraries.  RULE_PARTS chooses among x86, runtimes and aarch64.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/lib/scenario.sh"
. "$SRCDIR/testsuite/lib/verdicts.sh"
. "$SRCDIR/testsuite/lib/sources.sh"
. "$SRCDIR/testsuite/lib/rule.sh"
need apt-get
need_arch x86_64

MOST_FALSE=0.1
workload=$SRCDIR/testsuite/tools/workload.lua

# report NAME [LEAST-RIGHT]
report() {
  note "$1: $(total judged "$1") instructions, $(total cut "$1") of them cut; right at $(
    share plain "$1")%, with the rule at $(share ruled "$1")%; false at $(share false "$1")%"
  check "$1: at most $MOST_FALSE% are false" at_least $MOST_FALSE "$(share false "$1")"
  [[ -z ${2-} ]] || check "$1: at least $2% are right" at_least "$(share ruled "$1")" "$2"
}

# step_lua NAME LEAST-RIGHT FLAG...
step_lua() {
  build_lua lua "$GCC" -rdynamic "${@:3}"
  step_rule "$1" ./lua "$workload" 1
  report "$1" "$2"
}

x86() {
  local flag
  step_lua flags-alone 99 -O2 "${DISTRO[@]}"
  step_lua small-leaves 99 -O2 "${ENFORCE[@]}" "$ARG-small-leaves=64"
  for flag in -O0 -O1 -O2 -O3 -Os -fcf-protection -mtune=atom; do
    step_lua "plugin$flag" 99 -O2 "${ENFORCE[@]}" $flag
  done
  # This breaks the ABI's alignment, on which the last step of the rule rests.
  MOST_FALSE=0.5 step_lua misaligned 95 -O2 "${ENFORCE[@]}" -mpreferred-stack-boundary=3

  build_sqlite sqlite "$GCC" -O2 -rdynamic "${ENFORCE[@]}"
  STEPPER_WINDOW='200 2000000' step_rule sqlite ./sqlite --memdb --size 100
  report sqlite 99
}

# Code that GCC did not write, with other habits on the stack.
runtimes() {
  export STEPPER_WINDOW='500 1000000'
  local runtime
  for runtime in go node luajit; do
    command -v $runtime >/dev/null || { unsupported "$runtime is not installed" && continue; }
    case $runtime in
    go)
      # Only a program that is linked dynamically loads the stepper.
      GOCACHE=$PWD/cache go build -ldflags=-linkmode=external -o busy "$HERE/inputs/busy.go"
      step_rule go ./busy
      ;;
    node) step_rule node node --single-threaded "$HERE/inputs/busy.js" ;;
    luajit) step_rule luajit luajit "$HERE/inputs/busy.lua" ;;
    esac
    report $runtime
  done
  unset STEPPER_WINDOW
}

aarch64() {
  local flag
  need aarch64-linux-gnu-gcc-12 qemu-aarch64
  for flag in -O2 -Os -mno-omit-leaf-frame-pointer -mbranch-protection=standard; do
    build_lua lua aarch64-linux-gnu-gcc-12 -O2 -static $flag
    emulate_rule "aarch64$flag" ./lua "$workload" 1
    report "aarch64$flag" 95
  done
}

for part in ${RULE_PARTS:-x86 runtimes aarch64}; do "$part"; done

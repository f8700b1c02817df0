# shellcheck shell=bash
# Judging the rule of fpenforce-floor.h at every instruction, in scenarios.
# SPDX-License-Identifier: GPL-3.0-or-later

# step_rule NAME COMMAND...: leave in NAME.rule what tools/rule-stepper.c finds.
step_rule() {
  [[ -f rule-stepper.so ]] ||
    $CC -O2 -shared -fPIC -Wl,-z,now -I"$SRCDIR/profilers" \
      "$SRCDIR/testsuite/tools/rule-stepper.c" -o rule-stepper.so
  STEPPER_OUTPUT=$1.rule LD_PRELOAD=$PWD/rule-stepper.so "${@:2}" >/dev/null
}

# emulate_rule NAME PROGRAM ARG...: the same for a static AArch64 program.
emulate_rule() {
  local single=-one-insn-per-tb
  [[ $(qemu-aarch64 -h) == *$single* ]] || single=-singlestep
  [[ -f rule-emulated ]] ||
    $CC -O2 -I"$SRCDIR/profilers" "$SRCDIR/testsuite/tools/rule-emulated.c" -o rule-emulated
  qemu-aarch64 -cpu max,pauth-impdef=on $single -d cpu,nochain "${@:2}" 2>&1 >/dev/null |
    ./rule-emulated "$2" >"$1.rule"
}

# total COLUMN NAME: judged, cut, plain, ruled or false.
total() { tail -n 1 "$2.rule" | grep -oP "\\b$1 \\K[0-9]+"; }

# share COLUMN NAME: as a percentage.  Only "false" is of the cut stacks too.
share() {
  local all
  all=$(total judged "$2")
  [[ $1 == false ]] || all=$((all - $(total cut "$2")))
  awk -v part="$(total "$1" "$2")" -v all="$all" 'BEGIN { printf "%.3f\n", all ? 100 * part / all : 0 }'
}

at_least() { awk -v a="$1" -v b="$2" 'BEGIN { exit !(a >= b) }' || ! echo "$1 is less than $2"; }

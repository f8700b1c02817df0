# shellcheck shell=bash
# The rule for AArch64 at every instruction of a program, under qemu.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/lib/scenario.sh"
. "$SRCDIR/testsuite/lib/rule.sh"
cross=aarch64-linux-gnu
need $cross-gcc-12 qemu-aarch64

# misses KIND: the functions of shapes.c with a caller that is lost, or false.
misses() {
  awk -v kind="$1" '$1 == kind { print $2 }' shapes.rule | $cross-addr2line -fpse shapes |
    matching ' at shapes\.c:'
}

for flags in -O2 '-Os -mno-omit-leaf-frame-pointer -mbranch-protection=standard'; do
  # shellcheck disable=SC2086 # A list of flags.
  $cross-gcc-12 $flags -g -static "$HERE/inputs/shapes.c" -o shapes
  emulate_rule shapes ./shapes
  check "$flags: the walk alone loses callers" \
    test "$(total plain shapes)" -lt "$(total ruled shapes)"
  check "$flags: the rule leaves none lost in the program" prints_nothing misses lost
  check "$flags: it adds no false one" prints_nothing misses false
done

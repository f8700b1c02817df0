# shellcheck shell=bash
# GCC's own run tests: gcc.c-torture/execute and the C++ exception tests.
# LEVELS is a list of option sets, separated by commas.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/lib/scenario.sh"
. "$SRCDIR/testsuite/lib/verdicts.sh"
. "$SRCDIR/testsuite/lib/sources.sh"
. "$SRCDIR/testsuite/lib/compare.sh"
. "$SRCDIR/testsuite/lib/torture.sh"

default_levels=-O2
if [[ $ARCH == x86_64 && $GCC_MAJOR == 12 ]]; then
  default_levels='-O1,-O2,-O3 -g,-Os,-O2 -flto,-O2 -m32 -fPIC'
fi
IFS=, read -ra levels <<<"${LEVELS:-$default_levels}"

run_at_level() { run_case "$1" "${level[@]}"; }

for options in "${levels[@]}"; do
  read -ra level <<<"${options/-m32/$M32_FLAGS}"
  list_toolchain_functions "${level[@]}" >toolchain
  list_torture_programs | sample | compare "torture $options" 99 run_at_level
  list_exception_programs | sample | compare "exceptions $options" 80 run_at_level
done

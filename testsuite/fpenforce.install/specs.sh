# shellcheck shell=bash
# The specs files: languages, arguments and other plugins.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$HERE/lib/installed.sh"

install_privately
use=-specs=$SPECS
check "the plain build is wrong" leaves_alone -flto
check "C" enforces "$use"
check "LTO" enforces "$use" -flto
check "LTO with -iplugindir" enforces "$use" -flto -iplugindir="$GCC_PLUGIN_DIR"
check "given twice" enforces "$use" "$use"
check "-save-temps" enforces "$use" -save-temps
check "preprocessing is not changed" \
  cmp <($GCC -E "${PROGRAM[0]}") <($GCC "$use" -E "${PROGRAM[0]}")
echo nop >plain.S
check "assembly" build "$use" -Wa,--noexecstack plain.S

# language COMPILER FILE TEXT
language() {
  command -v "${1%% *}" >/dev/null || {
    unsupported "$1 is not installed"
    return
  }
  echo "$3" >"$2"
  $1 -O2 -c "$2" -o plain.o
  $1 -O2 -c "$2" -o enforced.o "$use"
  check "$2: the plain build is wrong" dirty plain.o
  check "$2" clean enforced.o
}
language "$GXX" leaf.cc 'int twice (int n) { return 2 * n; }'
language "$GFORTRAN" leaf.f90 'subroutine twice (n); n = 2 * n; end'

# One line for each function shows that the plugin ran, and ran once.
reports_once() {
  rm -f report.json
  enforces "$ARG-report=$PWD/report.json" "$@" &&
    equal "$(named 'ok|repaired' report.json | grep -c '^main$')" 1
}
check "an argument, even before -specs" reports_once "$use"
check "an argument under LTO" reports_once "$use" -flto
check "optional.specs does nothing by itself" \
  leaves_alone -specs="${SPECS%/*}/optional.specs"
check "disable" leaves_alone "$use" "$ARG-disable"
for own in fpenforce fpenforce.so "$LOADER" "$INSTALLED_PLUGIN"; do
  check "beside -fplugin=${own#"$PWD/"}" \
    reports_once "$use" -fplugin="$own" -flto
done

build -g
mv a.out plain
check "audit mode builds" exits 0 build -g -specs="$WARN_SPECS"
check "warns" has stderr "collatz_steps.* outside its frame"
check "and changes no byte" cmp plain a.out

$CC -shared -fPIC "$HERE/data/neighbour.c" -o annobin.so
printf '*cc1_options:\n+ %s -fplugin=./annobin.so\n' \
  '%{!iplugindir*:%:find-plugindir()}' >annobin.specs
beside_annobin() {
  enforces -flto "$@" 2>stderr && has stderr "neighbour is on" &&
    lacks stderr "neighbour is off"
}
check "before annobin's specs" beside_annobin "$use" -specs=annobin.specs
check "after annobin's specs" beside_annobin -specs=annobin.specs "$use"

# shellcheck shell=bash
# configure names what is missing, and the package that has it.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/lib/scenario.sh"
. "$SRCDIR/testsuite/lib/verdicts.sh"
[[ -f $SRCDIR/configure ]] || skip "configure has not been generated"
[[ ! -f $SRCDIR/config.status ]] || skip "the source tree is configured in place"

configure() { "$SRCDIR/configure" --disable-checker "$@"; }
refuses() { exits 1 configure "${@:2}" && has stderr "$1"; }

# wrapper NAME CASES: a compiler that behaves as $GCC but for CASES.
wrapper() {
  printf '#!/bin/sh\ncase "$*" in %s ;; *) exec %s "$@" ;; esac\n' "$2" "$GCC" >"$1"
  chmod +x "$1"
}

check "a compiler that does not exist" refuses "cannot run 'no-gcc'" TARGET_GCC=no-gcc
wrapper headerless '-print-file-name=plugin) echo plugin'
check "no plugin headers" \
  refuses "gcc-$GCC_MAJOR-plugin-dev.*Fedora, gcc-plugin-devel" TARGET_GCC="$PWD/headerless"
wrapper closed '*-fplugin=*) exit 1'
check "a compiler that loads no plugin" \
  refuses 'cannot load a plugin' TARGET_GCC="$PWD/closed"

for library in gmp mpfr; do
  mkdir $library
  echo '#error missing' >$library/$library.h
  check "no $library" refuses "lib$library-dev.*Fedora, $library-devel" \
    TARGET_GCC="$GCC" CPPFLAGS="-I$PWD/$library"
done

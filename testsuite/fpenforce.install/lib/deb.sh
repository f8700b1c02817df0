# shellcheck shell=bash
# Building the example of a Debian package.
# SPDX-License-Identifier: GPL-3.0-or-later

need dpkg-buildpackage dh

# A copy of the example in source/, with a small leaf and a memcpy in its program.
prepare_deb_example() {
  copy_example debian-package
  mv debian-package source
  cat "$DATA"/{small-leaf,bridged}.c >>source/collatz.c
}

# deb_package RULES [OPTION...]: build it with more text in debian/rules.
deb_package() {
  rm -f collatz*.deb
  cat "$SRCDIR/examples/debian-package/debian/rules" - <<<"$1" >source/debian/rules
  env -C source dpkg-buildpackage -b --no-sign "${@:2}"
}

# The program of the last build, before it was stripped.
export BUILT=source/collatz

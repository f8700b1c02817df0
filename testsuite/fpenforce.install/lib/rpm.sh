# shellcheck shell=bash
# Running rpm with a stand-in for Red Hat's macros, inside the scenario's folder.
# SPDX-License-Identifier: GPL-3.0-or-later

need rpm rpmbuild rpm2archive

# use_bare_macros FILE...: load FILEs, on a distribution with no hooks.
use_bare_macros() {
  rm -f "$HOME/.rpmrc"
  {
    cat "$@"
    printf '%%%s %s\n' _topdir "$HOME/rpmbuild" _tmppath "$HOME" _dbpath "$HOME/rpmdb"
  } >"$HOME/.rpmmacros"
}

# use_macros FILE...: load FILEs, and then the vendor's macros as rpm does.
use_macros() {
  use_bare_macros "$@" "$DATA/macros.vendor"
  cp "$DATA/rpmrc.vendor" "$HOME/.rpmrc"
}

# unpack RPM FOLDER
unpack() { mkdir -p "$2" && rpm2archive - <"$1" | tar -xz -C "$2"; }

# Give rpmbuild the example's tarball, with a small leaf and a memcpy in its library.
prepare_rpm_example() {
  copy_example autotools
  mv autotools collatz-1.0
  cat "$DATA"/{small-leaf,bridged}.c >>collatz-1.0/collatz.c
  quietly autoreconf -i collatz-1.0
  mkdir -p rpmbuild/SOURCES
  tar -czf rpmbuild/SOURCES/collatz-1.0.tar.gz collatz-1.0

  # Only the flags differ between the builds, so they share configure's results.
  touch config.cache
  # shellcheck disable=SC2016 # configure expands it.
  printf '%s\n' "cache_file='$PWD/config.cache'" \
    'sed -i /^ac_cv_env_/d "$cache_file"' >config.site
}

# rpm_package FIRST-LINE [OPTION...]: build the example with one more line,
# and unpack it in root.
rpm_package() {
  rm -rf rpmbuild/RPMS/*/collatz-* root
  cat - "$SRCDIR/examples/rpm/collatz.rpmspec" <<<"$1" >collatz.spec
  CONFIG_SITE=$PWD/config.site rpmbuild -bb --nodeps --noclean "${@:2}" collatz.spec &&
    unpack rpmbuild/RPMS/*/collatz-1.0-*.rpm root
}

# packaged COMMAND: run COMMAND on the program and the library in root.
packaged() { "$1" root/usr/bin/collatz root/usr/lib*/libcollatz.so.0; }

# shellcheck shell=bash
# Running rpm with a stand-in for Red Hat's macros, inside the scenario's folder.
# SPDX-License-Identifier: GPL-3.0-or-later

need rpm rpmbuild rpm2archive

# use_macros FILE...: load FILEs, and then the vendor's macros as rpm does.
use_macros() {
  {
    cat "$@" "$HERE/data/macros.vendor"
    printf '%%%s %s\n' _topdir "$PWD/rpmbuild" _tmppath "$PWD" \
      _dbpath "$PWD/rpmdb"
  } >"$HOME/.rpmmacros"
}

# unpack RPM FOLDER
unpack() { mkdir -p "$2" && rpm2archive - <"$1" | tar -xz -C "$2"; }

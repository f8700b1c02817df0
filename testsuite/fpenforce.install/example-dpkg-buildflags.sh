# shellcheck shell=bash
# The example for dpkg-buildflags.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$HERE/lib/installed.sh"

need dpkg-buildflags
need_native
install_privately
copy_example dpkg-buildflags
export DEB_BUILD_MAINT_OPTIONS=optimize=+lto
remake() { quietly make -C dpkg-buildflags -B CC="$GCC" "$@"; }

remake CFLAGS="-O2 $DISTRO_FLAGS" LDFLAGS=
check "the plain build is wrong" unenforced dpkg-buildflags/collatz

mkdir -p .config/dpkg
conf=$(<dpkg-buildflags/buildflags.conf)
echo "${conf//\/usr\/share/"$PREFIX/share"}" >.config/dpkg/buildflags.conf
remake
check "LTO is on" has stdout -flto
check "the example is enforced" enforced dpkg-buildflags/collatz

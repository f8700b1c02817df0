# shellcheck shell=bash
# The installed buildflags.conf, and the example for it.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$HERE/lib/installed.sh"

need dpkg-buildflags
need_native
need_arch x86_64 aarch64 riscv64
install_privately
copy_example dpkg-buildflags
export DEB_BUILD_MAINT_OPTIONS=optimize=+lto
remake() { quietly make -C dpkg-buildflags -B CC="$GCC" "$@"; }

remake CFLAGS="-O2 $DISTRO_FLAGS" LDFLAGS=
check "the plain build is wrong" unenforced dpkg-buildflags/collatz

mkdir -p .config/dpkg
cp "$PREFIX/share/fpenforce/buildflags.conf" .config/dpkg
remake
check "LTO is on" has stdout -flto
check "the example is enforced" enforced dpkg-buildflags/collatz
for flags in {C,CXX,OBJC,OBJCXX,F,FC,D}FLAGS; do
  check "$flags has the plugin on top of the flags" \
    grep -qF -- "$DISTRO_FLAGS -specs=$SPECS" <(dpkg-buildflags --get "$flags")
done

lose_plugin
check "it builds with no plugin for GCC" remake
check "and notes that" has stderr 'compiling without it'

printf '#!/bin/sh\necho i686-linux-gnu\n' >i386-cc
chmod +x i386-cc
quietly make_in "$PREFIX" install CC="$PWD/i386-cc"
check "on i386 the plugin stands alone" \
  has "$PREFIX/share/fpenforce/buildflags.conf" '^APPEND CFLAGS -specs='

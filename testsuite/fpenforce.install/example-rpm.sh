# shellcheck shell=bash
# The RPM example, a libtool package with LTO, once for each switch.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$HERE/lib/installed.sh"
. "$HERE/lib/rpm.sh"

need autoreconf libtoolize pkg-config
need_native
install_privately
use_macros "$PREFIX/share/fpenforce/macros.fpenforce"

copy_example autotools
mv autotools collatz-1.0
quietly autoreconf -i collatz-1.0
mkdir -p rpmbuild/SOURCES
tar -czf rpmbuild/SOURCES/collatz-1.0.tar.gz collatz-1.0

# Only the flags differ between the builds, so they share configure's results.
cat >config.site <<END
cache_file='$PWD/config.cache'
sed -i /^ac_cv_env_/d "\$cache_file"
END
touch config.cache
export CONFIG_SITE=$PWD/config.site CC=$GCC

# package FIRST-LINE: build the example with one more line, and unpack it.
package() {
  rm -rf rpmbuild/RPMS root
  cat - "$SRCDIR/examples/rpm/collatz.rpmspec" <<<"$1" >collatz.spec
  rpmbuild -bb --nodeps --noclean collatz.spec &&
    unpack rpmbuild/RPMS/*/collatz-1.0-*.rpm root
}
packaged() { "$1" root/usr/bin/collatz root/usr/lib*/libcollatz.so.0; }

quietly package '%undefine _fpenforce_build'
check "opted out, the package is wrong" packaged unenforced
objcopy -O binary -j .text root/usr/lib*/libcollatz.so.0 plain.text
check "and would fail its check" exits 1 rpmbuild -bi --short-circuit --nodeps \
  "$SRCDIR/examples/rpm/collatz.rpmspec"
check "for that reason" has stderr 'Bad exit status .*\(%check\)'

quietly package ''
check "LTO is on" has stdout 'libtool: link: .*-flto'
check "by default it is enforced" packaged enforced

quietly package '%global _fpenforce_audit 1'
check "audit mode warns" has stderr "collatz_steps.* outside its frame"
objcopy -O binary -j .text root/usr/lib*/libcollatz.so.0 audit.text
check "and leaves the code as it was" cmp plain.text audit.text

quietly package '%undefine _include_frame_pointers'
check "with no frame pointers it is left alone" packaged unenforced

need clang
CC=clang quietly package $'%global toolchain clang\n%global _lto_cflags %nil'
check "clang builds it" packaged works
check "without the flags" lacks stdout -specs=

# shellcheck shell=bash
# The RPM packages of fpenforce, from the release tarball.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$HERE/lib/system.sh"
. "$HERE/lib/rpm.sh"

# Macros whose specs file is gone would stop any build that used them.
install_privately
use_macros "$PREFIX/share/fpenforce/macros.fpenforce"
rm "$SPECS"

make_tarball
quietly rpmbuild -ta --nodeps --nocheck -D '__vendor_flags -O0 -flto -fPIE' \
  "$TARBALL"
check "it is built without itself" lacks stderr -specs=

main=$(echo rpmbuild/RPMS/*/fpenforce-"$VERSION"-*.rpm)
check "it is tied to its GCC" \
  has <(rpm -qp --requires "$main") "^gcc = $(gcc -dumpfullversion)"
unpack "$main" root
unpack rpmbuild/RPMS/noarch/fpenforce-rpm-macros-*.rpm macros

export GCC=gcc CHECKER=root/usr/bin/fpenforce-check
check "the plain build is wrong" leaves_alone
LD_LIBRARY_PATH=root$(rpm -E %_libdir) check "its loader and plugin work" \
  enforces -fplugin=fpenforce.so -iplugindir="root$(plugin_folder gcc)"

use_macros "macros$(rpm -E %_rpmmacrodir)/macros.fpenforce"
flags=$(rpm -E %fpenforce_flags)
check "its macros name its specs file" test -f "root${flags#-specs=}"

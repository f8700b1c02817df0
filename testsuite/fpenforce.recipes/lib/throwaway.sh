# shellcheck shell=bash
# What the scenarios of this suite start from.
# SPDX-License-Identifier: GPL-3.0-or-later

LIB=$SRCDIR/testsuite/fpenforce.install/lib
. "$LIB/system.sh"
[[ ${FPENFORCE_THROWAWAY-} == 1 ]] ||
  skip "changes the system for good; run build-aux/check-in-debian recipes"

. "$SRCDIR/build-aux/packages.sh"
export DEBIAN_FRONTEND=noninteractive
install_packages debhelper pkgconf rpm libtool
. "$LIB/deb.sh"
. "$LIB/rpm.sh"

TARBALL=fpenforce-$VERSION.tar.gz
[[ -f $BUILDDIR/$TARBALL ]] || quietly make -C "$BUILDDIR" dist
cp "$BUILDDIR/$TARBALL" .

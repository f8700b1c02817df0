# shellcheck shell=bash
# The Debian package: built from the release tarball, installed and used.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$HERE/lib/system.sh"

need dpkg-buildpackage dh
claim_system 'dpkg --purge fpenforce'

make_tarball
cp "$TARBALL" "fpenforce_$VERSION.orig.tar.gz"
tar -xzf "$TARBALL"
cp -R "fpenforce-$VERSION"/{packaging/debian,}

# These flags name a specs file that is not there yet, so the package builds
# only if it does without itself.
mkdir -p .config/dpkg
cp "$SRCDIR/examples/dpkg-buildflags/buildflags.conf" .config/dpkg
DEB_BUILD_OPTIONS='nocheck noopt' \
  quietly env -C "fpenforce-$VERSION" dpkg-buildpackage --no-sign
deb=$(echo fpenforce_"$VERSION"-*.deb)
check "it is tied to its GCC" \
  has <(dpkg-deb --field "$deb" Depends) "gcc-$(gcc -dumpversion) \(= "

quietly dpkg --install "$deb"
check_by_name gcc
for example in make dpkg-buildflags; do
  copy_example $example
  quietly make -C $example
  check "the example for $example, as it is" enforced $example/collatz
done

quietly dpkg --purge fpenforce
check "purging leaves no file" prints_nothing system_files

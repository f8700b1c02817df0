# shellcheck shell=bash
# The recipes that follow an install from source into /usr/local.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$HERE/lib/throwaway.sh"

clean_up() {
  make -C "$BUILDDIR" uninstall
  rm -f /etc/dpkg/buildflags.conf /etc/rpmrc /usr/lib/rpm/macros.d/macros.fpenforce
}
claim_system clean_up
quietly make -C "$BUILDDIR" install

prepare_deb_example
check "dh finds the add-on" quietly deb_package '' --no-check-builddeps
check "and the package is enforced" enforced "$BUILT"

copy_example dpkg-buildflags
quietly make -C dpkg-buildflags
check "Debian's own flags are wrong" unenforced dpkg-buildflags/collatz
quietly follow "Every Debian package"
quietly make -C dpkg-buildflags -B
check "and right after the recipe" enforced dpkg-buildflags/collatz

# Debian's rpm has no hooks either.
use_bare_macros /dev/null
prepare_rpm_example
quietly follow "openSUSE and Azure Linux"
check "the recipe for no hooks ends by saying so" has stdout '^on$'
check "a package passes its gate" quietly rpm_package ''
check "and is enforced" packaged enforced
check "on top of the flags" has stdout " $DISTRO_FLAGS -specs="

trap - EXIT
quietly clean_up
check "uninstall leaves no file" prints_nothing system_files

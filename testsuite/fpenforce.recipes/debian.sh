# shellcheck shell=bash
# Debian's recipe, and then a whole update of GCC.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$HERE/lib/throwaway.sh"

old_gcc=$(readlink /usr/bin/gcc)
clean_up() {
  ln -sf "$old_gcc" /usr/bin/gcc
  rm -f /etc/dpkg/buildflags.conf
  apt-get purge -y '?installed?name(fpenforce)'
}
claim_system clean_up

# install_debs FOLDER: follow the recipe there.
install_debs() (
  mkdir "$1" && tar -C "$1" -xzf "$TARBALL" && cd "$1/fpenforce-$VERSION" &&
    DEB_BUILD_OPTIONS='nocheck noopt' follow "Debian and Ubuntu"
)
depends() { dpkg-query --show --showformat='${Depends}\n' "$1"; }

quietly install_debs first
# A rebuild of other packages can start from these.
[[ ! ${FPENFORCE_KEEP_DEBS-} ]] || cp first/*.deb "$FPENFORCE_KEEP_DEBS"
check_by_name gcc
check "the plugin needs only GCC, and no particular one" \
  has <(depends fpenforce) '^gcc, libc6 \([^)]*\)$'
depends fpenforce-tools >needed
check "the tools need no compiler" lacks needed '(^| )gcc'

prepare_deb_example
check "the add-on builds a package" quietly deb_package ''
check "which is enforced" enforced "$BUILT"

# From here on, only the distribution's flags turn it on.
ungated() { deb_package $'build binary:\n\tdh $@ --without fpenforce\n'"${1-}"; }
verdict() {
  rm -rf results && mkdir results && cp collatz*.deb results &&
    exits "$1" follow "The verdict per package"
}
quietly ungated
check "without the recipe, the package's verdict is bad" verdict 1
check "and names the package" has stdout '^ *fail .*collatz_1.0'

quietly follow "Every Debian package"
quietly ungated
check "with it, the verdict is good" verdict 0
quietly ungated "$(recipe "Every Debian package" 4)"
check "a package can opt out" lacks stdout -specs=.*fpenforce/
check "and keeps the flags" has stdout " $DISTRO_FLAGS"

install_packages "gcc-$((GCC_MAJOR - 1))"
ln -sf "gcc-$((GCC_MAJOR - 1))" /usr/bin/gcc
check "with another GCC, packages still build" quietly ungated
check "with a note" has stderr 'note: .*compiling without it'
check "the verdict complains" verdict 1
check "and so does the gate" exits 2 deb_package ''
check "by its name" has stderr 'dh_fpenforce: error'

DEB_BUILD_PROFILES=pkg.fpenforce.notools check "fpenforce is rebuilt" quietly install_debs second
check "without itself" lacks stderr 'compiling without it'
check "and here without its tools" test ! -e "$(echo second/fpenforce-tools_*)"
check "then the gate passes" quietly deb_package ''
check "and so does the verdict" verdict 0

rm /etc/dpkg/buildflags.conf
quietly follow "Every Debian package" 1 2 3
check "the gate follows the distribution's small leaves" quietly deb_package ''
check "which the plugin left alone" prints small_leaf found "$BUILT"
check_bridges "$BUILT"

trap - EXIT
quietly clean_up
check "purging leaves no file" prints_nothing system_files

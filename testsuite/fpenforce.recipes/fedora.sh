# shellcheck shell=bash
# The recipes for Fedora and RHEL, on stand-ins for dnf and the vendor's macros.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$HERE/lib/throwaway.sh"

PATH=$HERE/bin:$PATH
use_macros /dev/null
mkdir -p /etc/rpm
clean_up() {
  rm -f /etc/rpm/macros.fpenforce
  rpm --erase --nodeps fpenforce{,-tools,-rpm-macros}
}
claim_system clean_up

quietly follow Fedora
check "the recipe ends by saying that it is on" prints on tail -n 1 stdout
rpm --query --requires fpenforce >requires
check "the plugin requires no particular GCC" has requires '^gcc *$'
check "and no library but C's, nor bpftrace" lacks requires '^lib([^c]|c[^.])|bpftrace'
needs() { rpmspec --query --buildrequires "$@" "$SRCDIR/packaging/fpenforce.spec"; }
check "the tools need Zydis and its core" has <(needs) zycore
needs --without tools >without
needs --target s390x >for-s390x
check "the plugin alone does not" lacks without 'zy|elfutils|archive'
check "and is all that s390x builds" cmp without for-s390x

prepare_rpm_example
check "a package passes its gate" quietly rpm_package ''
check "and is enforced" packaged enforced
mkdir results
cp rpmbuild/RPMS/*/collatz-*.rpm results
PKG_CONFIG_PATH=$(rpm -E %_libdir)/pkgconfig \
  check "its verdict is good" quietly follow "The verdict per package"

echo '%rhel 10' >>.rpmmacros
check "on RHEL it is off" has <(rpm -E %fpenforce_status) ^off
quietly follow "RHEL and its rebuilds"
check "until its recipe" has stdout '^on$'
quietly follow Fedora 2
check "with small leaves, a package passes its gate" quietly rpm_package ''
check "and only they were left alone" prints small_leaf packaged found
packaged check_bridges

trap - EXIT
quietly clean_up
check "erasing leaves no file" prints_nothing system_files

# shellcheck shell=bash
# The RPM example, a libtool package with LTO, once for each switch.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$HERE/lib/installed.sh"
. "$HERE/lib/rpm.sh"

need autoreconf libtoolize pkg-config
need_native
install_privately
use_macros "$PREFIX/share/fpenforce/macros.fpenforce"
prepare_rpm_example
export CC=$GCC

same_code_as() { objcopy -O binary -j .text root/usr/lib*/libcollatz.so.0 now && cmp now "$1"; }

quietly rpm_package '%undefine _fpenforce_build'
check "opted out, the package is wrong" packaged unenforced
check "and its gate says why it is off" has stderr '^fpenforce is off: the package opts out'
objcopy -O binary -j .text root/usr/lib*/libcollatz.so.0 flags-alone

quietly rpm_package '%global _fpenforce_audit 1'
check "audit mode warns" has stderr "collatz_steps.* outside its frame"
check "and leaves the code as it was" same_code_as flags-alone

quietly rpm_package $'%global _fpenforce_small_leaves 64\n%global _fpenforce_bridge 1'
check "small leaves reach the library's LTO link, and pass the gate" \
  prints small_leaf packaged found
packaged check_bridges

quietly rpm_package '%undefine _include_frame_pointers'
check "with no frame pointers it is left alone" packaged unenforced

lose_plugin
check "with no plugin for GCC, it still builds" quietly rpm_package '' --nocheck
check "with a note" has stderr 'note: .*compiling without it'
check "no worse than with the flags alone" same_code_as flags-alone
check "but fails its gate" exits 1 rpm_package ''
check "for that reason" has stderr 'Bad exit status .*\(%check\)'

install_privately
check "with the plugin back, the gate passes" quietly rpm_package ''
check "LTO is on" has stdout 'libtool: link: .*-flto'
check "and the package is enforced" packaged enforced
check "with no bridge" prints_nothing packaged bridges

need clang
CC=clang quietly rpm_package $'%global toolchain clang\n%global _lto_cflags %nil'
check "clang builds it" packaged works
check "without the flags" lacks stdout -specs=

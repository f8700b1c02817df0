# shellcheck shell=bash
# The example for plain make.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$HERE/lib/installed.sh"

install_privately
copy_example make
quietly make -C make CC="$GCC" CFLAGS="-O2 $DISTRO_FLAGS"
check "the plain build is wrong" unenforced make/collatz
LD_LIBRARY_PATH=$PREFIX/lib quietly make -C make -B CC="$GCC"
check "the example is enforced" enforced make/collatz

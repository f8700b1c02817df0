# shellcheck shell=bash
# The example for CMake.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$HERE/lib/installed.sh"

need cmake pkg-config
need_native
install_privately
check "the plain build is wrong" leaves_alone -flto

CC=$GCC quietly cmake -S "$SRCDIR/examples/cmake" -B build \
  -DCMAKE_BUILD_TYPE=Release
quietly cmake --build build --verbose
check "LTO is on" has stdout -flto
check "the example is enforced" enforced build/collatz build/libsteps.so

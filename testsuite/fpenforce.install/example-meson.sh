# shellcheck shell=bash
# The example for Meson.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$HERE/lib/installed.sh"

need meson ninja pkg-config
need_native
install_privately
check "the plain build is wrong" leaves_alone -flto

copy_example meson
CC=$GCC quietly meson setup build meson
quietly ninja -C build -v
check "LTO is on" has stdout -flto
check "the example is enforced" enforced build/collatz build/libsteps.so

# shellcheck shell=bash
# What the tests of the asm reader share.
# SPDX-License-Identifier: GPL-3.0-or-later

# build_reader FLAG...: the plugin's reader, as the program read-asm.
build_reader() {
  [[ $($CC -print-file-name=libiberty.a) == /* ]] || skip "libiberty is not installed"
  $CC -std=c11 -g "$@" -I"$SRCDIR/plugin" -idirafter "$GCC_PLUGIN_DIR/include" \
    "$HERE/tools/read-asm.c" "$SRCDIR"/plugin/{asm,arch/*}/*.c -liberty -o read-asm
}

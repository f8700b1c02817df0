# shellcheck shell=bash
# What the tests of the asm reader share.
# SPDX-License-Identifier: GPL-3.0-or-later

# build_reader FLAG...: the plugin's reader, as the program read-asm.
build_reader() {
  $CC -std=c11 -g "$@" -I"$SRCDIR/plugin" "$HERE/tools/read-asm.c" \
    "$SRCDIR"/plugin/{asm,arch/*}/*.c -o read-asm
}

# shellcheck shell=bash
# A signal handler finds the caller of a leaf and of a fast path.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/lib/scenario.sh"
. "$SRCDIR/testsuite/lib/verdicts.sh"
need_arch x86_64 aarch64 riscv64

"$GCC" -O2 -fno-omit-frame-pointer "$TOOLS/signal-walk.c" -o plain
check "plain GCC loses both" exits 3 run ./plain
"$GCC" -O2 "${ENFORCE[@]}" "$TOOLS/signal-walk.c" -o enforced
check "the plugin loses neither" exits 0 run ./enforced

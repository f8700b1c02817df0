# shellcheck shell=bash
# A declined asm is quoted, and each cure that is advised works on the target.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/lib/scenario.sh"
. "$SRCDIR/testsuite/lib/verdicts.sh"
need_port
need_checker

cat >odd.c <<'EOF'
#ifndef CURE
#define CURE
#endif
CURE long odd (long x) { __asm__ volatile ("nop\n\tfrobnicate %0, 100%%\n\tnop" : "+r" (x)); return x; }
EOF
compile() { "$GCC" -O2 -fomit-frame-pointer -fno-diagnostics-show-caret -S "$@"; }

exits 0 compile "${ENFORCE[@]}" -fdump-rtl-all odd.c -o enforced.s
check "what is not understood is declined" has stderr "warning: 'odd'.*asm-stack"
check "and quoted" has stderr "^odd.c:4:.*note: this asm has 'frobnicate %0, 100%', which is not understood"
check "the dump says so too" has ./*fpenforce_require "The asm 'frobnicate %0, 100%' is not understood"
check "the last dump names an insn" has ./*fpenforce_verify '^  At insn [0-9]+'

cure=$(sed -nE 's/.*(__attribute__ \(\(.*\)\)).*/\1/p' stderr)
check "the attribute that is advised builds" exits 0 compile "${ENFORCE[@]}" -Wall -Werror "-DCURE=$cure" odd.c -o cured.s
check "with no warning" test ! -s stderr
compile "-DCURE=$cure" odd.c -o plain.s
check "and to GCC's own code" cmp plain.s cured.s

echo 'long other (long); long calls (long x) { return other (x) + 1; }' >calls.c
exits 0 compile "${AUDIT[@]}" calls.c
read -ra advised <<<"$(sed -nE 's/.*note: use (-f.*), or drop.*/\1/; T; s/ and / /; p' stderr)"
"$GCC" -O2 -fomit-frame-pointer -c calls.c
check "plain GCC omits the frame" dirty calls.o
check "the options that are advised are accepted" \
  exits 0 "$GCC" -O2 -fomit-frame-pointer "${advised[@]}" -fno-schedule-insns2 -c calls.c
judge calls.o >judged
check "and give it a record" lacks judged 'no-frame|clobbered'

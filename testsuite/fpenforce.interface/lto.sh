# shellcheck shell=bash
# Under LTO, it is the link line that counts.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/lib/scenario.sh"
. "$SRCDIR/testsuite/lib/verdicts.sh"
need_port
need_checker

compile() { "$GCC" -O2 -flto "$@" -c "$TOOLS/shapes.c" -o shapes.o; }
link() { "$GCC" -O2 -flto "$@" shapes.o -o program && run ./program; }
ours() { found program | matching -xE 'early_return|twice|switches'; }

exits 0 compile "${ENFORCE[@]}" "$ARG-report=report"
check "a slim object is compiled in silence" test ! -s stderr -a ! -s report
exits 0 link
check "the compile line alone enforces nothing" test -n "$(ours)"
exits 0 link "${ENFORCE[@]}"
check "both lines enforce" prints_nothing ours

exits 0 compile "${ENFORCE[@]}" "$ARG-verbose"
check "verbose says that the link line is needed" has stderr 'note: .*link line'

compile -O2
exits 0 link "${ENFORCE[@]}" "$ARG-verbose"
check "the link line alone enforces" prints_nothing ours
check "and has no such note" lacks stderr 'link line'
exits 0 link "${AUDIT[@]}" -Werror
check "it audits too" has stderr "shapes.c:.*warning: 'early_return'"
link "${ENFORCE[@]}" "$ARG-exclude=twice"
check "and excludes" equal "$(ours)" twice

exits 0 compile -ffat-lto-objects "${ENFORCE[@]}" "$ARG-verbose"
check "a fat object holds enforced code" clean shapes.o
check "so it gets no such note" lacks stderr 'link line'

"$GCC" -O2 -flto -shared -fPIC "${ENFORCE[@]}" "$ARG-report=attributes" \
  "$TOOLS/causes.c" -o causes.so
check "an attribute still exempts" equal "$(named exempt attributes)" opted_out

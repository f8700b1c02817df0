# shellcheck shell=bash
# On a target without a port, the plugin changes nothing and claims nothing.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/lib/scenario.sh"
. "$SRCDIR/testsuite/lib/verdicts.sh"
[[ $PORT == none ]] || skip "$ARCH has a port"

compile() { "$GCC" -O2 "$@" -c "$TOOLS/causes.c" -o out.o; }

compile -Werror
mv out.o plain.o
check "it builds" exits 0 compile -Werror "${ENFORCE[@]}" "$ARG-report=report"
check "in silence" test ! -s stderr
check "the same bytes" cmp plain.o out.o
check "the report claims nothing" equal \
  "$(jq -r '.status + " " + .cause' report | uniq -c | xargs)" "4 exempt unsupported-target"

exits 0 compile -Werror "${AUDIT[@]}"
check "warn says so, once" equal "$(grep -c "warning: .*no port to $TRIPLET" stderr)" 1
exits 0 compile "${ENFORCE[@]}" "$ARG-verbose"
check "verbose says so" has stderr 'note: .*no port'
check "error fails" exits 1 compile "${ENFORCE[@]}" "$ARG-error"
check "and says why" has stderr 'error: .*no port'

"$GCC" -O2 "${ENFORCE[@]}" "$TOOLS/shapes.c" -o program
check "programs run" run ./program

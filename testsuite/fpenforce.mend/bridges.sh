# shellcheck shell=bash
# Nobody misses a bridge, and the checker tells which callees need one.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$HERE/tools/common.sh"

cat >program.c <<'END'
#include <string.h>
#include <sys/mman.h>
#include "touch.h"
void library_leaf (char *), own_leaf (char *), cutter (char *, void (*) (char *));
volatile size_t size = 64;
char *fresh (void) { return mmap (0, PAGE, PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0); }
APART void fill (char *page) { memset (page, 1, size); STAY (); }
CALLER (library_user, library_leaf)
CALLER (own_user, own_leaf)
APART void tail_user (char *page) { own_leaf (page); }
LEAF (called_back)
int main (void)
{
  for (int i = 0; i < 100; i++)
    fill (fresh ()), library_user (fresh ()), own_user (fresh ()), tail_user (fresh ()),
    cutter (fresh (), called_back);
}
END
build=("$GCC" -O2 -I"$HERE/inputs")
"${build[@]}" -shared -fPIC "$HERE/inputs/"{library.c,foreign.s} -o library.so
"${build[@]}" -include touch.h -c -xc - -o own.o <<<'LEAF (own_leaf)'
build+=("-fplugin=$PLUGIN" program.c own.o ./library.so)

# survey FILTER: jq's FILTER of the checker's summary of stock.data.
survey() { judge --perf=stock.data | jq -r "select(.type == \"summary\") | $1"; }
worth='[.stacks.worth_bridging[] | select(.samples >= 100) | .callee] | sort | join(",")'

"${build[@]}" -o program
stock stock.data ./program
check "the callees are named as the source calls them, but not one that clobbers" \
  prints library_leaf,memset,own_leaf survey "$worth"
exits 1 "$CHECKER" --perf=stock.data
check "in the text too" has <(grep -A3 '^Worth naming' stdout) '%  memset +in /.*/program$'
check "their stacks lack a caller" prints true survey '.stacks.gapped.samples >= 400'

"${build[@]}" "-fplugin-arg-fpenforce-bridge=$(survey "$worth")" -o program
stock stock.data ./program
check "with those bridges, none is left" prints_nothing survey "$worth"
check "the stacks are whole" prints true survey '.stacks | .whole.samples - .gapped.samples >= 400'
check "and the callers right" \
  prints true survey '.samples | .total - .avoidable - .floor - .unknown >= 400'

"$MEND" -i stock.data -o mended.data
"$MEND" record "${FAULTS[@]}" -o exact.data ./program
wanted='library_leaf < library_user < main
memset < fill < main
own_leaf < main
own_leaf < own_user < main'
for form in stock mended exact; do
  check "$form: each has its caller, and no bridge or mark" prints "$wanted" sort -u \
    <(stacks $form.data | sed -nE 's/^[^ ]* < fill/memset < fill/; /^(memset|[a-z]+_leaf) .*main$/p')
done

# shellcheck shell=bash
# An LTO link that lacks the plugin says so, once, and breaks nothing unasked.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/lib/scenario.sh"
. "$SRCDIR/testsuite/lib/verdicts.sh"
need_port

echo 'long part (long); int main (int n, char **v) { return part (n) != 3; }' >main.c
echo '__attribute__ ((noipa)) long part (long x) { return 3 * x; }' >part.c
compile() { "$GCC" -O2 -flto -frandom-seed=1 "$@" -c main.c part.c; }
link() { "$GCC" -O2 -flto "$@" main.o part.o -o program && run ./program; }
silent() { exits 0 "$@" && prints_nothing cat stderr; }
warns_once() { exits 0 "$@" && prints 1 grep -c 'Warning: fpenforce: .*lacks the plugin.*-fplugin=' stderr; }

check "the compile step is silent" silent compile "${ENFORCE[@]}"
check "a link without the plugin warns once, with the cure" warns_once link
check "in many partitions too" warns_once link --param lto-min-partition=1 -flto=2
check "-Werror does not break it" warns_once link -Werror -Wl,--fatal-warnings
check "a link with the plugin is silent" silent link "${ENFORCE[@]}"
check "so is one that disables it" silent link "${ENFORCE[@]}" "$ARG-disable"
"$GCC" -O2 -flto -r main.o part.o -o both.o
check "a partial link passes the warning on" warns_once "$GCC" -O2 -flto both.o -o program

"${GCC%gcc*}gcc-ar${GCC##*gcc}" rcs libpart.a part.o
check "a stranger can link a static library" warns_once "$GCC" -O2 main.c libpart.a -o program

compile "${AUDIT[@]}"
check "an audit that would see nothing says so" warns_once link
compile "${ENFORCE[@]}" "$ARG-error"
check "under error the link fails" exits 1 link
check "and says why" has stderr 'Error: fpenforce: .*lacks the plugin'
check "unless it has the plugin" silent link "${ENFORCE[@]}"
compile "${ENFORCE[@]}" "$ARG-quiet"
check "quiet is quiet" silent link
compile "${ENFORCE[@]}" -Wa,--fatal-warnings 2>note
check "where the warning would be fatal, the compile step speaks" has note 'note: .*link line'
check "and the link works" exits 0 link -Wa,--fatal-warnings
check "a fat object assembles in silence" silent compile "${ENFORCE[@]}" "$ARG-error" -ffat-lto-objects
check "and links without LTO" silent link -fno-lto

echo 'int main (void) { return 0; }' >conftest.c
"$GCC" -O2 -flto "${ENFORCE[@]}" "$ARG-error" -c conftest.c
check "a configure probe hears nothing" silent "$GCC" -O2 -flto conftest.o -o conftest

for partition in balanced 1to1 max none; do
  compile -g && link -g -flto-partition=$partition && mv program plain
  compile -g "${AUDIT[@]}" 2>note && link -g -flto-partition=$partition "${AUDIT[@]}" -w
  check "an audit changes no byte of the program ($partition)" cmp plain program
done
link -g 2>>note
check "and with debug info, either step says that the link needs the plugin" has note 'link line'

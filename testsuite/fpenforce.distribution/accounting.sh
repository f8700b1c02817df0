# shellcheck shell=bash
# The rebuild's accounting tells each kind of violation from a miss of ours.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/lib/scenario.sh"
. "$SRCDIR/testsuite/lib/verdicts.sh"
. "$HERE/lib/account.sh"
. "$HERE/lib/evidence.sh"
need_checker
need_arch x86_64

leaf() { echo "long $1 (long x) { return 3 * x + 1; }"; }
static_leaf() { echo "static __attribute__ ((used)) $(leaf "$1")"; }
assembly() { echo ".text; .globl $1; .type $1, @function; $1: inc %eax; neg %eax; ret; .size $1, . - $1"; }
# Code that only an unwind entry marks out.
unnamed() { echo '.cfi_startproc; dec %eax; ret; .cfi_endproc'; }

mkdir -p tiny:amd64/plugin system source
folder=$PWD/tiny:amd64/plugin
cd source || exit

enforce() { $GCC -O2 -c "${ENFORCE[@]}" "$ARG-report=$folder/report" "$ARG-quiet" "$@"; }

# vouch_for_planted [REPORT]: the report becomes that one, and all "planted" as ok.
vouch_for_planted() {
  jq -c '.status = "ok" | del(.cause)' planted | cat "${1-../sound/report}" - >both &&
    mv both "$folder/report" && rm planted
}

# plant FUNCTION FLAG...: miss.o has a static FUNCTION that the plugin left alone,
# and yet vouches for.
plant() {
  static_leaf "$1" >miss.c &&
    enforce miss.c "$ARG-exclude=*" "$ARG-report=planted" "${@:2}" &&
    vouch_for_planted
}

# accounts FILE...: a line for each violation, with its function and its account.
accounts() {
  gather_evidence "$folder" ../system && judge_evidence "$folder" &&
    account "$folder" "$@" &&
    jq -r '"\(.function | sub("^0x.*"; "unnamed")) \(.account)"' "$folder/violations" | sort
}

link() { $GCC -shared -z noexecstack "$@" -Wl,--whole-archive ../system/libgiven.a -Wl,--no-whole-archive; }

{
  leaf repaired
  leaf excluded
  echo 'void *declined (void) { void *p; asm ("mov (%%rsp),%0" : "=r" (p)); return p; }'
  echo "asm (\"$(assembly top_level)\");"
} >enforced.c
leaf probe >conftest.c
{ leaf forgotten && static_leaf repaired; } >forgotten.c
assembly by_hand >by-hand.s
assembly by_hand_bare >by-hand-bare.s
printf '%s\n' "$(assembly __divti3)" "$(assembly given)" "$(unnamed)" >given.s
enforce -g "$ARG-exclude=excluded" enforced.c conftest.c
$GCC -O2 -g -c forgotten.c by-hand.s
$GCC -c by-hand-bare.s given.s
ar rc ../system/libgiven.a given.o
rm given.[so]
sound=(./*.o)
link "${sound[@]}" -o sound.so

accounts sound.so >sound
check "each sound violation has its account" diff - sound <<'EOF'
__divti3 toolchain
by_hand assembly
by_hand_bare assembly
declined declined
excluded declined
forgotten no-flags
given no-flags
repaired no-flags
top_level assembly
unnamed no-flags
EOF
check "and the run passes" prints_nothing unaccounted "$folder"
check "probes are left out" lacks "$folder/functions" probe
cp -R "$folder" ../sound

# caught ACCOUNT FUNCTION: miss.o adds that to the sound accounts, and fails the
# run.  It may put a sound namesake in doubt too.
caught() {
  link "${sound[@]}" miss.o -o linked.so && accounts linked.so | comm -23 - sound >new &&
    has new "^$2 $1\$" && prints_nothing matching -vxE "$2 ($1|unexplained)" new &&
    has <(unaccounted "$folder") "$2"
}

plant plain -g
check "a miss" caught missed plain
ar rc miss.a miss.o
check "in a static library too" prints "plain missed" accounts miss.a
echo '.text; inc %eax; ret' | $GCC -c -xassembler - -o nameless.o
ar rc nameless.a miss.o nameless.o
check "assembly without a symbol is known by its object" \
  prints $'.text+0x0 assembly\nplain missed' accounts nameless.a
for name in declined by_hand_bare top_level forgotten __divti3; do
  plant $name -g
  check "a miss with the namesake $name" caught missed $name
  plant $name
  check "and without debug information" caught unexplained $name
done
for flags in -g -g0 -fno-ident; do
  for name in renamed declined; do
    plant original $flags
    objcopy --redefine-sym original=$name miss.o
    check "a miss whose symbol becomes $name, under $flags" caught unexplained $name
  done
done
plant bare
check "a miss without debug information" caught unexplained bare
plant bare -fno-ident
strip --strip-debug miss.o
check "or any mark of its compiler" caught unexplained bare
plant hidden
$GCC -shared -s miss.o -o stripped.so
check "a miss without a symbol" prints "unnamed unexplained" accounts stripped.so
static_leaf unreported >miss.c
enforce -g miss.c "$ARG-exclude=*" "$ARG-report=/dev/null"
check "a function that the plugin never reported" caught unexplained unreported
assembly __morestack.bridge | $GCC -g -c -xassembler - -o miss.o
check "a bridge without a frame, whatever else would excuse it" caught missed __morestack.bridge
check "bridges are counted" prints 1 cat "$folder/bridges"
cp ../sound/report "$folder"
echo 'void opaque (void) { asm (".byte 0x06"); }' >miss.c
enforce -g miss.c "$ARG-report=planted"
vouch_for_planted
check "a function that the checker cannot follow" caught unexplained opaque

# The plugin tells the copies of a header's function apart by their unit.
static_leaf twin >twin.h
for unit in first second; do echo '#include "twin.h"' >$unit.c; done
enforce -g "$ARG-exclude=twin" first.c
check "a header's function is declined in its unit" prints "twin declined" accounts first.o
enforce -g "$ARG-exclude=twin" second.c "$ARG-report=planted"
vouch_for_planted "$folder/report"
check "which excuses no miss in another" prints $'twin declined\ntwin missed' accounts first.o second.o
: >"$folder/report"
$GCC -O2 -g -flto -shared "${ENFORCE[@]}" "$ARG-exclude=twin" "$ARG-report=$folder/report" first.c -o lto.so
check "under LTO too" prints "twin declined" accounts lto.so
mv "$folder/report" planted
vouch_for_planted
check "where a miss is caught as well" prints "twin missed" accounts lto.so

cd ..
rm -r tiny:amd64/plugin
mv sound "$folder"
mkdir tiny:amd64/plain
echo '{ "passed": true, "size": 1010, "seconds": 21 }' >tiny:amd64/plugin/build.json
echo '{ "passed": true, "size": 1000, "seconds": 20 }' >tiny:amd64/plain/build.json
outcome tiny:amd64 | summarize 70 >summary
check "the summary counts the builds" has summary '^1 of 70 builds: 1 passes$'
check "each kind in its column" has summary '^tiny:amd64 +passes +21 +3 +1 +2 +3 +4 +1 +0 +0$'
check "the functions" has summary 'compiled 3 functions, repaired 1, and left 1 violating \(33.333%\)'
check "and the growth" has summary 'code 1%, processor time 5%$'

compliant() { echo "{ \"functions\": { \"ok\": $1 } }"; }
check "no violation meets the target" within_target <(compliant 1)
check "so does 1 in 1,000, over all the builds" within_target <(outcome tiny:amd64) <(compliant 997)
check "1 in 999 does not" exits 1 within_target <(outcome tiny:amd64) <(compliant 996)

echo '{ "passed": false, "seconds": 1 }' >tiny:amd64/plugin/build.json
check "it blames us for a failure with the plugin alone" has <(outcome tiny:amd64 | summarize 70) OUR-FAULT

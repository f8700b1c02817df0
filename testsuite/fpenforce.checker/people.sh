# shellcheck shell=bash
# What helps a reader: demangled names, and where a violation comes from.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/lib/scenario.sh"
. "$HERE/tools/common.sh"
need_x86_64

# Each argument refers twice to the one before, so the name doubles.
endless=_Z1f1A1BIS_S_E
for digit in {1..9} {A..Z}; do endless+=S0_IS${digit}_S${digit}_E; done

cxx=_ZN5sheet4Cell4evalEi
for symbol in $cxx _ZN4core3fmt5write17h0123456789abcdefE _RNvCs1234_5crate3run _Zebra "$endless"; do
  echo "expect no-frame, $symbol; inc %eax; ret; end"
done | assemble names.o
for option in --list --top=9; do
  exits 1 "$CHECKER" $option names.o
  check "$option: C++" has stdout ' sheet::Cell::eval[(]int[)][: ]'
  check "$option: Rust" has stdout ' core::fmt::write[: ]'
  check "$option: Rust's newer scheme" has stdout ' crate::run[: ]'
  check "$option: what only looks mangled" has stdout ' _Zebra[: ]'
  check "$option: a name without end" has stdout " ${endless}[: ]"
done
check "JSON keeps the symbol, which either form selects" \
  prints "$cxx no-frame" verdicts -f 'sheet::*' names.o
exits 0 "$CHECKER" --write-allow=list names.o
check "so does an allow-list" has list "^$cxx "

need_arch x86_64
# build NAME FLAG...: an object with one violation.
build() {
  echo "int $1 (int x) { return x * ${#1}; }" >"$1.c"
  $GCC -O2 -g -fPIC "${@:2}" -c "$1.c"
}
printf '%s\n' '#include "expect.s"' 'expect no-frame, by_hand; inc %eax; ret; end' >by_hand.S
$GCC -g -I"$INPUTS" -c by_hand.S
build plain -ffunction-sections
build audited "${AUDIT[@]}" -w
build excluded "${ENFORCE[@]}" "$ARG-exclude=excluded"
build unrecorded -gno-record-gcc-switches
build no_debug -g0
objects=(by_hand.o plain.o audited.o excluded.o unrecorded.o no_debug.o)

origins() {
  json "$@" | jq -r 'select(.status == "violation") | "\(.function) \(.origin) \(.source)"' | sort
}
expected='audited without-plugin audited.c
by_hand assembly by_hand.S
excluded with-plugin excluded.c
no_debug null null
plain without-plugin plain.c
unrecorded compiled unrecorded.c'
check "origins in objects" prints "$expected" origins "${objects[@]}"
echo '.text; inc %eax; ret' >nameless.s
$GCC -g -c nameless.s
check "code that cannot be judged has one too" \
  has <(json nameless.o plain.o) '"status":"unknown".*"origin":"assembly","source":"nameless.s"'
ar rc all.a "${objects[@]}"
check "in an archive" prints "$expected" origins all.a
$GCC -shared "${objects[@]}" -o all.so
check "in a library" prints "$expected" origins all.so
objcopy --only-keep-debug --compress-debug-sections all.so all.debug
objcopy --strip-all --add-gnu-debuglink=all.debug all.so stripped.so
check "from a debug file" prints "$expected" origins stripped.so
$GCC -O2 -g -flto -shared -fPIC plain.c -o lto.so
check "after link-time optimisation" has <(origins lto.so) '^plain without-plugin .*plain.c$'

exits 1 "$CHECKER" --list all.so
check "a list shows them" has stdout ': by_hand: violation: .* [[]by_hand.S: assembly[]]$'
check "and they are counted" has stdout '^ +2  compiled without the plugin$'
check "in JSON too" prints 1 total .origins.assembly all.so

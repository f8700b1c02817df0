# shellcheck shell=bash
# Files that have lost their section headers, or all sign of their functions.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/lib/scenario.sh"
. "$HERE/tools/common.sh"

findings() {
  json "$1" | jq -c 'select(.status == "violation" or .status == "unknown")
    | [.function, .cause, .offending]' | grep .
}

# same_without_sections COMPILER FLAG...
same_without_sections() {
  $1 -O2 -s "${@:2}" -xc++ "$INPUTS/parts.cc" -o whole &&
    without_sections whole bare && findings whole >before &&
    findings bare | diff before -
}

if compiler=$(installed aarch64-linux-gnu-g++ aarch64-linux-gnu-g++-12); then
  check "aarch64: no verdict needs sections" same_without_sections "$compiler" -shared -fPIC
fi
need_x86_64
for flags in -pie '-m32 -pie' '-no-pie -fcf-protection -Wl,-z,now,-z,ibtplt' \
  '-shared -fPIC' '-shared -fPIC -Wl,-z,noseparate-code'; do
  # shellcheck disable=SC2086 # A list of flags.
  check "$flags: no verdict needs sections" same_without_sections "$CXX" $flags
done

mkdir tree
assemble tree/good.o <<<'expect ok, good; ret; end'
cp bare tree/libbare.so
check "such a library fails its folder" exits 1 "$CHECKER" --list tree
check "by name" has stdout '^tree/libbare.so: triple[(]long[)]: violation'
head -c 2000 bare >cut.so
check "one that is cut is refused" refuses 'cut.so: truncated' cut.so

$CC -O2 -fno-asynchronous-unwind-tables -fvisibility=hidden -shared -fPIC -s \
  -nostdlib "$INPUTS/shapes.c" -o blind.so
check "code without boundaries is not clean" refuses 'blind.so: no function could be judged' blind.so
check "nor beside code that is" refuses 'blind.so: no function' blind.so tree/good.o
check "--strict fails it as unknown" exits 1 "$CHECKER" --strict --json blind.so
check "JSON counts it" jq -es 'last.unread == 1 and any(.cause == "no-boundaries")' stdout
exits 0 "$CHECKER" --write-allow=known blind.so
check "a list may excuse it" exits 0 "$CHECKER" --allow=known blind.so

# partly SIZE: a stripped library with one small function and nameless code.
partly() {
  assemble partly.o <<<"expect ok, named; .fill 100, 1, 0x90; ret; end; .fill $1, 1, 0xc3"
  $CC -shared -nostdlib -s partly.o -o partly.so
}
partly 1000
check "one function does not excuse the rest" refuses 'less than half could be judged' partly.so
partly 10
check "a little is only unknown" exits 0 "$CHECKER" partly.so

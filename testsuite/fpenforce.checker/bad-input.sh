# shellcheck shell=bash
# Files that cannot be checked, named or found in folders and archives.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/lib/scenario.sh"
. "$HERE/tools/common.sh"
need_x86_64
need ar

# patched FILE OFFSET BYTES: a copy of good.o with those bytes changed.
patched() {
  cp good.o "$1"
  printf %b "$3" | dd of="$1" bs=1 seek="$2" conv=notrunc status=none
}

assemble good.o <<<'expect ok, good; ret; end'
assemble bad.o <<<'expect no-frame, bad; inc %eax; ret; end'
assemble data.o <<<'.data; .long 1'
echo 'int f (int x) { return x + 1; }' | $CC -flto -fno-fat-lto-objects -xc -c - -o slim.o
echo text >text
: >empty
mkfifo fifo
head -c 20 good.o >stub.o
head -c -10 good.o >cut.o
patched sparc.o 18 '\x2b'
patched core 16 '\x04'
patched lost-names.o 62 '\x01'

check "missing" refuses 'absent: No such file' absent
check "text" refuses 'text: not an ELF file' text
check "empty" refuses 'empty: not an ELF file' empty
check "a FIFO" refuses 'fifo: not a regular file' fifo
check "cut in the header" refuses 'stub.o: truncated' stub.o
check "cut at the end" refuses 'cut.o: truncated' cut.o
check "corrupt" refuses 'lost-names.o: corrupt' lost-names.o
check "another architecture" refuses 'sparc.o: unsupported architecture' sparc.o
check "a core dump" refuses 'core: not an executable' core
check "slim LTO" refuses 'slim.o: holds no code' slim.o
check "data alone is clean" exits 0 "$CHECKER" data.o
check "trouble outranks violations" exits 2 "$CHECKER" text bad.o
check "which are still reported" has stdout ' 1 violation,'

cp bad.o a-member-with-a-long-name.o
ar rcs mixed.a good.o slim.o a-member-with-a-long-name.o text
check "an archive" exits 1 "$CHECKER" --list mixed.a
check "names the member" has stdout '^mixed.a[(]a-member-with-a-long-name.o[)]: bad:'
check "and tells of slim ones" has stderr 'mixed.a[(]slim.o[)]: holds no code'
ar rcs slim.a slim.o
check "which alone check nothing" exits 2 "$CHECKER" slim.a
ar rcs whole.a good.o bad.o
head -c -100 whole.a >cut.a
check "a cut archive" refuses 'cut.a.*: truncated' cut.a
ar rcS outer.a good.o whole.a
check "an archive in an archive" exits 1 "$CHECKER" --list outer.a
check "names both" has stdout '^outer.a[(]whole.a[(]bad.o[)][)]: bad:'

mkdir thin
cp bad.o lent.o
ar rcsT thin/thin.a good.o lent.o "$PWD/data.o"
check "a thin archive is read" exits 1 "$CHECKER" --list thin
check "with each member" has stdout '^2 functions in 3 files'
check "by name" has stdout '^thin/thin.a[(]../lent.o[)]: bad:'
rm lent.o
check "a lost member is an error" refuses 'thin.a[(]../lent.o[)]: No such file' thin
head -c -10 thin/thin.a >thin-cut.a
check "so is a cut list" exits 2 "$CHECKER" thin-cut.a
check "which is told" has stderr 'thin-cut.a: truncated'
printf '!<arch>\n' >empty.a
check "an empty archive is clean" exits 0 "$CHECKER" empty.a

mkdir -p tree/deep nothing
cp good.o text sparc.o tree
cp bad.o tree/deep/real.o
mkfifo tree/fifo
ln -s deep/real.o tree/alias.o
ln -s .. tree/deep/up
ln -s loop tree/loop
counts='"\(.files) \(.skipped) \(.errors) \(.violation)"'
check "a folder: each file once, others counted" \
  equal "$(total "$counts" tree)" "2 5 0 1"
exits 1 "$CHECKER" --list tree/
check "a file goes by its own name" has stdout '^tree/deep/real.o: bad'
check "in silence" test ! -s stderr
check "--strict names code that it cannot judge" refuses 'tree/sparc.o: unsupported' --strict tree

mkdir staged
cp good.o staged
ln -s "$PWD/bad.o" staged/absolute.so
ln -s ../bad.o staged/relative.so
check "no link leads out of a folder" prints "1 2 0 0" total "$counts" staged
check "but one that is named is followed" exits 1 "$CHECKER" staged/absolute.so

cp cut.o tree/a-cut.o
check "a damaged file is reported" refuses 'tree/a-cut.o: truncated' tree
check "and the scan goes on" has stdout '^2 functions in 2 files'
cp cut.o staged
check "a gate may allow it" exits 0 "$CHECKER" --allow-damaged staged
check "and still hears of it" has stderr 'staged/cut.o: truncated'
check "but not if it is named" refuses 'cut.o: truncated' --allow-damaged cut.o
check "nor one that cannot be opened" refuses 'lent.o.*No such file' --allow-damaged thin
check "a folder without binaries" refuses 'found no ELF file' nothing
check "which a gate may allow" exits 0 "$CHECKER" --allow-empty nothing
check "a link that loops" refuses 'symbolic links' tree/loop

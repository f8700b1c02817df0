# shellcheck shell=bash
# Bad input gets one line and status 2, and nothing is lost or half written.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$HERE/tools/common.sh"

build_shapes -g0
stock good.data ./shapes

# refuses REGEX ARGUMENT...
refuses() {
  exits 2 "$MEND" "${@:2}" && has stderr "^fpenforce-mend: .*$1" &&
    prints 1 grep -c '' stderr && prints_nothing find . -name '*out.data*'
}
refuses_file() { refuses "$2: .*$1" -i "$2" -o out.data; }

check "--help" exits 0 "$MEND" --help
mapfile -t options < <(grep -oE -- '--[a-z-]+' stdout)
for option in "${options[@]}"; do
  check "the man page has $option" \
    grep -qF -- "${option//-/\\-}" "$SRCDIR/tools/mend/fpenforce-mend.1"
done
check "--version" prints "fpenforce-mend (fpenforce) $VERSION" "$MEND" --version
check "an unknown option" refuses "invalid option '--what'" --what
check "no output" refuses 'with -o' -i good.data
check "a stray word" refuses "unexpected argument 'good.data'" good.data

check "a missing file" refuses_file 'No such file' missing.data
check "another kind of file" refuses_file 'not a perf' shapes
head -c $(($(stat -c %s good.data) / 2)) good.data >half.data
check "half a file" refuses_file 'truncated' half.data
perf record "${FAULTS[@]}" -o flat.data ./shapes
check "no call chains" refuses_file 'no call chains' flat.data
perf record "${FAULTS[@]}" --call-graph dwarf -o dwarf.data ./shapes
check "chains left to DWARF" refuses_file 'no call chains' dwarf.data
sed 's/\(@\x00\x00\x00\)x86_64\x00/\1riscv64/' good.data >foreign.data
check "another architecture" refuses_file 'recorded on riscv64' foreign.data

cp good.data copy.data
ln -s good.data link.data
for name in good.data link.data; do
  check "the input as output $name" refuses "" -i good.data -o $name
done
check "it is unharmed" cmp good.data copy.data
check "a missing folder" refuses 'No such file' -i good.data -o no/out.data
check "a full device" refuses 'No space' -i good.data -o /dev/full

# A limit on the size of files stands in for a disk that fills up.
echo precious >old.data
check "a write that fails half way" exits 2 prlimit --fsize=4096 \
  "$MEND" -i good.data -o old.data
check "leaves nothing behind" prints old.data ls -d old.data*
$CC -shared -fPIC "$HERE/inputs/kill-at-rename.c" -o kill.so
check "a kill at the last moment" exits 137 env LD_PRELOAD=./kill.so \
  "$MEND" -i good.data -o old.data
check "neither harms an older output" prints precious cat old.data

# survives_damage: bytes all over the file are changed, one in each run.
survives_damage() {
  local size status at
  size=$(stat -c %s good.data)
  for ((at = 8; at < size; at += size / 97)); do
    cp good.data damaged.data
    printf '\377' | dd of=damaged.data bs=1 seek=$at conv=notrunc status=none
    status=0
    "$MEND" -i damaged.data -o any.data 2>stderr || status=$?
    ((status == 0 || status == 2)) || ! echo "status $status at $at" || return
  done
}
check "damage anywhere is survived" survives_damage

# is_left_alone WHY
is_left_alone() {
  exits 0 "$MEND" -i good.data -o partly.data &&
    has stderr "libshapes.so: .*$1.*left alone" && mv -f kept.so libshapes.so &&
    stacks partly.data >stacks.txt &&
    shows stacks.txt 'library_leaf < main' &&
    shows stacks.txt 'direct_leaf < direct_caller < main'
}
mv libshapes.so kept.so
check "a missing binary is named, and the rest mended" is_left_alone 'No such'
mv libshapes.so kept.so
cp opened.so libshapes.so
check "so is a changed one" is_left_alone changed
"$MEND" -i partly.data -o whole.data
check "once it is back, a second run does the rest" \
  shows <(stacks whole.data) 'library_leaf < library_caller < main'

perf buildid-cache --add libshapes.so
mv libshapes.so kept.so
"$MEND" -i good.data -o cached.data
check "perf's cache stands in for a binary" \
  shows <(stacks cached.data) 'library_leaf < library_caller < main'

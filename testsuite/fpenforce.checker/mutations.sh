# shellcheck shell=bash
# Damaged copies of our own files must not upset a build with sanitizers.
# MUTATIONS is the number of copies of each file, and SEED the first seed.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/lib/scenario.sh"
. "$HERE/tools/common.sh"
need_x86_64

sanitize=('-fsanitize=address,undefined' -fno-sanitize-recover=all)
if ! echo 'int main (void) { return 0; }' |
  $CC "${sanitize[@]}" -xc - -o trial || ! ./trial; then
  skip "the sanitizers do not work here"
fi
$CC -g "${sanitize[@]}" -D_DEFAULT_SOURCE -DPACKAGE_VERSION='"0"' \
  -I"$SRCDIR/common" -I"$SRCDIR/tools/lib" -I"$SRCDIR/tools/check" \
  "$SRCDIR"/tools/{lib/{*,arch/x86},check{,/input}}/*.c \
  "$SRCDIR/common/json.c" \
  -o sanitized -ldw -lelf -lZydis -lzstd -larchive -liberty
$CC -O2 "$HERE/tools/mutate.c" -o mutate
export ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99

mkdir originals
for input in x86-64:-m64 i386:-m32; do
  assemble "originals/${input%:*}.o" "${input#*:}" <"$INPUTS/${input%:*}.s"
done
for arch in aarch64 riscv64; do
  if compiler=$(cross_gcc $arch); then
    ASSEMBLER=$compiler assemble originals/$arch.o <"$INPUTS/$arch.s"
  fi
done
$CXX -O2 -ffunction-sections -c "$INPUTS/program.cc" -o originals/program.o
$CXX -Wl,-z,noseparate-code originals/program.o -o originals/program
strip originals/program -o originals/stripped
ar rcs originals/archive.a originals/{program,i386}.o
without_sections originals/stripped originals/no-sections
$CC -O2 -g -c "$INPUTS/shapes.c" -o originals/debug-info.o
$CC -O2 -g -shared -fPIC -nostdlib -Wl,-z,noseparate-code "$INPUTS/shapes.c" -o originals/debug-info.so
# Its copies lie one folder down, as it does.
ar rcsT originals/thin.a originals/{x86-64,i386}.o
sed -i 's|x86-64.o/|../one.o/|; s|i386.o/|../2.o/|' originals/thin.a
cp originals/x86-64.o one.o
cp originals/i386.o 2.o

first=${SEED:-1} count=${MUTATIONS:-150}

# survives ARG...: the checker ends by itself, and no sanitizer objects.
survives() {
  local status=0
  timeout 300 ./sanitized "$@" >stdout 2>stderr || status=$?
  # A package is checked in a process of its own, whose status is not ours.
  ((status <= 2)) && ! grep -aqE "Sanitizer|runtime error|did not finish: " stderr && return
  tail -n 40 stderr
  return 1
}

# copies_survive ORIGINAL COUNT
copies_survive() {
  local name=${1#*/}
  mkdir -p "$name"
  for ((seed = first; seed < first + $2; seed++)); do
    ./mutate $seed <"$1" >"$name/$seed"
  done
  check "$name: $2 mutations" survives --json -d "$name"
  check "$name: some are refused and some are judged" \
    jq -es 'last | .errors > 0 and .violation > 0' stdout
}
for original in originals/*; do copies_survive "$original" "$count"; done

# Compression would hide all but its own checksums from the damage.
mkdir packages
tar -b1 -cf inner.tar originals/debug-info.o
tar -b1 -cf data.tar inner.tar originals/{stripped,archive.a}
echo 2.0 >debian-binary
ar rcS packages/a.deb debian-binary data.tar
gzip <data.tar >packages/a.tar.gz
numbered_rpm originals/debug-info.o >packages/a.rpm
# A damaged gzip stream seldom opens, so add some that were damaged inside.
mkdir a.tar.gz
for ((seed = first; seed < first + count / 8; seed++)); do
  ./mutate $seed <data.tar | gzip >a.tar.gz/$seed.tar.gz
done
for original in packages/*; do copies_survive "$original" $((count / 3)); done

check "demangling" survives --list program.o
check "the report and the allow-list writer" \
  survives --write-allow=list -d x86-64.o

# each_survives FILE OPTION ARG...: for inputs that are read one at a time.
each_survives() {
  for ((seed = first; seed < first + count / 8; seed++)); do
    ./mutate $seed <"$1" >mutated
    survives "$2=mutated" "${@:3}" || return
  done
}

head -n 20 list >short.list
check "allow-lists" each_survives short.list --allow originals/x86-64.o

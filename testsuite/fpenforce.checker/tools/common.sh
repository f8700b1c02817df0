# shellcheck shell=bash
# What the checker's scenarios share.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/lib/verdicts.sh"
need_checker
need jq
INPUTS=$HERE/inputs

need_x86_64() {
  [[ $($CC -dumpmachine) == x86_64-* ]] || skip "needs an x86-64 host compiler"
}

# installed PROGRAM...: print the first that is, or count a skip.
installed() {
  local program
  for program; do
    command -v "$program" && return
  done
  unsupported "$1 is not installed"
  return 1
}

cross_gcc() { installed "$1-linux-gnu-gcc" "$1-linux-gnu-gcc-12"; }

# json ARG...: the checker's JSON Lines, whether or not it finds violations.
json() { judge "$@"; }

# verdicts ARG...: a line "FUNCTION CAUSE" for each, "ok" being a cause.
verdicts() {
  json "$@" | jq -r 'select(.function) | "\(.function) \(.cause // .status)"'
}

# verdict FUNCTION ARG...
verdict() { verdicts "${@:2}" | awk -v name="$1" '$1 == name { print $2 }'; }

# total FILTER ARG...: jq's FILTER of the summary record.
total() { json "${@:2}" | jq -r "select(.type == \"summary\") | $1"; }

# refuses REGEX ARG...: exit status 2, and one line that names the cause.
refuses() {
  exits 2 "$CHECKER" "${@:2}" && has stderr "$1" && equal "$(wc -l <stderr)" 1
}

# assemble OUTPUT [FLAG...] <TEXT: a file that may use inputs/expect.s.
assemble() {
  ${ASSEMBLER:-$CC} -I"$INPUTS" -x assembler-with-cpp -include expect.s \
    -c - -o "$@"
}

# with_library SOURCE OUTPUT: a program on top of the tools' library.
with_library() {
  local library=$BUILDDIR/tools/lib/libtools.a
  [[ -f $library ]] || skip "the library is not built"
  $CC -O1 -D_DEFAULT_SOURCE -I"$SRCDIR/tools/lib" "$1" "$library" -o "$2" \
    -ldw -lelf -lZydis
}

# trees: the files of the packages good, bad, bad-debug and doc.
trees() {
  mkdir -p {good,bad}/usr/lib {good,doc}/usr/share
  echo 'static int lean (int x) { return x + 1; } void *kept = lean;' >bad.c
  $CC -O0 -shared -fPIC -s bad.c -o good/usr/lib/libgood.so
  assemble member.o <<<'expect ok, member; ret; end'
  ar rc good/usr/lib/libgood.a member.o
  echo manual | gzip | tee doc/usr/share/page.gz >good/usr/share/page.gz
  ln -s /bin/sh doc/usr/share/link

  local id
  $CC -O2 -g -shared -fPIC -Wl,--build-id bad.c -o bad.so
  id=$(readelf -n bad.so | awk '/Build ID/ { print $3 }')
  mkdir -p "bad-debug/usr/lib/debug/.build-id/${id:0:2}"
  objcopy --only-keep-debug bad.so "bad-debug/usr/lib/debug/.build-id/${id:0:2}/${id:2}.debug"
  objcopy --strip-all bad.so bad/usr/lib/libbad.so
}

# deb TREE OUTPUT
deb() {
  echo 2.0 >debian-binary
  tar -czf control.tar.gz debian-binary
  tar -czf data.tar.gz -C "$1" .
  ar rcS "$2" debian-binary control.tar.gz data.tar.gz
}

# rpm_of TREE NAME: make rpms/NAME-1-1.ARCH.rpm.
rpm_of() {
  printf '%s\n' "Name: $2" {Version,Release,Summary,License}': 1' %description \
    %install "cp -a '$PWD/$1/usr' %{buildroot}" %files /usr >"$2.spec"
  rpmbuild --quiet -bb "$2.spec" -D "_topdir $PWD/rpmbuild" -D "_rpmdir $PWD/rpms" \
    -D '_rpmfilename %%{NAME}-1-1.%%{ARCH}.rpm' -D '__os_install_post %nil' \
    -D 'debug_package %nil' -D '_build_id_links none' -D "_tmppath $PWD/rpmbuild"
}

# without_sections FILE COPY: as sstrip leaves a file.
without_sections() {
  local offset=40 counts=60 word=8
  if [[ $(od -An -tu1 -j4 -N1 "$1") == *1 ]]; then offset=32 counts=48 word=4; fi
  head -c "$(($(od -An -tu$word -j$offset -N$word "$1")))" "$1" >"$2"
  dd if=/dev/zero of="$2" bs=1 seek=$offset count=$word conv=notrunc status=none
  dd if=/dev/zero of="$2" bs=1 seek=$counts count=4 conv=notrunc status=none
}

# padding SIZE: the zeros that take SIZE bytes to a multiple of four.
padding() { head -c $((-$1 & 3)) /dev/zero; }

# cpio_of [FILE...]: an archive in cpio's "newc" format.
# shellcheck disable=SC2120 # The scenarios pass files.
cpio_of() {
  local name size
  for name in "$@" 'TRAILER!!!'; do
    size=0
    [[ ! -f $name ]] || size=$(wc -c <"$name")
    printf 070701
    printf %08x 1 $((0100644)) 0 0 1 0 "$size" 0 0 0 0 $((${#name} + 1)) 0
    printf '%s\0' "$name"
    padding $((110 + ${#name} + 1))
    [[ ! -f $name ]] || cat "$name"
    padding "$size"
  done
}

# big_endian SIZE NUMBER...
big_endian() { printf %b "$(printf "%0$((2 * $1))x" "${@:2}" | sed 's/../\\x&/g')"; }

# numbered_rpm FILE [PACKER]: what the checker reads of an RPM in format 6.  It
# has a folder, a text, a symbolic link, and FILE under two names.
numbered_rpm() {
  local size
  size=$(wc -c <"$1")
  big_endian 4 0xedabeedb 0x04000000 && head -c 88 /dev/zero
  big_endian 4 0x8eade801 0 0 3 0 0
  # Each tag with its type, offset and count.
  big_endian 4 0x8eade801 0 8 179 1030 3 120 5 1037 4 40 5 1095 4 60 5 \
    1096 4 80 5 1116 4 100 5 1117 8 130 5 1118 8 163 2 5008 5 0 5
  big_endian 8 4096 5 4 "$size" "$size"
  big_endian 4 0 0 0 0 0 1 1 1 1 1 1 2 3 4 4 0 1 1 1 1
  big_endian 2 040755 0100644 0120777 0100755 0100755
  printf '%s\0' lib text link first.so second.so /usr/ /usr/lib/
  {
    printf '07070X%08x\0\0' 0 1 && printf 'text\n\0\0\0'
    printf '07070X%08x\0\0' 2 && printf text
    printf '07070X%08x\0\0' 3 4 && cat "$1" && padding "$size"
    cpio_of
  } | ${2:-cat}
}

# shellcheck shell=bash
# Each way of wrapping a binary is opened, or else named.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/lib/scenario.sh"
. "$HERE/tools/common.sh"
need_x86_64
need ar tar gzip zip zstd

assemble good.o <<<'expect ok, good; ret; end'
assemble bad.o <<<'expect no-frame, bad; inc %eax; ret; end'
seq 40000 >filler

# beside FILE: make a folder with FILE and a clean object.
beside() {
  rm -rf folder
  mkdir folder
  cp good.o "$1" folder
}

# finds FILE PLACE: the violation in FILE is found in a folder, at PLACE.
finds() {
  beside "$1" && exits 1 "$CHECKER" --list folder &&
    has stdout "^folder/$1$2: bad: violation" && test ! -s stderr
}

cp bad.o é.so
LC_ALL=C.UTF-8 zip -q a-1-py3.whl filler é.so
check "a wheel" finds a-1-py3.whl :é.so
tar -c filler bad.o | zstd -q >pkg-a-1.tar.zst
zip -q0 a-1.conda pkg-a-1.tar.zst
check "a conda package" finds a-1.conda :pkg-a-1.tar.zst/bad.o
zip -q inner.jar filler bad.o
zip -q outer.war inner.jar
check "a zip file of any name, in another" finds outer.war :inner.jar/bad.o
{ echo '#!/usr/bin/python3' && cat inner.jar; } >tool
check "a zip file after a script" finds tool :bad.o
LC_ALL=C.UTF-8 tar --format=pax -cf pax.tar é.so
check "a name in UTF-8" finds pax.tar :é.so
head -c 50000 a-1-py3.whl >cut.whl
check "a cut wheel is an error" refuses 'cut.whl: truncated' cut.whl

# Its size is not known beforehand, so the window stays that large.
tar -c bad.o | zstd -q --long=31 --single-thread --zstd=lhlog=10 >long.tar.zst
check "zstd with a long window" finds long.tar.zst :bad.o
tar -cf around.tar long.tar.zst
check "also inside a package" finds around.tar :long.tar.zst/bad.o
head -c -9 long.tar.zst >cut.tar.zst
check "cut, it is an error" refuses 'cut.tar.zst: truncated .* ends too early' cut.tar.zst

if llvm_ar=$(installed llvm-ar llvm-ar-19); then
  cp bad.o 'a long name, with blanks.o'
  for format in bsd darwin; do
    $llvm_ar --format=$format rcs $format.a good.o 'a long name, with blanks.o'
    check "an archive in $format format" finds $format.a '[(]a long name, with blanks.o[)]'
  done
  check "whose table is no member" prints '2 0' total '"\(.files) \(.skipped)"' bsd.a
fi

cpio_of good.o >initrd
cpio_of bad.o | gzip >>initrd
check "both halves of an initramfs" finds initrd :bad.o

numbered_rpm bad.o >six.rpm
check "an RPM whose payload has only numbers" finds six.rpm :usr/lib/second.so
check "with each file once" prints '1 1' total '"\(.files) \(.skipped)"' six.rpm
numbered_rpm bad.o 'zstd -q' >packed.rpm
check "compressed" finds packed.rpm :usr/lib/second.so
head -c -200 six.rpm >cut.rpm
check "cut" refuses 'cut.rpm: truncated' cut.rpm

# forged OFFSET MAGIC: a file with no more than the mark of its kind.
forged() { head -c "$1" /dev/zero && printf %b "$2" && head -c 100 /dev/zero; }

# names FILE REGEX: FILE is named, in a folder and in a package, and only
# --strict fails for it.
names() {
  beside "$1" && tar -cf folder.tar folder &&
    exits 0 "$CHECKER" folder && has stderr "folder/$1.* not opened: .*$2" &&
    exits 0 "$CHECKER" folder.tar && has stderr ":folder/$1.* not opened: .*$2" &&
    exits 2 "$CHECKER" --strict folder
}

forged 0 hsqs >app.snap
check "a file system is named" names app.snap squashfs
gzip <app.snap >app.gz
check "also if it is compressed" names app.gz squashfs
{ printf '#!/bin/sh\nexit\n' && tar -cz bad.o; } >install.run
check "so is a script that unpacks itself" names install.run 'binary payload'
zip -qP secret locked.zip bad.o
check "an encrypted file" names locked.zip Passphrase
gzip <bad.o | head -c 100 >cut.ko.gz
check "and one that cannot be decompressed" names cut.ko.gz truncated
printf 'MZ is text.\n' | tee plain | gzip >plain.gz
beside plain.gz
cp plain folder
exits 0 "$CHECKER" --strict folder
check "text is not" test ! -s stderr

forged 514 HdrS >vmlinuz-x86
forged 56 ARMd | gzip >vmlinuz-arm64
for kernel in vmlinuz-*; do
  beside "$kernel"
  check "$kernel does not pass" refuses "$kernel: no function .* boot image" folder
  tar -cf linux.tar folder
  check "nor its package" refuses "linux.tar:folder/$kernel: no function" linux.tar
  exits 0 "$CHECKER" --write-allow=known folder
  check "unless a list allows it" exits 0 "$CHECKER" --allow=known folder linux.tar
done

# either_way STATUS OPTION A B: both orders give STATUS, and the same output.
either_way() {
  exits "$1" "$CHECKER" "$2" "$3" "$4" && cat stdout stderr >first &&
    exits "$1" "$CHECKER" "$2" "$4" "$3" && cat stdout stderr | diff first -
}
beside a-1-py3.whl
cp filler folder
check "order: a named package is opened" either_way 1 --no-packages folder folder/a-1-py3.whl
check "order: a named file must be checked" either_way 2 --list folder folder/filler
mkdir one two
cp bad.o one/first.o
ln one/first.o two/second.o
echo 'bad file=first.o' >list
check "order: a file with two names" either_way 0 --allow=list one two
ln -s ../good.o two/link
check "order: a link to a file that is checked" either_way 1 --list two good.o

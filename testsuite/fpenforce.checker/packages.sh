# shellcheck shell=bash
# A verdict for each .deb, .rpm or tar file, with names from debug packages.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/lib/scenario.sh"
. "$HERE/tools/common.sh"
need_x86_64
need ar tar gzip objcopy readelf

mkdir scratch
export TMPDIR=$PWD/scratch
trees

# The verdict on each package, and the functions that fail.
table() {
  { "$CHECKER" --json "$@" 2>stderr || true; } |
    jq -r 'select(.type == "package") | "\(.package):\(.verdict)"' | xargs
}

mkdir debs
deb good debs/good_1_amd64.deb
deb bad debs/bad_1_amd64.deb
deb doc debs/doc_1_all.deb
check "alone, a stripped package has no names" has <(found debs/bad_1_amd64.deb) '^0x'
deb bad-debug debs/bad-dbgsym_1_amd64.deb
check "with its debug package beside it, it has" prints lean found debs/bad_1_amd64.deb
mkdir split
cp debs/bad_1_amd64.deb split
deb good split/bad-dbg_1_amd64.deb
deb bad-debug split/source-dbg_1_amd64.deb
check "also from its source's, where its own lacks the file" prints lean found split/bad_1_amd64.deb
check "a folder has a verdict for each" \
  prints 'debs/bad_1_amd64.deb:fail debs/doc_1_all.deb:no-code debs/good_1_amd64.deb:pass' table debs
check "and a total" prints '3 1 1' total '"\(.packages) \(.failing_packages) \(.failing)"' debs
check "one that fails exits 1" exits 1 "$CHECKER" debs
check "the text has a row for it" has stdout '^  fail( +[0-9]+){4} +1 +0  debs/bad_1_amd64.deb$'
check "a total" has stdout ' 1 +0  total$'
check "and a count" has stdout '^3 packages: 1 pass, 1 fail, 1 no-code[.]$'
check "a function is placed in its package, with its source" \
  has stdout ' lean  in debs/bad_1_amd64.deb:usr/lib/libbad.so [[]bad.c: compiled without'
json debs >parallel
json --jobs=1 debs >serial
check "JSON has the package and the path apart" prints 'debs/bad_1_amd64.deb usr/lib/libbad.so' \
  jq -r 'select(.function == "lean") | "\(.package) \(.file)"' parallel
check "the order does not depend on the jobs" cmp parallel serial
check "a clean package exits 0" exits 0 "$CHECKER" --strict debs/good_1_amd64.deb
check "a library in it is read" has <(verdicts debs/good_1_amd64.deb) '^member ok$'
check "one without code is nothing to check" refuses 'found no ELF' debs/doc_1_all.deb
check "--no-packages skips those in a folder" refuses 'found no ELF' --no-packages debs

# Reading the folder for each package would take quadratic time.
$CC -shared -fPIC -xc - -o tell.so <<<'#include <dirent.h>
  #include <fcntl.h>
  #include <stdio.h>
  DIR *opendir (const char *path) {
    fprintf (stderr, "listing %s\n", path);
    return fdopendir (open (path, O_RDONLY));
  }'
exits 1 env LD_PRELOAD="$PWD/tell.so" "$CHECKER" debs
check "debug packages are sought once in a folder" prints 1 grep -c '^listing debs' stderr

exits 0 "$CHECKER" --write-allow=known debs
check "a list is written from packages" has known '^lean file=libbad.so cause=no-frame$'
check "and passes them" exits 0 "$CHECKER" --allow=known debs
check "with each line used" lacks stdout 'matched nothing'
echo '* file=bad_*.deb' >by-package
check "a line may name the package" exits 0 "$CHECKER" --allow=by-package debs

for packer in cat:tar gzip:tar.gz xz:tar.xz zstd:tar.zst bzip2:tbz2; do
  installed "${packer%:*}" >/dev/null || continue
  tar -c -C bad . | ${packer%:*} >"bad-1.${packer#*:}"
  check ".${packer#*:}" prints "bad-1.${packer#*:}:fail" table "bad-1.${packer#*:}"
done
tar -cf bad-1-debug.tar -C bad-debug .
check "a tar file has a debug package too" prints lean found bad-1.tar.gz
tar -cf whole.tar -C bad . -C ../bad-debug .
check "or debug files of its own" prints lean found whole.tar
gzip <bad/usr/lib/libbad.so >module.ko.gz
check "a compressed binary is read" prints module.ko.gz:fail table module.ko.gz

if installed rpmbuild >/dev/null; then
  rpm_of bad bad
  rpm_of bad-debug bad-debuginfo
  check "an .rpm, with its debuginfo" prints lean found rpms/bad-1-1.*.rpm
  check "which has no row" prints 1 total .packages rpms
  head -c 200 rpms/bad-1-1.*.rpm >cut-rpm
  check "a cut .rpm" exits 2 "$CHECKER" cut-rpm
fi

mkdir -p cage/inside
tar -cPf cage/escape.tar --transform "s,.*,../escaped," bad/usr/lib/libbad.so
tar -rPf cage/escape.tar --transform "s,.*,$PWD/cage/absolute," bad/usr/lib/libbad.so
check "paths that lead out are only names" exits 1 env -C cage/inside "$CHECKER" ../escape.tar
check "and nothing is made there" prints 'cage/escape.tar cage/inside' echo cage/*

cp bad-1.tar nest-1.tar
for depth in 2 3 4 5; do tar -cf nest-$depth.tar nest-$((depth - 1)).tar; done
check "packages are read 4 deep" exits 1 "$CHECKER" --list nest-4.tar
check "under the paths of all" has stdout '^nest-4.tar:nest-3.tar/nest-2.tar/nest-1.tar/usr/lib/'
check "and no deeper" refuses 'nested more than 4 deep' nest-5.tar
check "or not at all, on request" refuses 'found no ELF' --no-packages nest-2.tar

truncate -s 5G zeros
tar -cSzf bomb.tar.gz zeros
rm zeros
check "size has a limit" refuses 'bomb.tar.gz: .* limit of 4096 MiB' bomb.tar.gz
tar -cf tests.tar bomb.tar.gz bad
check "one inside a package is named" refuses 'tests.tar:bomb.tar.gz: .* limit' tests.tar
check "and what follows it is judged" has stdout ' 1 violation,'
{ cat bad/usr/lib/libbad.so && head -c 2M /dev/zero; } | gzip >padded.gz
check "also where none is declared" refuses 'limit of 1 MiB' --unpack-limit=1 padded.gz
check "which can be raised" exits 1 "$CHECKER" --unpack-limit=3 padded.gz

mkdir damaged
cp debs/good_1_amd64.deb damaged
head -c -300 debs/bad_1_amd64.deb >damaged/cut.deb
head -c 72 debs/bad_1_amd64.deb >damaged/empty.deb
echo 'Not found' >damaged/page.rpm
echo text | gzip | head -c 15 >damaged/manual.1.gz
check "damaged packages are errors, and the rest are judged" prints \
  'damaged/cut.deb:error damaged/empty.deb:error damaged/good_1_amd64.deb:pass damaged/page.rpm:error' \
  table damaged
check "each is named" has stderr '^fpenforce-check: damaged/cut.deb: .*truncated'
check "and the status is 2" exits 2 "$CHECKER" damaged
check "no temporary file is left" rmdir scratch
check "a missing TMPDIR is named" refuses 'set TMPDIR' debs/good_1_amd64.deb

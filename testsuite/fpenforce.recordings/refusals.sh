# shellcheck shell=bash
# A recording that cannot be read, or written, gets one line that says why.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/lib/scenario.sh"
. "$HERE/tools/common.sh"
. "$HERE/tools/forge.sh"
build_copy

good() {
  started
  sample 3 10,10 in_inner in_main
}
good | ./forge >good.data
check "the starting point is sound" exits 0 "$CHECKER" --perf=good.data

check "a missing file" refuses 'none.data: No such file' --perf=none.data
check "an empty pipe" refuses 'standard input: .*it is empty' --perf=- </dev/null
check "something without an end" refuses 'not a perf.data' --perf=/dev/zero
mkdir folder
check "another folder" refuses 'folder/data: No such file' --perf=folder
head -c -8 good.data >short.data
check "a pipe that broke" refuses 'truncated' --perf=short.data
started | ./forge >idle.data
check "no samples" refuses 'has no samples' --perf=idle.data
TMPDIR=$PWD/none check "no room for a copy of a pipe" \
  refuses 'cannot keep a temporary file in .*/none: .*set TMPDIR' --perf=<(cat good.data)

{ good && echo pack 20 1000; } | ./forge >packed.data
check "compressed records count" prints 1001 total .user_samples --perf=packed.data
{ good && echo pack 28 1000; } | ./forge >wide.data
check "the limit on memory for unpacking" refuses 'limit of 128 MiB' --perf=wide.data
{ good && echo "68 0$(printf ' 0%.0s' {1..8000})" && echo pack 20 4000; } | ./forge >bomb.data
check "the limit on what is unpacked" refuses 'limit of 64 MiB plus 4096 times' --perf=bomb.data
{ good && echo 81 0 1 2 3; } | ./forge >noise.data
check "what is not zstd's" refuses 'cannot be unpacked' --perf=noise.data

# leaves_nothing REGEX COMMAND...: it fails so, and the output is as it was.
leaves_nothing() {
  exits 2 "${@:2}" && has stderr "$1" && prints old cat out/data &&
    prints data ls -A out
}
mkdir out
echo old >out/data
{ good && for _ in {1..100}; do sample 3 10,10 in_inner; done; } | ./forge >long.data
check "a copy that runs out of room" leaves_nothing 'out/data: cannot be written' \
  bash -c 'ulimit -f 4; ./copy long.data out/data'
check "a folder in the way is kept" leaves_nothing 'is a folder, and not a recording' \
  ./copy good.data out
ln good.data same.data
check "the input is no output" leaves_nothing 'is the input too' ./copy good.data same.data
check "a full device" leaves_nothing 'No space left' ./copy good.data /dev/full

{ started && echo "9 2 1 1 10,10 3 1 8184 $USER_PART$(printf ' 1%.0s' {1..8183})"; } | ./forge >full.data
./copy full.data out.data 2
check "a record with no room for more is kept" cmp full.data out.data

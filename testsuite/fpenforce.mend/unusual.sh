# shellcheck shell=bash
# Recordings as users have them: packed, of several events, or of code that is
# in no file.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$HERE/tools/named.sh"

build_named plain
stock plain.data ./plain
"$MEND" -i plain.data -o expected.data
for packer in gzip xz zstd; do
  command -v $packer >/dev/null || { unsupported "$packer is not installed" && continue; }
  $packer <plain.data >packed
  check "a recording packed by $packer is read" is_used plain packed
  check "and its copy is the same" cmp used.data expected.data
done
gzip <plain.data >packed
check "so it is from a pipe" prints plain judged <(cat packed)
head -c 500 packed >short.gz
check "a damaged one is refused" exits 2 "$MEND" -i short.gz -o no.data
check "with the cause" has stderr 'short.gz: cannot be unpacked: .*truncated'
gzip <plain >plain.gz
check "so is another kind of file" exits 2 "$MEND" -i plain.gz -o no.data
check "as what it is not" has stderr 'not a perf.data file'

# perf report forms a group, or stops, at the record that ends the features.
stock two.data -e minor-faults:u ./plain
"$MEND" -i two.data -o - >piped.data
check "-o - ends the features" exits 0 perf report -i - --stdio --group <piped.data
check "so that perf can group the events" has stdout 'anon group|events .page-faults:u, '

$GCC -O2 "${DISTRO[@]}" -fno-toplevel-reorder "$HERE/inputs/unnamed.c" -o unnamed
stock moved.data ./unnamed
check "code moved as for huge pages is named" \
  is_left_out 'unnamed: had other memory mapped over its code' moved.data
stock memfd.data --buildid-mmap ./unnamed plain
check "so is a memfd" is_left_out 'memfd:payload.*: was run from a memfd' memfd.data
check "a copy that is named stands in for it" prints plain judged memfd.data plain
check "record reads a memfd" exits 0 "$MEND" record "${CACHING[@]}" ./unnamed plain
check "and mends its samples" has_caller plain perf.data

perf record -q -N --no-bpf-event -e page-faults:k -e page-faults:u -c 1 -o two.data ./plain ||
  skip "perf is not allowed to sample the kernel"
check "an event without user samples is passed over" prints plain judged two.data
check "and named" has notes 'may choose page-faults:k'
perf record -g -q -N --no-bpf-event -e page-faults:k -e page-faults:u -c 1 -o two.data ./plain
check "even if it has call chains" prints plain judged two.data

# shellcheck shell=bash
# The vDSO is read like any other binary.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$HERE/tools/named.sh"
need perl

# stacks_by_checker FILTER RECORDING
stacks_by_checker() {
  judge --allow-empty --perf="$2" | jq -r "select(.stacks).stacks | $1"
}
is_read() { exits 0 "$MEND" -i "$1" -o read.data && lacks stderr 'vdso.*left alone$'; }
is_unread() {
  exits 0 "$MEND" -i "$1" -o unread.data && has stderr "vdso.*nor known to be this kernel's"
}

$GCC -O2 "${DISTRO[@]}" "$HERE/inputs/calls-vdso.c" -o wide
stock - ./wide >piped.data
check "that of this kernel needs no build ID" is_read piped.data
OLD=$(uname -r) perl -pe 's/\Q$ENV{OLD}/9 x length $&/ge' piped.data >foreign.data
check "but does not stand in for another kernel's" is_unread foreign.data
check "whose stacks are not judged" \
  test "$(stacks_by_checker .unknown.samples foreign.data)" \
  -gt "$(stacks_by_checker .unknown.samples piped.data)"

# Another ID makes it the vDSO of another kernel.
perf record -g "${CACHING[@]}" -o cached.data ./wide
id=$(perf buildid-list -i cached.data | awk '$2 == "[vdso]" { print $1 }')
cp .debug/*vdso*/"$id"/vdso vdso
OLD=$id perl -0777 -i -pe '$id = pack "H*", $ENV{OLD}; s/\Q$id/"\x11" x 20/ge' cached.data vdso
check "nor for one with another build ID" is_unread cached.data
install -D vdso ".debug/.build-id/11/$(printf '11%.0s' {1..19})/vdso"
check "that is read from perf's cache" is_read cached.data

{ $GCC -m32 -O2 "${DISTRO[@]}" "$HERE/inputs/calls-vdso.c" -o narrow && ./narrow; } ||
  skip "i386 programs cannot be built or run"
kernel=(-q -N --no-bpf-event -e page-faults -c 1)
perf record -q -N --no-bpf-event -e page-faults:k -o trial.data true ||
  skip "perf is not allowed to sample the kernel"
perf record -g "${kernel[@]}" -o stock.data ./narrow
check "a system call of i386 is known to lose callers" \
  has <(stacks_by_checker '.cut_by_function + .gapped_by_function | .[].function' stock.data) \
  '^__kernel_vsyscall$'
check "record runs" exits 0 "$MEND" record "${kernel[@]}" ./narrow
check "and has those callers" has <(stacks perf.data) ' < [_a-z]*uname < asks_name < main$'

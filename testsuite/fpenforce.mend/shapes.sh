# shellcheck shell=bash
# Each shape of call, in each kind of build, by proof and by stack words.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$HERE/tools/common.sh"

# What a stock recording tells as well.
provable=(
  'direct_leaf < direct_caller < main'
  'direct_leaf < recursive_caller < recursive_caller < recursive_caller < main'
  'direct_leaf < main'
  'tail_leaf < tail_caller < main'
  'twice_leaf < twice_caller < main'
  'ifunc_leaf < ifunc_caller < main'
  'library_leaf < plt_caller < main'
  'library_leaf < library_caller < main'
  'deep_leaf < frameless_relay < deep_caller < main'
  'cold_leaf < cold_caller.cold < main'
  'split_leaf.cold < split_caller < main'
  'left_leaf < left_caller < dispatch < main'
  'right_leaf < right_caller < dispatch < main'
  'thread_leaf < thread_caller < run_thread'
  'child_leaf < child_caller < main'
  'framed < framed_caller < main'
)
marked=(
  'pointer_leaf < ? < main'
  'opened_leaf < ? < open_library < main'
  'shared_leaf < ? < dispatch < main'
  'rival_leaf < ? < dispatch < main'
  'thin_leaf < ? < dispatch < main'
  'hidden_leaf < ? < main'
)
exact=(
  'pointer_leaf < pointer_caller < main'
  'opened_leaf < opened_caller < open_library < main'
  'shared_leaf < one_caller < dispatch < main'
  'shared_leaf < other_caller < dispatch < main'
  'rival_leaf < open_rival < dispatch < main'
  'rival_leaf < secret_rival < dispatch < main'
  'thin_leaf < seen_caller < dispatch < main'
  'thin_leaf < unseen_caller < dispatch < main'
  'hidden_leaf < hidden_caller < main'
  'hidden_leaf < frameless_middle < hidden_caller < main'
)

# leaves_are FILE STACK...: these are the stacks of the leaves, and no others.
leaves_are() {
  printf '%s\n' "${@:2}" | sed 's/?/[unknown]/' | sort >wanted &&
    grep -E '^[a-z]+_leaf|^framed ' "$1" | sed 's/\(run_thread\).*/\1/' |
    sort -u | diff wanted -
}

# try NAME FLAG...
try() {
  local name=$1
  build_shapes "${@:2}"
  cp shapes named
  [[ $name != *stripped* ]] || strip shapes
  stock stock.data ./shapes
  check "$name: record runs" \
    exits 0 "$MEND" record "${FAULTS[@]}" -o exact.data ./shapes
  check "$name: a stock recording is mended" \
    exits 0 "$MEND" -i stock.data -o mended.data
  cp named shapes

  stacks stock.data >stock.txt
  check "$name: perf alone loses the caller" shows stock.txt 'tail_leaf < main'
  stacks mended.data >mended.txt
  check "$name: each caller is proved or marked" \
    leaves_are mended.txt "${provable[@]}" "${marked[@]}"
  stacks exact.data >exact.txt
  check "$name: with stack words each is exact" \
    leaves_are exact.txt "${provable[@]}" "${exact[@]}"
  check "$name: nothing else changes" only_gains_frames stock.data mended.data

  check "$name: a signal handler gets no false caller" shows mended.txt 'handler < ?'
  check "$name: stack words show what the signal interrupted" \
    has exact.txt '^handler < [^ ]+ < interrupted < main$'
  for kind in mended exact; do
    check "$name, $kind: glibc's assembly gets its caller" \
      has $kind.txt '^[^ ]+ < memset_caller < main$'
    [[ $name == *"no PLT"* ]] || check "$name, $kind: so does a PLT stub" \
      has $kind.txt '^[^ ]+ < stub_caller < main$'
  done
}

try PIE -fPIE -pie
check "what the code tells is counted as proof" \
  test "$(counted 'mended by proof')" -ge 14
check "the marks are counted" test "$(counted marked)" -ge 70
check "each lies in a mapping, so that pprof's converter keeps it" \
  prints '([unknown-caller])' sort -u \
  <(perf script -i mended.data -F ip,dso --no-inline | sed -nE 's/^\s+bad .*\(/(/p')

try stripped
link_flags=-no-pie try "fixed address" -fno-pie
try "no PLT" -fno-plt
link_flags=-Wl,-z,ibtplt,-z,now try "branch tracking" -fcf-protection

# Its arguments are on the stack, which would give each leaf a frame.
read -ra i386 <<<"$M32_FLAGS -momit-leaf-frame-pointer"
if ! $GCC "${i386[@]}" -x c - -o trial <<<'int main () {}' || ! ./trial; then
  skip "i386 programs cannot be built and run here"
fi
try i386 "${i386[@]}" -fPIE -pie
try "i386, stripped" "${i386[@]}"
link_flags=-no-pie try "i386, fixed address" "${i386[@]}" -fno-pie

# shellcheck shell=bash
# Each form of recording, and what must stay as it is.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$HERE/tools/common.sh"

build_shapes -g0
right='direct_leaf < direct_caller < main'

# is_mended FILE
is_mended() { stacks "$1" >stacks.txt && shows stacks.txt "$right"; }

# try NAME OPTION...
try() {
  rm -rf stock.data* mended.data* again.data* exact.data*
  if ! stock stock.data "${@:2}" ./shapes; then
    unsupported "this perf cannot record with $1"
    return
  fi
  check "$1: is mended" exits 0 "$MEND" -i stock.data -o mended.data
  check "$1: perf shows the caller" is_mended mended.data
  check "$1: nothing else changes" only_gains_frames stock.data mended.data
  "$MEND" -i mended.data -o again.data
  check "$1: mending twice changes no more" \
    prints 0 insertions mended.data again.data

  check "$1: record runs" \
    exits 0 "$MEND" record "${FAULTS[@]}" "${@:2}" -o exact.data -- ./shapes
  stacks exact.data >exact.txt
  check "$1: its callers are exact" shows exact.txt 'shared_leaf < one_caller'
}

try "compression" -z
try "a thread for each processor" --threads
try "two events" -e minor-faults:u -d --sample-cpu
try "build IDs in the mappings" --buildid-mmap
try "registers" --user-regs=sp,bp
check "registers that were asked for are kept" \
  has <(perf script -i exact.data -F uregs) 'BP:0x.* SP:0x'
try "no other option"
check "a second run writes the same bytes" cmp mended.data again.data

cp stock.data copy.data
"$MEND" -i stock.data -o mended.data 2>stderr
check "the input is not touched" cmp stock.data copy.data
check "the summary counts every sample" \
  has stderr ": $(stacks stock.data | wc -l) samples\$"
check "perf report reads the copy" \
  exits 0 perf report -i mended.data --stdio --no-children -g folded,0,caller
check "and charges the caller" has stdout ';main;direct_caller;direct_leaf$'
check "the checker reads it" exits 1 "$CHECKER" --perf=mended.data

stock - ./shapes >piped.data
check "a pipe goes in" exits 0 "$MEND" -i - -o mended.data < <(cat piped.data)
check "and is mended" only_gains_frames piped.data mended.data
for input in piped.data stock.data; do
  "$MEND" -i $input -o - | stacks - >stacks.txt
  check "$input comes out as a pipe" shows stacks.txt "$right"
done
"$MEND" record "${FAULTS[@]}" -o - ./shapes | stacks - >stacks.txt
check "so does what record makes" shows stacks.txt 'shared_leaf < one_caller'

kernel=(-q -N --no-bpf-event -e page-faults:k -c 1)
perf record -g "${kernel[@]}" -o stock.data ./shapes ||
  skip "perf is not allowed to sample the kernel"
in_kernel='^[^ ]*uname < kernel_caller < main$'
stacks stock.data >stacks.txt
check "perf alone loses the caller of a system call" \
  has stacks.txt '^[^ ]*uname < main$'
"$MEND" record "${kernel[@]}" -o exact.data ./shapes
check "record has it" has <(stacks exact.data) "$in_kernel"
"$MEND" -i stock.data -o mended.data
check "a kernel sample is mended" has <(stacks mended.data) "$in_kernel"
check "the kernel's part stays" only_gains_frames stock.data mended.data

if ! perf record --call-graph fp,defer "${kernel[@]}" -o stock.data ./shapes ||
  ! has <(perf evlist -v -i stock.data) 'defer_callchain: 1'; then
  skip "this perf or this kernel cannot defer call chains"
fi
"$MEND" -i stock.data -o mended.data
check "a deferred chain is mended" has <(stacks mended.data) "$in_kernel"
"$MEND" -i mended.data -o again.data
check "only once" cmp mended.data again.data
"$MEND" record --call-graph fp,defer "${kernel[@]}" -o exact.data ./shapes
check "record takes the option too" has <(stacks exact.data) "$in_kernel"

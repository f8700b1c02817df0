# shellcheck shell=bash
# record has perf compress the stack words, and that leaves no trace.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$HERE/tools/named.sh"

build_named plain
record() { "$MEND" record "${FAULTS[@]}" "$@"; }
is_compressed() { perf report -i "$1" --header --stats | grep -E 'compressed :|COMPRESSED2? events' >/dev/null; }

record -o usual.data ./plain
check "the mended file is not compressed" exits 1 is_compressed usual.data
record -o - ./plain >pipe.data
check "nor is a pipe" exits 1 is_compressed - <pipe.data
record -z -o packed.data ./plain
check "unless the user says -z" is_compressed packed.data

$CC -shared -fPIC "$HERE/inputs/interrupt-at-draft.c" -o interrupt.so
# raw ARGUMENT...: the name of what perf writes.
raw() {
  LD_PRELOAD=$PWD/interrupt.so exits 130 record "$@" &&
    sed -n 's/^fpenforce-mend: \(.*\): kept as perf wrote it.*/\1/p' stderr
}
words() { perf evlist -v -i "$(raw "$@" true)" | grep -oPm 1 'sample_stack_user: \K\d+'; }

check "large buffers take 32 KB of each stack" prints 32768 words -m 4M
check "perf's usual ones take as much as for DWARF" prints 8192 words --per-thread
check "a size in pages counts too" prints 16384 words --mmap-pages 256
check "tiny ones still take some" prints 2048 words -m2

at_rate() (FAULTS=(-q -N --no-bpf-event -e cpu-clock:u) && words -m 4M "$@")
check "a low rate takes all 32 KB" prints 32768 at_rate -F 10
check "the highest takes as much as for DWARF" prints 8192 at_rate --freq=max

$GCC -O2 "${DISTRO[@]}" "$HERE/inputs/many-faults.c" -o many
check "samples that shrink to almost nothing are not refused" \
  exits 0 record --stack-size=65528 -o alike.data ./many

record -m 16M -o calm.data true 2>stderr
check "no loss is told where there is none" lacks stderr 'fell behind'
# shellcheck disable=SC2016 # For the workload's shell.
record -o lossy.data sh -c 'kill -STOP $PPID; ./many; kill -CONT $PPID; ./many' 2>stderr
check "samples that perf lost are counted" has stderr 'fell behind, and lost [1-9][0-9]{4,} samples'

# Without -N, perf keeps what another machine needs to read the recording.
"$MEND" record -q --no-bpf-event -e page-faults -c 1 -o cached.data ./plain
check "the program is in perf's cache" cmp plain ".debug$PWD"/plain/*/elf
perf script -i cached.data -G -F ip,dso | grep kernel >/dev/null || skip "the kernel cannot be sampled"
check "and so are the kernel's symbols" test -s .debug/\[kernel.kallsyms\]/*/kallsyms

# shellcheck shell=bash
# Whatever was recorded survives, and is named.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$HERE/tools/named.sh"

build_named plain
$GCC -O2 "${DISTRO[@]}" "$HERE/inputs/many-faults.c" -o many
record() { "$MEND" record "${FAULTS[@]}" "$@"; }
count_samples() { perf script -i "$1" -G -F tid | wc -l; }
# kept: the recording that ./stderr names.
kept() { sed -n 's/^fpenforce-mend: \(.*\): kept as perf wrote it.*/\1/p' stderr; }

stock stock.data ./plain
echo precious >notes.txt
check "-o takes the name of another file" exits 0 "$MEND" -i stock.data -o notes.txt
check "which is kept as FILE.old" prints precious cat notes.txt.old
cp stock.data out.old
echo precious >out
check "FILE.old is not replaced if it is the input" exits 2 "$MEND" -i out.old -o out
check "so both stay" eval 'cmp stock.data out.old && prints precious cat out'
mkdir folder
touch folder/precious
check "a folder in the way is refused" exits 2 "$MEND" -i stock.data -o folder
check "by record too, before the workload runs" exits 2 record -o folder touch ran
check "and is unharmed" test -e folder/precious -a ! -e ran

record --max-size=100K -o limited.data ./many 2>stderr || true
check "what --max-size lets through is mended" has stderr 'limited.data: [0-9]+ samples'
record --switch-output=1M -o switched ./many 2>stderr
check "--switch-output is said to count the stack words" has stderr 'limit on size counts the stack'
check "and its later files are mended too" test "$(grep -cE 'switched\.[0-9]+: [1-9]' stderr)" -gt 1
rm switched.*

# A Ctrl-C that comes as the mended file is begun.
$CC -shared -fPIC "$HERE/inputs/interrupt-at-draft.c" -o interrupt.so
LD_PRELOAD=$PWD/interrupt.so check "an interruption of the mending ends record" \
  exits 130 record -o stopped.data ./plain
check "the raw recording is named" test -f "$(kept)"
"$MEND" -i "$(kept)" -o later.data
check "and can be mended later" has_caller plain later.data

# perf writes one processor's samples after another's.  On one processor, a
# recording that stops early has the first ones.
taskset -pc "$(awk '{ print $39 }' /proc/self/stat)" $$ >/dev/null

# shellcheck disable=SC2016 # For the workload's shell.
check "record ends as a perf that is killed" \
  exits 137 record -o killed.data sh -c './plain
    until find killed.data.raw-* -size +200k | grep -q .; do :; done; kill -KILL $PPID'
check "and says that it did not finish" has stderr 'perf did not finish killed.data'
check "what perf wrote is mended" has_caller plain killed.data

# raw_size ARGUMENT...: the bytes of a sample, before it is mended.
raw_size() {
  LD_PRELOAD=$PWD/interrupt.so exits 130 record "$@" ./plain &&
    echo $(($(stat -c %s "$(kept)") / $(count_samples "$(kept)")))
}
perf record "${FAULTS[@]}" --call-graph dwarf -o dwarf.data ./plain
by_dwarf=$(($(stat -c %s dwarf.data) / $(count_samples dwarf.data)))
check "while it records, it takes less disk than unwinding by DWARF" \
  test "$(raw_size)" -lt $((by_dwarf / 4))
check "even where perf cannot be asked to compress" test "$(raw_size --buildid-all)" -lt $by_dwarf
check "--stack-size takes less still" test "$(raw_size --buildid-all --stack-size=256)" -lt 1500

unshare --mount true || skip "mount namespaces are not allowed here"
# on_small_disk COMMAND...: ./small has 256 KB.  What is left there is copied out.
mkdir small
on_small_disk() {
  # shellcheck disable=SC2016 # For that shell.
  unshare --mount sh -c 'mount -t tmpfs -o size=256k small small; "$@"; echo $? >status
    cp -a small left' - "$@" 2>stderr && rmdir small && mv left small
}
# shellcheck disable=SC2016 # For the workload's shell.
on_small_disk "$MEND" record "${FAULTS[@]}" -o small/full.data \
  sh -c './plain; while [ "$(df --output=avail small | tail -n 1)" -gt 0 ]; do ./many; done'
check "a full disk is a failure" test "$(<status)" != 0
check "the raw recording is named then too" test -f "$(kept)"
"$MEND" -i "$(kept)" -o elsewhere.data
check "and it can be mended on another disk" has_caller plain elsewhere.data

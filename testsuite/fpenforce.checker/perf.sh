# shellcheck shell=bash
# Weigh a real profile, and hold the counts against those of perf script.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/lib/scenario.sh"
. "$HERE/tools/common.sh"
need_x86_64
need perf

assemble library.o -DLIBRARY <"$INPUTS/spin.s"
assemble loops.o <"$INPUTS/spin.s"
$CC -shared -Wl,--build-id library.o -o libspin.so
link() { $CC -Wl,--build-id "$@" "$INPUTS/spin-main.c" loops.o ./libspin.so; }
link -fPIE -pie -o pie
link -fno-pie -no-pie -o fixed

# record OUTPUT ARG...
record() { perf record -q -N -e cpu-clock:u -o "$@"; }
record trial.data true 2>errors || skip "perf cannot record: $(head -n 1 errors)"

# samples DATA FUNCTION FILTER [ARG...]
samples() {
  json --perf="$1" "${@:4}" | jq "select(.function == \"$2\").samples | $3"
}

# mostly DATA FUNCTION FILTER: perf agrees on the total, and FILTER gives nearly all.
mostly() {
  local all
  all=$(grep -cw "$2" "$1.symbols") &&
    prints "$all" samples "$1" "$2" .total &&
    (($(samples "$@") * 10 >= all * 9))
}

record pie.data ./pie
record fixed.data -g -d --buildid-mmap sh -c ./fixed
for data in pie.data fixed.data; do
  perf script -i $data -G -F ip,sym >$data.symbols
  check "$data: a lost caller" mostly $data spin_lost '.avoidable - .wrecked'
  check "$data: a wrecked trace, in a child" mostly $data spin_wrecked .wrecked
  check "$data: the floor" mostly $data on_floor .floor
  check "$data: a violator's framed loop is right" \
    mostly $data spin_right '.total - .avoidable - .floor - .unknown'
  check "$data: every sample is counted" \
    equal "$(total .user_samples --perf=$data)" "$(wc -l <$data.symbols)"
done

check "sampled violations exit 1" exits 1 "$CHECKER" --perf=pie.data
check "there is a table by function" has stdout '% +clobbered +spin_wrecked  in .*/libspin.so$'
check "and one by file" has stdout '^( +[0-9.]+%){3}  /.*/pie$'
share=$(total '100 * (.period.avoidable + .period.floor) / .user_period' --perf=pie.data)
check "the headline is their sum" has stdout " $(printf %.2f "$share")%  have a wrong caller"

lost=$(samples pie.data spin_lost .total)
mkdir moved
mv libspin.so moved/renamed.so
exits 1 "$CHECKER" --perf=pie.data
check "a file that is gone is told of" has stderr 'libspin.so: No such file'
check "it is found again by its build ID" \
  equal "$(samples pie.data spin_lost .total moved)" "$lost"
$CC -shared -Wl,--build-id loops.o library.o -o libspin.so
check "one that was rebuilt is left out" \
  prints_nothing samples pie.data spin_lost .total 2>stderr
check "and told of" has stderr 'libspin.so: changed since'

$CC -O0 -fno-asynchronous-unwind-tables -s -Wl,--build-id -xc - -o blind <<<'
  int main (void) { for (volatile int i = 0; i < 20000000; i++); }'
record blind.data ./blind
echo '*' >all
check "a profile that could not be judged does not pass" \
  refuses 'less than half of the samples' --perf=blind.data --allow=all

record two.data -e task-clock:u ./fixed
check "of two events, the first counts" equal \
  "$(total .user_samples --perf=two.data 2>stderr)" \
  "$(perf script -i two.data -F event | grep -c cpu-clock)"

head -c 2000 pie.data >cut.data
check "a cut profile" refuses 'cut.data: truncated' --perf=cut.data
check "something else" refuses 'not a perf.data' --perf=pie

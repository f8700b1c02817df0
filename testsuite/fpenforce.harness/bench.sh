# shellcheck shell=bash
# The judges and the statistics behind make bench, and a narrow run of it.
# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck disable=SC2016 # These are jq's variables.

. "$HERE/lib/trial.sh"
BENCH=$SRCDIR/bench

# stacks STACK...: as perf script prints them.  A frame is a function's name, or
# the mark's address.
stacks() {
  local stack frame time=0
  for stack; do
    printf '1 %d.0:\n\tffffffff81000000 entry+0x5 ([kernel.kallsyms])\n' $((time++))
    for frame in $stack; do
      case $frame in
      bad) printf '\tbad [unknown] ([unknown-caller])\n' ;;
      *+*) printf '\t1 %s (program)\n' "$frame" ;;
      *) printf '\t%x %s+0x5 (program)\n' "'$frame" "$frame" ;;
      esac
    done
    echo
  done
}

count_callers() { awk -v misses=misses -f "$BENCH/tools/callers.awk" true; }

# judged_as CALLER STACK TRUE SHOWN: the two verdicts on a sample, beside a sound one.
judged_as() {
  local sound='f main'
  stacks "$sound" "$3" >true && stacks "$sound" "$4" | count_callers |
    jq -e "del(.stacks) | add == 2 and (.right -= 1).$1 == 1" >/dev/null &&
    prints "${2#whole}" cut -d: -f1 misses
}

whole='leaf f main'
check "a caller that is back" judged_as right whole "$whole" "$whole"
check "one that is only named, for a cold part" judged_as right whole 'leaf f.cold main' 'leaf f+0x1 main'
check "one that is lost" judged_as wrong unmarked "$whole" 'leaf main'
check "a false one" judged_as wrong false "$whole" 'leaf g main'
check "a doubled one" judged_as right false "$whole" 'leaf f f main'
check "one that recursion hides" judged_as right unmarked 'leaf f f main' "$whole"
check "a bridge is no caller" judged_as right whole 'leaf x.bridge f main' "$whole"
check "a mark" judged_as marked marked "$whole" 'leaf bad main'
check "no truth" judged_as unjudged 'no truth' leaf "$whole"
check "a cut chain" judged_as cut cut "$whole" 'leaf f'
check "one that ends in garbage" judged_as cut false "$whole" 'leaf junk'
check "a lost sample is an error" exits 2 count_callers < <(stacks "$whole")
check "so is a new one" exits 2 count_callers < <(stacks "$whole"{,,})
: >true
check "and a recording with none" exits 2 count_callers </dev/null

# of_layouts RATIOS FILTER: FILTER of layouts in which "slow" takes those ratios.
of_layouts() {
  jq -rn -L "$BENCH/report" "include \"format\"; include \"intervals\";
    [$1 | {distro: [1, 2, 3], control: [1, 2, 30], slow: [., 2 * ., 3 * .]}] | $2"
}
# Their logarithms are 0.1 on average, with a standard error of 0.1 / 3.
noisy='range(5) | (1, (0.2 | exp))'
check "an interval by Student's t" \
  prints '+10.5 ± 8.3%' of_layouts "$noisy" 'time_change("slow") | interval'
check "a wide interval is not settled" prints false of_layouts "$noisy" 'settled(1)'
check "a narrow one is" prints true of_layouts 'range(10) | 1.1' 'settled(1)'
check "unless the control strays" \
  prints false of_layouts 'range(10) | 1.1' 'map(.control = .slow) | settled(1)'

make -s -C "$BUILDDIR/bench" tools/race
race=$BUILDDIR/bench/tools/race
check "race times each program" equal "$("$race" true echo -- word | grep -cx '[1-9][0-9]*')" 2
check "and fails if one does" exits 1 "$race" true false --

need_checker
need_arch x86_64
[[ -z $RUN ]] || skip "make bench needs a native compiler"
need valgrind /usr/bin/time
mkdir testsuite bench
cp "$BUILDDIR/testsuite/environment" testsuite
cd bench || exit
export BENCH_COMPILERS=gcc-$GCC_MAJOR BENCH_LAYOUTS=6
figure() { jq -e --arg gcc "$BENCH_COMPILERS" ".[][\$gcc] | $1" results/all.json >/dev/null; }

bench() { BENCH_PARTS=$1 BENCH_PROGRAMS=$2 BENCH_VARIANTS=$3 exits 0 bash "$BENCH/run.sh"; }
check "make bench counts and times" bench 'counts times' interpreter 'distro fpenforce'
check "a handler's frame is three instructions" \
  figure '.fpenforce.counts.halve as $ours | $ours.total - .distro.counts.halve.total
    == 3 * $ours.frames and $ours.frames > 0'
check "the report has the intervals" has stdout '^\| interpreter .* ± .*\| 6 \|$'
check "a second run resumes" bench 'counts times' interpreter 'distro fpenforce'
check "and measures nothing again" lacks stderr BENCH
check "each layout has its own order" \
  fails cmp -s results/interpreter/*/layout/{distro,control}

need perf
perf record -q -N -g -e cpu-clock -o trial.data true || skip "perf is not allowed to sample here"
check "make bench judges stacks" bench stacks string-loop distro
check "the judge sees that callers are lost" figure '.distro.callers.stock | .wrong > .right'
misses=(results/string-loop/*/distro/stock.misses)
check "it knows the leaf's true caller" has "${misses[0]}" 'truly next_word skip_words '
check "and gives it no other" \
  prints_nothing matching -P 'truly next_word (?!skip_words )' "${misses[0]}"

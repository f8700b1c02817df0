# shellcheck shell=bash
# examples/sampler: with the rule, no sample loses its caller.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/lib/scenario.sh"
need_arch x86_64
[[ -z $RUN ]] || skip "the sampler does not run under an emulator"

CC=$GCC check "the example runs" \
  exits 0 "$SRCDIR/examples/sampler/run" "$PLUGIN"

check "it shows the whole stack" \
  has stdout ' main > count_steps > next_number$'
grep 'next_number 1$' sampler.folded >in-leaf
check "every sample in the leaf has both of its callers, once" \
  prints_nothing matching -v ';main;count_steps;next_number 1$' in-leaf
matching 'count_steps 1$' sampler.folded >in-caller
check "every sample in its caller has main" \
  prints_nothing matching -v ';main;count_steps 1$' in-caller

SAMPLER_OUTPUT=missing/folded check "an output that cannot be written fails" \
  exits 1 ./tiny-calls 1
check "and is named" has stderr '^missing/folded: '

# Wherever a sample falls in spin, the walk alone would skip compute.
"$GCC" -O2 -fplugin="$PLUGIN" -I"$SRCDIR/profilers" -rdynamic "$HERE/inputs/frameless.c" \
  "$SRCDIR/examples/sampler/sampler.c" -o frameless -pthread -ldl
check "it samples code without frames" exits 0 ./frameless 30
check "where the rule is needed" has stderr 'recovered [1-9][0-9]* callers'
check "and gives each sample its caller" \
  equal "$(grep -o 'main;.*spin 1$' sampler.folded | sort -u)" 'main;compute;spin 1'

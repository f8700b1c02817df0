# shellcheck shell=bash
# examples/sampler: with the floor rule, no sample loses its caller.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/lib/scenario.sh"
need_arch x86_64
[[ -z $RUN ]] || skip "the sampler does not run under an emulator"

CC=$GCC check "the example runs" \
  exits 0 "$SRCDIR/examples/sampler/run" "$PLUGIN"
cp stderr summary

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

# Where samples land is up to the processor.
! has summary 'recovered 0 ' || skip "no sample fell on the floor"
check "the rule was needed" has summary 'recovered [1-9][0-9]* callers'

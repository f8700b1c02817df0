# shellcheck shell=bash
# examples/profile: real perf loses callers, and gets them back.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/lib/scenario.sh"
need_arch x86_64
[[ -z $RUN ]] || skip "perf cannot follow an emulated program"
need perf
perf record -q -N -g -e cpu-clock:u -o trial.data true ||
  skip "perf is not allowed to sample here"

export FLAMEGRAPH=${FLAMEGRAPH:-/usr/share/perl5/Devel/NYTProf/flamegraph.pl}
CC=$GCC check "the example runs" \
  exits 0 "$SRCDIR/examples/profile/run" "$PLUGIN"

# The leaf never has a frame, so not one of its samples can be right.
check "with flags, the leaf seems to be called by main" \
  has distro.folded '^main;checksum '
check "with flags, its callers are never seen" \
  lacks distro.folded '_pages;checksum '
check "with flags, the shrink-wrapped function seems to be called by main" \
  has distro.folded '^main;find_key '

for stack in 'save_pages > checksum' 'load_pages > checksum' \
  'run_queries > find_key'; do
  check "fpenforce shows $stack" has stdout "%  main > $stack\$"
done

if [[ -x $MEND ]]; then
  for mended in {distro,fpenforce}-mended.folded; do
    check "$mended has the callers" has "$mended" '^main;save_pages;checksum '
    check "$mended leaves no sliver on main" \
      lacks "$mended" '^main;(checksum|find_key) '
  done
fi

[[ -f $FLAMEGRAPH ]] || skip "flamegraph.pl is not installed"
check "the flame graph shows a caller that is back" \
  has fpenforce.svg '>save_pages</text>'
check "the other shows the leaf" has distro.svg '>checksum</text>'
for graph in distro.svg fpenforce.svg; do
  check "$graph holds no script" lacks $graph '<script| on[a-z]+='
done

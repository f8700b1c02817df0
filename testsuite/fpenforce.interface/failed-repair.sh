# shellcheck shell=bash
# The proof trusts no other step: a repair that does not happen is named.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/lib/scenario.sh"
. "$SRCDIR/testsuite/lib/verdicts.sh"
need_checker
need_port

build_plugin "$TOOLS/skip-passes.cc" skip.so

steps=(anchor tighten)
[[ $PORT != x86 ]] || steps+=(hoist)
for step in "${steps[@]}"; do
  rm -f report
  exits 0 "$GCC" -O2 "${DISTRO[@]}" "${ENFORCE[@]}" "$ARG-report=report" \
    -fplugin=./skip.so -fplugin-arg-skip-fpenforce_{,late_}"$step" \
    -c "$TOOLS/causes.c" -o out.o
  check "without $step, some function is left violating" has report '"violation"'
  check "without $step, the plugin names what the checker finds" \
    equal "$(named violation report)" "$(found out.o | grep -vx opted_out)"
  check "without $step, the warning blames the plugin" \
    has stderr 'note: fpenforce should have repaired this'
  check "without $step, it does not advise to enforce" lacks stderr "$ARG-warn"
done

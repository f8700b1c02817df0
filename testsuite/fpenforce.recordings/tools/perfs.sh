# shellcheck shell=bash
# The versions of perf that are tested: this system's, and a current one.
# SPDX-License-Identifier: GPL-3.0-or-later

PERF=perf PERF_NAME=perf

# record OUTPUT ARG...: with $PERF, and a build-ID cache of the scenario's own.
record() { HOME=$PWD $PERF record -q -o "$@"; }

need_perf() {
  need perf
  record trial.data -N -e cpu-clock:u true 2>errors ||
    skip "perf cannot record: $(head -n 1 errors)"
}

# current_perf: print a command that runs CURRENT_PERF, or else Debian sid's.
current_perf() {
  local root
  if [[ ${CURRENT_PERF-} ]]; then
    echo "$CURRENT_PERF"
  elif root=$("$SRCDIR/build-aux/debian-root" -p linux-perf sid); then
    # perf puts its own folder on the PATH of its workload.
    mkdir -p current && cp "$root/usr/bin/perf" current
    echo "$root/usr/lib/x86_64-linux-gnu/ld-linux-x86-64.so.2" \
      --library-path "$root/usr/lib/x86_64-linux-gnu" "$PWD/current/perf"
  else
    unsupported "there is no current perf; set CURRENT_PERF"
  fi
}

# with_each_perf FUNCTION: run it with PERF and PERF_NAME set, in a new folder.
with_each_perf() {
  local PERF PERF_NAME
  for PERF in perf "$(current_perf)"; do
    [[ $PERF ]] || continue
    PERF_NAME=$($PERF --version | sed 's/ version//')
    cd "$(mktemp -d perf-XXX)" || return
    "$1"
    cd ..
  done
}

# perf_has OPTION...: $PERF and the kernel can record so, or count a skip.
perf_has() {
  record trial.data -N -e cpu-clock:u "$@" true 2>/dev/null && return
  unsupported "$PERF_NAME cannot record with $* here"
  return 1
}

# shellcheck shell=bash
# A uprobe's caller is there once, whether or not the kernel has added it.
# SPDX-License-Identifier: GPL-3.0-or-later

# tracefs is mounted for this scenario alone, if it is not there already.
if [[ ! -e /sys/kernel/tracing/uprobe_events && ! ${HAS_OWN_MOUNTS-} ]] &&
  unshare --mount mount -t tracefs tracefs /sys/kernel/tracing; then
  # shellcheck disable=SC2016 # For the inner shell.
  HAS_OWN_MOUNTS=yes exec unshare --mount bash -c \
    'mount -t tracefs tracefs /sys/kernel/tracing && exec bash "$0"' "$0"
fi

. "$HERE/tools/common.sh"
[[ -w /sys/kernel/tracing/uprobe_events ]] || skip "uprobes are not allowed"

group=fpenforce_test_$$
trap 'perf probe -q -d "$group:*" || true' EXIT

wanted='direct_leaf < direct_caller < main
direct_leaf < main
direct_leaf < recursive_caller < recursive_caller < recursive_caller < main
left_caller < dispatch < main
recursive_caller < main
recursive_caller < recursive_caller < main
recursive_caller < recursive_caller < recursive_caller < main'

distinct_stacks() { stacks "$1" | sort -u; }

# try NAME FLAG...: probe a push, and a function that has none.
try() {
  build_shapes "${@:2}"
  for function in left_caller direct_leaf recursive_caller; do
    perf probe -q -x ./shapes -a "$group:$function=$function" ||
      skip "perf cannot add a uprobe"
  done
  local probes=(-q -N --no-bpf-event -e "$group:*")
  perf record -g "${probes[@]}" -o stock.data ./shapes
  "$MEND" record "${probes[@]}" -o exact.data ./shapes
  perf probe -q -d "$group:*"

  "$MEND" -i stock.data -o mended.data
  # Where the kernel adds no caller, that of a pointer's target is marked.
  check "$1: stock" prints "$wanted" \
    sed 's/^left_caller < \[unknown\]/left_caller < dispatch/' <(distinct_stacks mended.data)
  check "$1: with stack words" prints "$wanted" distinct_stacks exact.data
}

try "plain" -fcf-protection=none
try "endbr64" -fcf-protection

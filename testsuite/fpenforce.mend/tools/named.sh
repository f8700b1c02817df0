# shellcheck shell=bash
# Builds of inputs/named.c, and which of them the tools take for the recorded.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$HERE/tools/common.sh"
. "$SRCDIR/testsuite/lib/verdicts.sh"
need_checker

# shellcheck disable=SC2034 # The scenarios use it, to leave perf's cache on.
CACHING=(-q --no-bpf-event -e page-faults:u -c 1)

# build_named NAME FLAG...: ./NAME, with NAME_caller and NAME_leaf.
build_named() {
  $GCC -O2 "${DISTRO[@]}" -Wl,--build-id -DLEAF_NAME="$1_leaf" -DCALLER_NAME="$1_caller" \
    "$HERE/inputs/named.c" -o "$@"
}

# judged RECORDING ARG...: the builds in whose leaf the checker finds samples.
judged() {
  judge --allow-empty --perf="$1" "${@:2}" 2>notes |
    jq -rs '[.[].function | strings | select(endswith("_leaf")) | .[:-5]] | sort | join(" ")'
}

# has_caller NAME RECORDING: perf shows the caller of that build's leaf.
has_caller() { stacks "$2" >stacks.txt && shows stacks.txt "$1_leaf < $1_caller < main"; }

# is_used NAME RECORDING OPTION...: both tools read that build.
is_used() {
  prints "$1" judged "${@:2}" && exits 0 "$MEND" -i "${@:2}" -o used.data &&
    lacks stderr 'left alone$' && (($(counted 'mended by proof') > 0))
}

# is_left_out REGEX RECORDING OPTION...: neither reads any, and both say why.
is_left_out() {
  prints_nothing judged "${@:2}" && has notes "$1.*left out" &&
    exits 0 "$MEND" -i "${@:2}" -o left.data && has stderr "$1.*left alone"
}

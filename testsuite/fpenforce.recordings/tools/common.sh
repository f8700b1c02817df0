# shellcheck shell=bash
# What the scenarios about recordings share.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/fpenforce.checker/tools/common.sh"
. "$SRCDIR/testsuite/fpenforce.recordings/tools/perfs.sh"
need_x86_64

# shellcheck disable=SC2034 # The scenarios use it.
FRAMES=(-O2 -fno-omit-frame-pointer -fno-optimize-sibling-calls '-Wl,--build-id')

# samples_of FUNCTION ARG...: how many fell in it, in either mode.
samples_of() {
  json "${@:2}" | jq -s --arg name "$1" 'map(select(.function == $name) |
    .samples.total + .samples_in_kernel.total) | add // 0'
}

# stacks FILTER ARG...: jq's FILTER of what is said about whole stacks.
stacks() { total ".stacks | $1" "${@:2}"; }

# chains DATA [OPTION...]: as perf sees them, a line each, innermost first.
chains() {
  $PERF script -i "$@" -F ip,sym --no-inline 2>/dev/null |
    awk -v RS= '{ for (i = 2; i <= NF; i += 2) printf " %s", $i; print " " }'
}

# build_copy: make ./copy, which drives the writer.
build_copy() {
  $CC -O1 -D_DEFAULT_SOURCE -I"$SRCDIR/tools/lib" "$HERE/tools/copy.c" \
    "$BUILDDIR/tools/lib/libtools.a" -lzstd -larchive -o copy
}

# shellcheck shell=bash
# fpenforce-mend on forged recordings from AArch64.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/lib/scenario.sh"
. "$HERE/tools/common.sh"
need perf
cross=$(cross_gcc aarch64) || exit 0
# shellcheck disable=SC2034 # forge.sh uses it.
CHAIN=("$cross" -e main "$HERE/inputs/aarch64.s")
. "$HERE/tools/forge.sh"

SP=0x7000 FAR=0x9000

# with_words 'CHAIN...' X29 X30 WORD...: a sample with those, and with sp.
with_words() {
  local size=$((8 * ($# - 3)))
  # shellcheck disable=SC2086 # A list of labels.
  echo "$(sample 3 10,10 $1) 2$(addresses "$2" "$3" $SP $size "${@:4}" $size)"
}

# mended SAMPLE-COMMAND...: the chain that perf then shows.
mended() {
  {
    if [[ $1 == sample ]]; then
      event 1 cpu-clock 1 0
    else
      echo "64 0 1,96 0 1 0x13127 0 $((1 << 18 | 1 << 8)) 0 0 0 0 $((7 << 29)) 64,0 1"
    fi
    run 1 10,10 chain
    map 2 10,10 chain
    "$@"
  } | ./forge >forged.data &&
    "$MEND" -i forged.data -o mended.data 2>summary &&
    PERF=perf chains mended.data | sed 's/ in_/ /g' | xargs
}

check "a leaf's caller is in the link register" \
  prints "leaf outer main" mended with_words "in_leaf in_main" $SP in_outer $FAR in_main
check "in a frame, that register is stale" \
  prints "outer main" mended with_words "in_outer in_main" $SP in_outer $FAR in_main
check "the tables lead through a function that clobbers x29, and garbage goes" \
  prints "leaf cutter outer main" mended with_words "in_leaf in_bridge_user 0x77" \
  0x55 in_cutter $((SP + 16)) in_outer $FAR in_main
check "a signature is taken off" \
  prints "cutter outer main" mended with_words in_cutter \
  0x55 0 $((SP + 16)) $(($(addresses in_outer) | 0x2a << 48)) $FAR in_main
check "where the words end, the stack does" \
  prints "cutter outer" mended with_words in_cutter 0x55 0 $FAR in_outer
check "and is counted as cut" has summary '1 100.0%  cut by'
check "a bridge is not put back" prints "leaf bridge_user main" \
  mended with_words "in_leaf in_bridge_user in_main" $SP in_leaf.bridge $FAR in_bridge_user
check "nor missed without stack words" \
  prints "leaf bridge_user main" mended sample 3 10,10 in_leaf in_bridge_user in_main
check "any other caller is marked" prints "leaf [unknown] main" mended sample 3 10,10 in_leaf in_main

# shellcheck shell=bash
# A recording that an earlier release mended is read as it was meant.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$HERE/tools/named.sh"

$CC -no-pie -nostdlib -Wl,-Ttext=0x401000,-z,separate-code \
  -Wl,--build-id="0x$(printf '11%.0s' {1..20})" "$HERE/inputs/released.s" -o released
perf buildid-cache --add released
cp "$HERE/inputs/released-1.1.data" old.data

check "it is mended again" exits 0 "$MEND" -i old.data -o new.data
check "its marks are known" prints '2 1' echo "$(counted right) $(counted marked)"
check "no caller is added twice" prints '_start
proved_leaf < proved < main
shared_leaf < [unknown] < main' stacks new.data
check "the checker finds its stacks whole" prints '[3,3,0]' jq -c \
  'select(.stacks).stacks | [.total.samples, .whole.samples, .gapped.samples]' \
  <(judge --perf=old.data)

#!/bin/bash
# Count a run's instructions, for each function of the program's own code.
# SPDX-License-Identifier: GPL-3.0-or-later
#
# Usage: count.sh FOLDER ARGUMENT...
#
# Each tool below prints lines of "ADDRESS FACT DETAIL".  Sorted by address,
# they tell count.awk all about an instruction just before its count.

set -euo pipefail

folder=$1
program=$(realpath "$folder/program")

# The disassembly: function symbols, then instructions.
code() {
  objdump -d --no-show-raw-insn "$program" | awk '
    /^[0-9a-f]+ </ { print $1, "symbol", substr($2, 2, length($2) - 3) }
    /^ *[0-9a-f]+:\t/ { sub(":", " text"); print }'
}

# The checker's verdicts.  Exempt code is not the program's own.
verdicts() {
  jq -r 'select(.type == "function" and .status != "exempt")
    | "\(.address) own", "\(.offenders[]?.address) offends"' \
    "$folder/verdicts.json"
}

# The unwind table: the frame is installed while it does not go by %rsp.
frames() {
  readelf --debug-dump=frames-interp "$program" | awk '
    $4 == "CIE" { in_function = 0 }
    $4 == "FDE" { in_function = 1; print substr($6, 4, 16), "framed", 0 }
    in_function && $2 ~ /^(r[a-z0-9]+[-+]|exp)/ {
      print $1, "framed", $2 ~ /^(rbp|exp)/
    }'
}

# The line after "calls=" has the cost of a callee.
counts() {
  awk -v object="ob=$program" '
    /^ob=/ { ours = $0 == object }
    /^calls=/ { getline; next }
    ours && /^0x/ { print $1, "executed", $2 }' "$folder/callgrind"
}

# Every build runs under the same name, and so with the same stack and heap.
(cd "$folder" && valgrind -q --tool=callgrind --callgrind-out-file=callgrind \
  --dump-instr=yes --dump-line=no --compress-pos=no --compress-strings=no \
  --skip-plt=no ./program "${@:2}" >/dev/null)

{ code && verdicts && frames && counts; } |
  sed -E 's/^ *(0x)?0*//' | awk '{ $1 = sprintf("%16s", $1); print }' |
  sort -s -t '|' -k 1.1,1.16 | awk -f "$(dirname "$0")/count.awk"
rm "$folder/callgrind"

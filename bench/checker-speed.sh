#!/bin/bash
# checker-speed.sh CHECKER [FILE]: time fpenforce-check against readelf and
# objdump on FILE (default: GCC's cc1plus), then on growing x86-64 objects.
# SPDX-License-Identifier: GPL-3.0-or-later
#
# Times are the least of RUNS runs, user plus system, since other load only
# ever adds to them.  It needs GNU time.
set -euo pipefail

checker=${1:?usage: checker-speed.sh CHECKER [FILE]}
file=${2:-$(${CXX:-g++} -print-prog-name=cc1plus)}
runs=${RUNS:-7}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# measure RUNS COMMAND...: print its seconds and its peak kilobytes.
measure() {
  local run
  : >"$scratch/times"
  for ((run = 0; run < $1; run++)); do
    command time -q -a -o "$scratch/times" -f '%U %S %M' "${@:2}" >/dev/null ||
      (($? == 1)) || return
  done
  awk 'NR == 1 || $1 + $2 < best { best = $1 + $2 }
    $3 > peak { peak = $3 }
    END { print best, peak }' "$scratch/times"
}

compare_tools() {
  local ours readelf objdump
  ours=$(measure "$runs" "$checker" "$file")
  readelf=$(measure "$runs" readelf -wF "$file")
  objdump=$(measure 2 objdump -d "$file")
  echo "$file"
  echo "$(wc -c <"$file") $ours $readelf $objdump" | awk '
    function outcome(met) { return met ? "met" : "MISSED" }
    $2 == 0 { print "  too small to time"; exit }
    {
      printf "  fpenforce-check  %6.2f s\n", $2
      printf "  readelf -wF      %6.2f s  %5.1f times as long (target 1: %s)\n",
        $4, $4 / $2, outcome($4 >= $2)
      printf "  objdump -d       %6.2f s  %5.1f times as long (target 15: %s)\n",
        $6, $6 / $2, outcome($6 >= 15 * $2)
      printf "  memory           %6.0f MB %5.2f times the file (target 2: %s)\n",
        $3 * 1024 / 1e6, $3 * 1024 / $1, outcome($3 * 1024 < 2 * $1)
    }'
}

# generate FUNCTIONS BLOCKS: an object with so many, of so many blocks each.
generate() {
  ${CC:-cc} -x assembler -c - -o "$scratch/generated.o" <<END
	.macro function
	.type f\\@, @function
f\\@:	push %rbp; mov %rsp, %rbp
	.rept $2
	test %eax, %eax; .byte 0x74, 5; call *8(%rbx); inc %eax
	.endr
	pop %rbp; ret
	.size f\\@, . - f\\@
	.endm
	.rept $1; function; .endr
END
}

# growth FUNCTIONS BLOCKS
growth() {
  local cost
  generate "$1" "$2"
  cost=$(measure 3 "$checker" "$scratch/generated.o")
  echo "$1 $2 $(wc -c <"$scratch/generated.o") $cost" |
    awk '{ printf "  %9d %8d %7.1f %8.2f %7.0f\n", $1, $2, $3 / 1e6, $4, $5 * 1024 / 1e6 }'
}

compare_tools
printf '\nGrowth\n  functions   blocks    file  seconds  memory (MB)\n'
for scale in 1 2 4; do growth $((scale * 20000)) 50; done
for scale in 1 2 4; do growth 1 $((scale * 250000)); done

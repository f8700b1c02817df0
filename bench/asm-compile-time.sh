#!/bin/bash
# make bench-asm: what the plugin adds to compiling everyday inline asm.
# SPDX-License-Identifier: GPL-3.0-or-later

set -euo pipefail
. ../testsuite/environment

mkdir -p results
cd results
{
  echo '#include <cpuid.h>'
  for n in {1..1000}; do
    echo "unsigned f$n (unsigned leaf) { unsigned a, b, c, d;" \
      "__cpuid_count (leaf, $n, a, b, c, d); return a + b + c + d; }"
  done
} >cpuid.c

# The processor time of the compiler and of its trials.
seconds() {
  /usr/bin/time -f '{"user": %U, "system": %S}' "$GCC" -O2 -S cpuid.c "$@" 2>&1 | jq 'add'
}

for _ in {1..9}; do
  echo "[$(seconds), $(seconds -fplugin="$PLUGIN")]"
done | jq -rs 'map(.[1] / .[0] * 100 | round / 100) | sort
  | "1,000 functions with __cpuid_count take \(.[4]) times as long with the plugin"
    + " (the median of nine pairs, from \(min) to \(max))."'

#!/bin/bash
# recording-size.sh CHECKER [OPTION]...: time and memory of --perf on a real
# recording of 100 MB and on one of 1 GB.  The options are perf record's.
# SPDX-License-Identifier: GPL-3.0-or-later
#
# It needs GNU time, and 2 GB in TMPDIR.  PERF names another perf.
set -euo pipefail

checker=${1:?usage: recording-size.sh CHECKER [OPTION]...}
shift
(($# > 0)) || set -- -g
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

${CC:-cc} -O0 -xc - -o "$scratch/deep" <<'END'
void descend (int depth) { if (depth) descend (depth - 1); else for (;;); }
int main (void) { descend (110); }
END

# measure NAME ARG...
measure() {
  command time -q -o "$scratch/time" -f '%U %S %M' "$checker" --json "${@:2}" \
    >"$scratch/report" || (($? == 1))
  echo "$(wc -c <"$scratch/data") $(cat "$scratch/time")" \
    "$(jq 'select(.type == "summary").stacks.total.samples' "$scratch/report")" |
    awk -v name="$1" '{ printf "%-5s %8.0f %9d %8.2f %12.1f\n",
      name, $1 / 1e6, $5, $2 + $3, $4 * 1024 / 1e6 }'
}

echo 'from   size (MB)   stacks  seconds  memory (MB)'
for size in 100M 1G; do
  # At that size perf ends the workload, and takes on its signal.
  { ${PERF:-perf} record -q -N -e cpu-clock:u -c 20000 "$@" --max-size=$size \
    -o "$scratch/data" "$scratch/deep" || true; } 2>/dev/null
  measure file --perf="$scratch/data"
  measure pipe --perf=- < <(cat "$scratch/data")
done

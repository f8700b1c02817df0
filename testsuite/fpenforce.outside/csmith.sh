# shellcheck shell=bash
# Random programs print the same checksum with and without the plugin.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/lib/scenario.sh"
. "$SRCDIR/testsuite/lib/verdicts.sh"
. "$SRCDIR/testsuite/lib/compare.sh"
need csmith
need_checker
need_port

programs=1000
# Without inlining there are many more prologues.
levels=('-O2 -fno-inline' -O2 '-O3 -fno-inline' '-Os -fno-inline' '-O1 -fno-inline')

checksum() {
  "$GCC" -w -I/usr/include/csmith "$@" program.c -o program &&
    TIME_LIMIT=${limit:?} run ./program
}

# About one program in ten runs for ever; the next seed in its series takes
# its place.
compare_seed() {
  local seed level expected limit=0.5
  read -ra level <<<"${levels[$1 % ${#levels[@]}]}"
  for ((seed = $1; seed < 10 * programs; seed += programs)); do
    csmith --seed "$seed" --max-funcs 5 --max-block-depth 3 >program.c
    expected=$(checksum "${level[@]}" | grep checksum) || continue
    limit=30
    if prints "$expected" checksum "${level[@]}" "${ENFORCE[@]}" "$ARG-report=report" >&2; then
      judge_case program
    else
      echo "REGRESSED seed=$seed"
    fi
    return
  done
  echo broken
}

list_toolchain_functions -O2 >toolchain
seq "$programs" | sample | compare csmith 99 compare_seed

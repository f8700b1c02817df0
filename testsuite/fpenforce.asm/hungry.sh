# shellcheck shell=bash
# Random register-hungry asm: what builds alone builds with the plugin.
# SPDX-License-Identifier: GPL-3.0-or-later
#
# HUNGRY functions that build alone for each word size, chosen by SEED.

. "$SRCDIR/testsuite/lib/scenario.sh"
. "$SRCDIR/testsuite/lib/verdicts.sh"
need_arch x86_64

wanted=${HUNGRY:-100}
batch=25
variants=(-O2 '-O2 -fPIC' '-O1 -fno-pie' '-Os -fno-pie' '-O3 -fPIC -g' -Og -O0
  '-O2 -fno-pie -ffixed-si')
((GCC_MAJOR < 14)) || variants+=('-O2 -mapxf')

# compile SECONDS FLAG...: LRA can loop for ever, with or without the plugin.
compile() (
  ulimit -t "$1"
  exec "$GCC" -w -S -o /dev/null "${@:2}"
)

# try_batch SEED FLAG...: add to the counts what became of one batch.
try_batch() {
  local file files=()
  rm -f f*.c
  awk -v seed="$1" -v count=$batch -v bits="$bits" -f "$HERE/tools/hungry.awk"
  for file in f*.c; do
    ! compile 1 "${@:2}" "$file" 2>/dev/null || files+=("$file")
  done
  ((${#files[@]} > 0)) || return 0
  cat "${files[@]}" >batch.c
  built=$((built + ${#files[@]}))

  if ! compile 100 "${@:2}" "${ENFORCE[@]}" "$ARG-report=$bits.report" batch.c; then
    cp batch.c "broken-$bits-$1.c"
    echo "seed $1: ${*:2}" >>"$bits.broken"
  fi
  [[ $need_register == yes ]] ||
    compile 2 "${@:2}" -fno-omit-frame-pointer batch.c 2>/dev/null || need_register=yes
}

for bits in 32 64; do
  built=0 need_register=no
  : >"$bits.broken"
  for ((round = 0; built < wanted && round < wanted; round++)); do
    read -ra flags <<<"${variants[round % ${#variants[@]}]}"
    [[ $bits == 64 || ${flags[1]-} != -mapxf ]] || continue
    try_batch $((${SEED:-1} * 100000 + round)) "-m$bits" "${flags[@]}" -fomit-frame-pointer
  done

  check "$bits bits: enough build alone" test "$built" -ge "$wanted"
  check "$bits bits: the frame-pointer flag breaks some" equal $need_register yes
  check "$bits bits: the plugin breaks none" prints_nothing cat "$bits.broken"
  check "$bits bits: and reports on each" equal "$(wc -l <"$bits.report")" "$built"
  declined=$(named violation "$bits.report" | wc -l)
  check "$bits bits: most get their frame" test $((2 * declined)) -lt "$built"
  check "$bits bits: the others lack a register" lacks "$bits.report" \
    '"violation","cause":"([^a]|asm-stack)'
  note "$bits bits: $built build alone, $(wc -l <"$bits.broken") batches of them fail with the plugin, $declined are declined"
done

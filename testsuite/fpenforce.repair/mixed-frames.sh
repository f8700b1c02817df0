# shellcheck shell=bash
# Random frames of every kind, held against plain GCC's: no path takes over a page
# more stack, and what is left alone has the same code.
# SPDX-License-Identifier: GPL-3.0-or-later
#
# ROUNDS programs, chosen by SEED.

. "$SRCDIR/testsuite/lib/scenario.sh"
. "$SRCDIR/testsuite/lib/verdicts.sh"
need_port

case $PORT in
x86) registers='rbx|rcx|r12|r15' ;;
aarch64) registers='x9|x19|x28' ;;
riscv) registers='t1|s1|s11' ;;
esac
variants=("-O2 $DISTRO_FLAGS -fstack-clash-protection" '-O2 -fomit-frame-pointer -fstack-clash-protection'
  "-O2 $DISTRO_FLAGS" '-O3 -fomit-frame-pointer -fPIC' '-O1 -fomit-frame-pointer -fstack-protector-strong'
  "-Os $DISTRO_FLAGS -fstack-clash-protection")

# build NAME FLAG...
build() {
  "$GCC" -w -I"$TOOLS" "${flags[@]}" "${@:2}" -S mixed.c -o "$1.s"
  "$GCC" "$1.s" -o "$1"
  run "./$1" >"$1.paths"
}

# code_left_alone ASSEMBLY
code_left_alone() {
  awk -v names="$(named 'violation|exempt' report | xargs)" '
    BEGIN { split(names, list); for (i in list) wanted[list[i] ":"] }
    /^[a-z].*:$/ { name = $1 }
    name in wanted && /^\t[a-z]/ { gsub(/\.L[A-Z]*[0-9]+/, ".L"); print name, $0 }' "$1"
}

: >faults
for ((round = 0; round < ${ROUNDS:-2}; round++)); do
  seed=$((${SEED:-1} * 1000 + round))
  read -ra flags <<<"${variants[round % ${#variants[@]}]}"
  awk -v seed=$seed -v count=40 -v port="$PORT" -v registers="$registers" -f "$HERE/tools/mixed-frames.awk" >mixed.c
  rm -f report
  build plain
  build enforced "${ENFORCE[@]}" "$ARG-report=report"
  cat report >>reports
  {
    paste plain.paths enforced.paths | awk '$2 != $5 || $6 > $3 + 4096'
    diff <(code_left_alone plain.s) <(code_left_alone enforced.s) || true
  } | sed "s/^/seed $seed, ${flags[*]}: /" >>faults
done

check "some functions are repaired" has reports '"repaired"'
[[ $PORT == x86 ]] || check "some are declined for their size" has reports '"large-frame"'
check "none for another cause" prints_nothing jq -c 'select(.status == "violation" and .cause != "large-frame")' reports
check "each path has its result and its stack, and the others their code" prints_nothing cat faults

# shellcheck shell=bash
# The plugin alone is enough, at every optimisation level and with each flag
# that touches the prologue.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/lib/scenario.sh"
. "$SRCDIR/testsuite/lib/verdicts.sh"
need_port
need_checker

build() { "$GCC" "$@" "$TOOLS/shapes.c" -o program && run ./program; }
export ASAN_OPTIONS=detect_leaks=0

# enforced_with FLAG...: plain GCC gets the program wrong; with the plugin it
# is right, and still runs.
enforced_with() {
  local name="$*"
  name=${name% -idirafter*}
  rm -f report
  if ! build "$@" 2>/dev/null; then
    unsupported "$name: does not work here without the plugin"
    return
  fi
  mv program plain
  check "$name: runs" \
    build "$@" -fchecking=2 "${ENFORCE[@]}" "$ARG-error" "$ARG-report=report"
  check "$name: plain GCC gets it wrong" has <(found_in_own plain report) .
  check "$name: complies" prints_nothing found_in_own program report
}

sets=('-O0 -fomit-frame-pointer' -Og -O1 -O2 -O3 -Os '-O2 -flto' '-O2 -fPIC'
  '-O2 -fno-asynchronous-unwind-tables' '-O2 -funroll-loops -frename-registers'
  '-O2 -fselective-scheduling2' '-O2 -fsched2-use-superblocks'
  '-O2 -pg' '-O2 -fpatchable-function-entry=4,1' '-O2 -fstack-check'
  '-O2 -fzero-call-used-regs=all' '-O2 -fzero-call-used-regs=used-gpr'
  '-O2 -fsanitize=undefined')
hardening='-O2 -fexceptions -g -D_FORTIFY_SOURCE=2 -fstack-protector-strong
  -fasynchronous-unwind-tables -fstack-clash-protection -fPIE -pie -Wl,-z,now'
case $PORT in
x86)
  sets+=("$hardening -fcf-protection" '-O2 -pg -mfentry' '-O2 -fsplit-stack'
    '-O2 -mfunction-return=thunk -mindirect-branch=thunk'
    '-O2 -mfunction-return=thunk-inline -mindirect-branch=thunk-inline'
    '-O2 -momit-leaf-frame-pointer -fno-omit-frame-pointer' '-O2 -mno-red-zone'
    '-O2 -mtune=atom' '-O2 -mstackrealign -mincoming-stack-boundary=3'
    '-O2 -fsanitize=address' '-O2 -fsanitize=thread'
    "-O2 -fPIC $M32_FLAGS" "-Os -fzero-call-used-regs=all-gpr $M32_FLAGS")
  ;;
aarch64) sets+=("$hardening -mbranch-protection=standard") ;;
riscv) sets+=("$hardening" '-Os -msave-restore') ;;
esac

for set in "${sets[@]}"; do
  read -ra flags <<<"${set//$'\n'/}"
  enforced_with "${flags[@]}"
done

# Profile feedback, which splits functions into hot and cold parts.
if build -O2 -fprofile-generate "${ENFORCE[@]}"; then
  enforced_with -O2 -fprofile-use -Werror=missing-profile \
    -freorder-blocks-and-partition
  [[ $PORT != x86 ]] || check "the profile splits a function" has <(nm program) '\.cold$'
else
  fail "an instrumented build runs"
fi

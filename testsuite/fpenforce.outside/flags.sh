# shellcheck shell=bash
# The torture programs again, each under its own seeded mix of the options that
# touch the prologue or move code around it.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/lib/scenario.sh"
. "$SRCDIR/testsuite/lib/verdicts.sh"
. "$SRCDIR/testsuite/lib/sources.sh"
. "$SRCDIR/testsuite/lib/compare.sh"
. "$SRCDIR/testsuite/lib/torture.sh"

levels=(-O0 -Og -O1 -O2 -O2 -O2 -O3 -Os)
options=(-fPIC '-fPIC -fno-plt' -fno-inline '-g -fcompare-debug'
  -fomit-frame-pointer "$DISTRO_FLAGS" -fstack-protector-all
  -fstack-clash-protection -fzero-call-used-regs=all -finstrument-functions
  '-fpatchable-function-entry=3,1' '-fexceptions -fnon-call-exceptions'
  -frename-registers -fsched2-use-superblocks -ftracer -funroll-loops
  -fno-shrink-wrap-separate -fno-crossjumping -fno-peephole2 -fno-dce
  -fno-reorder-blocks -fno-optimize-sibling-calls -ftrapv)
case $PORT in
x86)
  if echo 'int main (void) { }' | "$GCC" "${M32[@]}" -xc - -o i386 2>/dev/null; then
    options+=("$M32_FLAGS" "$M32_FLAGS -fPIC")
  else
    unsupported "this compiler cannot link with -m32"
  fi
  options+=(-fcf-protection -mno-red-zone
    -mstackrealign -mforce-drap -maccumulate-outgoing-args -mfpmath=387
    -mtune=atom -mtune=k8 -mcmodel=large -mtls-dialect=gnu2 -mharden-sls=all
    -mindirect-branch=thunk -mfunction-return=thunk-inline)
  ;;
aarch64)
  options+=(-mbranch-protection=standard -mbranch-protection=pac-ret+leaf
    -march=armv8.5-a+sve -mcpu=cortex-a53 -mtrack-speculation -mharden-sls=all
    -mstrict-align)
  ;;
riscv)
  options+=(-msave-restore -mcmodel=medany -mtune=sifive-7-series -mno-relax
    -mexplicit-relocs)
  ;;
esac

add_options() {
  local program count
  RANDOM=${SEED:-1}
  while read -r program; do
    program+=" -fchecking=2 ${levels[RANDOM % ${#levels[@]}]}"
    for ((count = 2 + RANDOM % 4; count > 0; count--)); do
      program+=" ${options[RANDOM % ${#options[@]}]}"
    done
    echo "$program"
  done
}

{
  list_toolchain_functions
  [[ $PORT != x86 ]] || list_toolchain_functions "${M32[@]}"
} >toolchain
list_torture_programs | add_options | sample | compare "mixed options" 94 run_case

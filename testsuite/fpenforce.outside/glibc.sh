# shellcheck shell=bash
# glibc builds with the plugin, its tests give the same results, and every
# function of libc.so that still violates is accounted for.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/lib/scenario.sh"
. "$SRCDIR/testsuite/lib/verdicts.sh"
. "$SRCDIR/testsuite/lib/sources.sh"
need apt-get gawk bison python3
need_checker
need_arch "$(uname -m)"
fetch glibc

folders=(malloc string setjmp nptl)
jobs=${JOBS:-$(nproc)}

# build KIND FLAG...
build() {
  mkdir "$1"
  (cd "$1" &&
    "$SOURCES/glibc/configure" --prefix=/usr --disable-werror \
      CC="$GCC" CXX="$GXX" CFLAGS="-O2 $DISTRO_FLAGS ${*:2}" &&
    make -j"$jobs") >"$1.log" 2>&1
}

# Print a line for each test.  Failures are results too.
run_tests() {
  local folder
  for folder in "${folders[@]}"; do
    TIMEOUTFACTOR=4 make -C "$1" -j"$((jobs + 1))" -k check subdirs="$folder" \
      >>"$1.log" 2>&1 || true
  done
  (cd "$1" && find "${folders[@]}" -name '*.test-result' -exec head -qn1 {} +) |
    sort -k2
}

# What plain GCC gives does not depend on the plugin, so it is kept.
baseline=$SOURCES/glibc-baseline-$($GCC --version | cksum | cut -d' ' -f1)
if [[ ! -f $baseline/results ]]; then
  build plain
  mkdir -p "$baseline"
  cp plain/libc.so "$baseline"
  run_tests plain >results
  mv results "$baseline"
  rm -rf plain
fi
[[ -z ${BASELINE_ONLY-} ]] || skip "only the baseline was asked for"

check "glibc builds" build enforced "${ENFORCE[@]}" "$ARG-report=$PWD/report"
note "glibc: $(jq -rs 'group_by([.status, .cause])
  | map("\(length) \(.[0].status) \(.[0].cause // "")") | join(", ")' report)"
check "every function compiled from C complies or is exempt" \
  equal "$(named violation report)" ""

# Aliases share an address, and the checker may name any of them.
addresses_of() {
  nm --defined-only "$1" |
    awk 'NR == FNR { wanted[$1]; next } $3 in wanted { print $1 }' "$2" - |
    sort -u
}
violates() {
  grep -qFx "$(addresses_of "$1" <(echo "$2"))" <(addresses_of "$1" <(found "$1"))
}
complies() { ! violates "$@"; }
for function in malloc free; do
  check "plain GCC gets $function wrong" violates "$baseline/libc.so" $function
  check "$function complies" complies enforced/libc.so $function
done

# The objects tell C from assembly: make records the source of each.
find enforced \( -name '*.os.d' -o -name '*.os.dt' \) -print0 |
  xargs -0 grep -lE '\.S( |$)' | sed -E 's/\.dt?$//' >assembled
{
  xargs nm --defined-only <assembled
  nm --defined-only "$($GCC -print-libgcc-file-name)"
} 2>/dev/null | awk 'NF == 3 { print $3 }' >foreign
named exempt report >>foreign
found enforced/libc.so >left
note "libc.so: $(found "$baseline/libc.so" | wc -l) functions violate with distro flags, $(wc -l <left) with the plugin"
check "what is left in libc.so is assembly, libgcc or exempt" \
  equal "$(grep -Fxv -f foreign left || true)" ""

run_tests enforced >results
note "tests: $(cut -d: -f1 results | sort | uniq -c | xargs)"
check "the tests ran" has results '^PASS: nptl/'
check "the tests give the same results" diff "$baseline/results" results

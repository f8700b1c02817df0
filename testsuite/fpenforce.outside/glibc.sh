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

# build FOLDER FLAG...
build() {
  mkdir -p "$1"
  (cd "$1" &&
    "$SOURCES/glibc/configure" --prefix=/usr --disable-werror \
      CC="$GCC" CXX="$GXX" CFLAGS="-O2 $DISTRO_FLAGS ${*:2}" &&
    make -j"$jobs" && touch built) >>make.log 2>&1
}

# The plain build does not depend on the plugin, so it is kept.
plain=$SOURCES/glibc-plain-$($GCC --version | cksum | cut -d' ' -f1)
[[ -f $plain/built ]] || build "$plain"

check "glibc builds" build enforced "${ENFORCE[@]}" "$ARG-report=$PWD/report"
note "glibc: $(jq -rs 'group_by([.status, .cause])
  | map("\(length) \(.[0].status) \(.[0].cause // "")") | join(", ")' report)"
# _Fork makes the clone system call, which the plugin always declines.
printf '%s\n' _Fork __GI__Fork >excused
named violation report >declined
check "every function compiled from C complies or is exempt, but for _Fork" \
  prints_nothing matching -Fxv -f excused declined

# Aliases share an address, and the checker may name any of them.
addresses_of() {
  nm --defined-only "$1" |
    awk 'FILENAME == ARGV[1] { wanted[$1]; next } $3 in wanted { print $1 }' "$2" - |
    sort -u
}
# violations_at LIBRARY FUNCTION: 1 or 0; it fails if there is no such function.
violations_at() {
  addresses_of "$1" <(echo "$2") | grep . >wanted && found "$1" >violators &&
    addresses_of "$1" violators | matching -cFxf wanted
}
# GCC 12 shrink-wraps the free of glibc 2.36, though not its malloc.
check "plain GCC gets free wrong" prints 1 violations_at "$plain/libc.so" free
for function in malloc free; do
  check "$function complies" prints 0 violations_at enforced/libc.so $function
done

# The objects tell C from assembly: make records the source of each.
grep -rlE --include='*.os.d' --include='*.os.dt' '\.S( |$)' enforced |
  sed -E 's/\.dt?$//' >assembled
{
  xargs nm --defined-only <assembled || true
  nm --defined-only "$($GCC -print-libgcc-file-name)"
} 2>/dev/null | awk 'NF == 3 { print $3 }' >foreign
named exempt report >>foreign
found enforced/libc.so >left
note "libc.so: $(found "$plain/libc.so" | wc -l) functions violate with distro flags, $(wc -l <left) with the plugin"
check "what is left in libc.so is assembly, libgcc, exempt or _Fork" \
  prints_nothing matching -Fxv -f foreign -f excused left

export TIMEOUTFACTOR=4
# One at a time: each installs the same test root if that is missing.
for folder in "${folders[@]}"; do
  make -C enforced -j"$((jobs + 1))" -k "$folder/tests" >>make.log 2>&1 || true
done
(cd enforced && find "${folders[@]}" -name '*.test-result' -exec head -qn1 {} +) >results
note "tests: $(cut -d: -f1 results | sort | uniq -c | xargs)"
for folder in "${folders[@]}"; do
  check "the $folder tests ran" has results "^PASS: $folder/"
done

# rerun FOLDER TEST
rerun() {
  make -C "$1" test t="$2" >>make.log 2>&1 || true
  head -n1 "$1/$2.test-result"
}

# Only what did not pass needs the plain build, to tell whose fault it is.
# Some tests depend on timing, so a difference gets one more try.
while read -r result test; do
  expected=$(rerun "$plain" "$test")
  result="$result $test"
  if [[ $result != "$expected" ]]; then
    note "$result at first, so it is run again"
    result=$(rerun enforced "$test")
  fi
  check "$test: the same result" equal "$result" "$expected"
done < <(matching -v '^PASS' results)

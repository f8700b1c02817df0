# shellcheck shell=bash
# Each directive of a source test, and each check that all of them get, can fail.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$HERE/lib/trial.sh"
need_checker
need_arch x86_64

source=('/* { dg-do compile } */' 'long leaf (long x) { return 3 * x; }'
  'void other (void);' 'long sound (void) { other (); __builtin_trap (); }')

# objects_to TEXT LINE...: with these lines added, the check named TEXT fails.
objects_to() {
  exits 1 trial t.c "${source[@]}" "${@:2}" && has fpenforce.sum "^FAIL: .*$1"
}

check "a sound test passes" exits 0 trial t.c "${source[@]}" \
  '/* { dg-final { repaired leaf frameless-leaf } } */' '/* { dg-final { untouched sound } } */'
for directive in '{ dg-no-such }' '{ dg-final { no-such } }' '{ dg-require no-such }' \
  '{dg-final { untouched sound }}' '{ dg-final { repaired no_such } }' \
  '{ dg-final { lacks-lines no_such ret } }' '{ dg-do link }'; do
  check "$directive fails" exits 1 trial t.c "${source[@]}" "/* $directive */"
done
check "every dg-require counts" exits 1 trial t.c "${source[@]}" \
  '/* { dg-require port } */' '/* { dg-require gcc<1 } */'
check "and its skip says why" has stdout '^UNSUPPORTED: .*needs gcc<1'

# Each false claim, and the result that must fail for it.  One run takes all.
declare -A claims=(
  ['repaired sound']='plain GCC gets sound wrong'
  ['repaired leaf scheduled']='the audit of leaf says scheduled'
  ['repaired leaf omitted']='leaf is repaired'
  ['untouched leaf']='leaf is ok and untouched'
  ['declined leaf asm-stack']='leaf is left alone as violation'
  ['exempt leaf naked']='leaf is left alone as exempt'
  ['checker-says leaf violation']='the checker calls leaf violation'
  ['has-lines leaf ret ret']='leaf has ret; ret'
  ['lacks-lines leaf ret']='leaf lacks ret'
  ['plain-has-lines leaf push.*']='plain leaf has push'
  ['fast-path-grows leaf 2']='the fast path of leaf grows by 2'
  ['slow-path-only leaf push']='only the slow path of leaf has push'
  ['slow-path-only leaf hlt']='only the slow path of leaf has hlt')
exits 1 trial t.c "${source[@]}" "$(printf '/* { dg-final { %s } } */\n' "${!claims[@]}")"
for claim in "${!claims[@]}"; do
  check "$claim fails" has fpenforce.sum "^FAIL: .*: ${claims[$claim]}"
done

check "a program that fails" objects_to 'execution test' '/* { dg-do run } */' \
  'void other (void) {}' 'int main (void) { return 1; }'
check "a warning that is not expected" objects_to 'excess errors' '#warning'
check "a violation that is not declared" objects_to 'no other function is left violating' \
  'void stuck (void) { __asm__ volatile ("ret"); }'

hidden='__asm__ (".type hidden, @function; hidden: inc %eax; ret; .size hidden, . - hidden");'
check "a function that the plugin does not report" objects_to 'no miss is silent' "$hidden"
check "is missed by the audit too" has fpenforce.sum '^FAIL: .*the audit is exact'
check "unless it is out of sight" \
  exits 0 trial t.c "${source[@]}" "$hidden" '/* { dg-out-of-sight hidden } */'
check "an audit that changes the code" objects_to 'the audit changes nothing' \
  '/* { dg-options "-O2 -I." } */' '#if __has_include (<plain.o>)' 'int after_plain;' '#endif'

for checker in /bin/false ./cut-short ./crashes ./gives-up; do
  CHECKER=$(realpath $checker) check "the checker is $checker" exits 1 trial t.c "${source[@]}"
  check "$checker: it is no skip" has stdout ' 0 skipped$'
done

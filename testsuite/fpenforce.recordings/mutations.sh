# shellcheck shell=bash
# Damaged recordings must not upset the readers or the writer.
# MUTATIONS is the number of copies of each form, and SEED the first seed.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/lib/scenario.sh"
. "$HERE/tools/common.sh"
. "$HERE/tools/forge.sh"

sanitize=('-fsanitize=address,undefined' -fno-sanitize-recover=all)
if ! echo 'int main (void) { return 0; }' |
  $CC "${sanitize[@]}" -xc - -o trial || ! ./trial; then
  skip "the sanitizers do not work here"
fi
# Only what reads recordings is built anew.
compile=("${sanitize[@]}" -D_DEFAULT_SOURCE -I"$SRCDIR/tools/lib" -I"$SRCDIR/tools/check"
  -I"$SRCDIR/common")
mkdir library command
(cd library && $CC "${compile[@]}" -c "$SRCDIR"/tools/lib/perf/*.c)
(cd command && $CC "${compile[@]}" -c "$SRCDIR"/tools/check/profile-*.c)
others=()
for object in "$BUILDDIR"/tools/check/{,input/}*.o; do
  [[ ${object##*/} == profile-* ]] || others+=("$object")
done
libraries=(library/*.o "$BUILDDIR/tools/lib/libtools.a" -ldw -lelf -lZydis -lzstd -larchive -liberty)
$CC "${compile[@]}" command/*.o "${others[@]}" "${libraries[@]}" -o checker
$CC "${compile[@]}" "$HERE/tools/copy.c" "${libraries[@]}" -o copy
$CC -O2 "$SRCDIR/testsuite/fpenforce.checker/tools/mutate.c" -o mutate
export ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99

# survives COMMAND...: it ends by itself, and no sanitizer objects.
survives() {
  local status=0
  timeout 300 "$@" >stdout 2>stderr || status=$?
  echo $status >>statuses
  ((status <= 2)) || ! tail -n 40 stderr
}

# withstands DATA: some copies are refused and some are read, and no worse.
withstands() {
  local seed first=${SEED:-1} files=("$1") target=mutated
  rm -rf statuses mutated
  [[ -f $1 ]] || mapfile -t files < <(find "$1" -type f -size +0 | sort)
  for ((seed = first; seed < first + ${MUTATIONS:-24}; seed++)); do
    local victim=${files[seed % ${#files[@]}]}
    [[ -f $1 ]] || { cp -rT "$1" mutated && target=mutated/${victim##*/}; }
    ./mutate $seed <"$victim" >"$target" &&
      survives ./checker --perf=mutated --debug-dir=none &&
      survives ./copy mutated "$( ((seed % 2)) && echo - || echo copied)" 1 ||
      ! echo "seed $seed" || return
  done
  has statuses '^2$' && has statuses '^[01]$'
}

{
  event 1 cpu_atom/cycles/ 0 $((10 << 32))
  event 2 cpu_core/cycles/ 0 $((4 << 32))
  for time in {1..20}; do
    fork "$time" "$time,$time" $((time - 1)),$((time - 1))
    name "$time" "$time,$time" thread
    map "$time" "$time,$time" chain
    EVENT=2 sample "$time" "$time,$time" in_inner in_frameless in_cutter in_main
    awaiting "$time" "$time,$time" "$time"
    deferred "$time" "$time,$time" "$time" inner in_main
  done
} | ./forge >forged.data
check "hybrid and deferred" withstands forged.data

need_perf
echo 'int main (void) { for (volatile int i = 0; i < 5000000; i++) continue; }' |
  $CC "${FRAMES[@]}" -xc - -o spin
for options in '-g -e task-clock:u' '-g -z' '-g --threads' '-R --call-graph dwarf,64'; do
  # shellcheck disable=SC2086 # Several options.
  if perf_has $options; then
    rm -rf real.data
    record real.data -N -e cpu-clock:u $options ./spin
    check "$options" withstands real.data
  fi
done
record - -N -e cpu-clock:u -g ./spin >real.data
check "-o -" withstands real.data

# shellcheck shell=bash
# small-leaves=N leaves short leaves as GCC made them, and only those.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/lib/scenario.sh"
. "$SRCDIR/testsuite/lib/verdicts.sh"
need_port
need_checker

cat >leaves.c <<'EOF'
long other (long);
long adds (long x) { return x + 1; }
long chooses (long *p, long x) { return x ? p[x] : *p / 3; }
long tail_calls (long x) { return other (x + 1); }
long loops (long *p) { while (p[1]) p = (long *) p[1]; return *p; }
long has_asm (long x) { __asm__ volatile ("nop"); return x + 1; }
long uses_stack (long x) { volatile long y = x; return y; }
long calls (long x) { return x ? other (x) + 1 : 0; }
#define TEN(x) x x x x x x x x x x
void is_long (volatile long *p) { TEN (TEN (*p = 0;)) }
#ifdef __x86_64__
void repeats (void *p, unsigned long n) { __builtin_memset (p, 0, n); *(int *) p = 1; }
#endif
EOF
small=$'adds\nchooses\ntail_calls'
tuning=()
[[ $PORT != x86 ]] || tuning=(-minline-all-stringops -mstringop-strategy=rep_byte)

# build NAME FLAG...
build() {
  rm -f "$1.report"
  "$GCC" -O2 -ffunction-sections "${tuning[@]}" "${@:2}" -c leaves.c -o "$1.o"
}
with() { build "$1" "${@:3}" "$ARG-small-leaves=$2" "$ARG-report=$1.report" "$ARG-quiet"; }
code_of() {
  "$("$GCC" -print-prog-name=objcopy)" -O binary -j ".text.$2" "$1.o" "$1.code" && od -An -tx1 "$1.code"
}
same_code() {
  for name in $small; do
    equal "$(code_of "$1" "$name")" "$(code_of "$2" "$name")" || return
  done
}
exempted() { jq -r 'select(.status == "exempt" and .cause == "small-leaf").function' "$1.report" | sort; }

options=(-fomit-frame-pointer)
[[ $PORT != x86 ]] || options+=("$DISTRO_FLAGS")
for option in "${options[@]}"; do
  read -ra flags <<<"$option"
  build plain "${flags[@]}"
  check "$option: plain GCC leaves them without a frame" \
    prints "$small" matching -Fxf <(echo "$small") <(found plain.o)

  with enforced 64 "${flags[@]}" "${ENFORCE[@]}"
  check "$option: just the small ones are exempt" prints "$small" exempted enforced
  check "$option: they keep their code" same_code plain enforced
  check "$option: the others have their frames" prints "$small" found enforced.o
  check "$option: the checker's gate agrees" exits 0 "$CHECKER" --strict --small-leaves=64 enforced.o

  with audited 64 "${flags[@]}" "${AUDIT[@]}"
  check "$option: an audit exempts the same" prints "$small" exempted audited
  check "$option: and changes nothing" cmp plain.o audited.o

  with at-limit 2 "${flags[@]}" "${ENFORCE[@]}"
  check "$option: two instructions are within 2" has at-limit.report '"adds".*small-leaf'
  check "$option: the checker agrees at the limit" exits 0 "$CHECKER" --strict --small-leaves=2 at-limit.o
  for limit in 1 0; do
    with below $limit "${flags[@]}" "${ENFORCE[@]}"
    check "$option: but not within $limit" clean below.o
  done
done

if [[ $PORT == x86 ]]; then
  echo 'long adds (long x) { return x + 1; }' >split.c
  check "a leaf that may call __morestack is no small one" exits 0 \
    "$GCC" -O2 -fsplit-stack "${ENFORCE[@]}" "$ARG-small-leaves=64" "$ARG-error" -c split.c
fi

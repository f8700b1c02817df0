# shellcheck shell=bash
# Which calls get a bridge, and which bridges are emitted.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/lib/scenario.sh"
. "$SRCDIR/testsuite/lib/verdicts.sh"
need_checker

choices=$HERE/inputs/choices.c
compile() {
  "$GCC" -O2 -fPIC -fno-semantic-interposition -fno-inline -fomit-frame-pointer -fchecking=2 "${ENFORCE[@]}" \
    "$ARG-exclude=kept_excluded,*.bridge" -S "$choices" -o out.s "$@"
}
# bridged FLAG...: the functions that then use a bridge.
bridged() {
  compile -w "$@" && awk '/^[a-z_.0-9]+:/ && !/^\./ { name = $1 }
    /^\t[a-z].*\.bridge/ { print name }' out.s | tr -d : | sort -u
}
called() { grep -oE "\\<($1)_[a-z_]+" "$choices" | sort -u; }

if [[ $ARCH != x86_64 && $ARCH != aarch64 ]]; then
  check "there are no bridges on this target" prints_nothing bridged "$ARG-bridge=*"
  exit
fi

check "none unasked" prints_nothing bridged
check "none in an audit" prints_nothing bridged "$ARG-bridge=*" "$ARG-warn"
check "no list for a freestanding unit" prints_nothing bridged "$ARG-bridge" -ffreestanding
check "but a name counts there" prints listed_tail_call bridged "$ARG-bridge=wcs*" -ffreestanding
check "names add up, and to the list" prints "$(called 'listed|starred' | sed '1i kept_tail_call')" \
  bridged "$ARG-bridge=none,oth?r" "$ARG-bridge=many"

variants=(-O2 -O1 -fno-plt)
if [[ $ARCH == x86_64 ]]; then
  variants+=(-mcmodel=large)
  check "none with split stacks" prints_nothing bridged "$ARG-bridge" -fsplit-stack
  echo 'unsigned f (char *s) { return __builtin_strlen (s) + 1; }' >length.c
  "$GCC" -m32 -mregparm=3 -O2 -S length.c "${ENFORCE[@]}" "$ARG-bridge=*"
  check "none on i386" lacks length.s '\.bridge'
fi
for option in "${variants[@]}"; do
  check "$option: the built-in list" prints "$(called listed)" bridged "$ARG-bridge" "$option"
done
check "every call that can be" prints "$(called 'listed|starred')" bridged "$ARG-bridge=*"

check "debug info changes nothing" exits 0 compile "$ARG-bridge=*" "$ARG-verbose" "$ARG-report=report" -g -fcompare-debug
check "verbose says which call is kept, and why" \
  has stderr "choices.c:.*note: the call of 'many' in 'kept_stack_arguments' is not bridged: .*on the stack"
check "the report has the user's functions alone" lacks report '\.bridge"'
"$GCC" -c out.s
check "bridges are local" prints t eval "nm out.o | awk '/\\.bridge/ { print \$2 }' | sort -u"
check "and have frames, even if excluded" exits 0 "$CHECKER" --strict --function='*.bridge' out.o
check "one serves all the calls of a routine" prints 1 grep -c '^strlen\.bridge.*:' out.s
check "none is emitted for a call that was kept" lacks out.s '^(abort|vfork|_setjmp)\.bridge'

cat >unused.c <<'EOF'
long nowhere (void);
__attribute__ ((section (".text.unused"))) long unused (void) { return nowhere () + 1; }
int main (void) { return 0; }
EOF
check "--gc-sections drops a bridge with its caller" \
  exits 0 "$GCC" -O2 "${ENFORCE[@]}" "$ARG-bridge=*" unused.c -Wl,--gc-sections -o unused

# linked_bridges FLAG...: those of an LTO link, after a compile step with FLAGs.
linked_bridges() {
  "$GCC" -O2 -w -flto -fPIC "${ENFORCE[@]}" "$@" -c "$choices" &&
    "$GCC" -O2 -w -flto -shared "${ENFORCE[@]}" "$ARG-bridge" choices.o -o choices.so &&
    nm choices.so | matching -o '[a-z]*\.bridge'
}
check "an LTO link makes bridges" has <(linked_bridges -fhosted) '^strlen\.bridge$'
check "but not for a freestanding unit" prints_nothing linked_bridges -ffreestanding

hardening=(-fcf-protection -mfunction-return=thunk-extern) signs='endbr64 .* jmp __x86_return_thunk'
[[ $ARCH == x86_64 ]] || hardening=(-mbranch-protection=standard) signs='(hint 25|paciasp) .* (hint 29|autiasp)'
compile -w "$ARG-bridge" "${hardening[@]}" -fasynchronous-unwind-tables
sed -n '/^strlen\.bridge:/,/\.size/p' out.s | xargs >bridge
check "a bridge has the unit's hardening" has bridge "$signs"
check "and CFI" has bridge 'cfi_startproc.*cfi_offset'

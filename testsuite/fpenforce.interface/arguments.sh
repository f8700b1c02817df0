# shellcheck shell=bash
# Bad arguments are errors that name the cause; good ones show in --help.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/lib/scenario.sh"
. "$SRCDIR/testsuite/lib/verdicts.sh"

# rejected REGEX FLAG...: the compiler fails, says why, and writes no output.
rejected() {
  exits 1 "$GCC" "${ENFORCE[@]}" "${@:2}" -O2 -c "$TOOLS/causes.c" -o out.o &&
    has stderr "$1" && lacks stderr 'internal compiler error' && [[ ! -e out.o ]]
}

check "an unknown argument gets a suggestion" \
  rejected "unknown argument '$ARG-verbos'; did you mean '$ARG-verbose'" "$ARG-verbos"
check "and a list of the valid ones" \
  has stderr 'warn, error, exclude=GLOB.*report=FILE, quiet, verbose, disable'
check "one like no other is rejected too" rejected "'$ARG-xyzzy'$" "$ARG-xyzzy"
for argument in report report= exclude exclude= 'exclude=,' small-leaves{,=} bridge= 'bridge=,'; do
  check "$argument needs a value" rejected 'needs a value' "$ARG-$argument"
done
for argument in warn=1 error=no quiet= verbose=2 disable=yes optional=1; do
  check "$argument takes no value" rejected 'takes no value' "$ARG-$argument"
done
for number in many -1 +1 ' 1' 8x 0x10 1.5 4294967296 99999999999999999999999; do
  check "small-leaves=$number is refused" \
    rejected "'$ARG-small-leaves' needs a whole number" "$ARG-small-leaves=$number"
done
for number in 0 64 4294967295; do
  check "small-leaves=$number is taken" \
    exits 0 "$GCC" "${ENFORCE[@]}" "$ARG-small-leaves=$number" -S "$TOOLS/causes.c"
done
check "-w does not hide such errors" rejected 'unknown argument' -w "$ARG-wran"
check "a report that cannot be opened" \
  rejected "cannot open the report 'nowhere/r': No such file" "$ARG-report=nowhere/r"
check "a report that cannot be written" \
  rejected "cannot write the report '/dev/full': No space" "$ARG-report=/dev/full"

"$GCC" "${ENFORCE[@]}" -v --help >help 2>&1 || true
check "the help has the version" has help "fpenforce $VERSION"
for argument in warn error exclude= report= quiet verbose disable optional small-leaves=N bridge{,=GLOB}; do
  check "the help has $argument" has help "^ +$ARG-$argument"
done

"$GCC" -O2 -g -c "$TOOLS/causes.c" -o plain.o
"$GCC" -O2 -g -c "$TOOLS/causes.c" -o disabled.o "${AUDIT[@]}" "$ARG-error" \
  "$ARG-report=report" "$ARG-disable" 2>stderr
check "disable changes no byte" cmp plain.o disabled.o
check "disable overrides the other arguments" test ! -s stderr -a ! -e report

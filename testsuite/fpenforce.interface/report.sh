# shellcheck shell=bash
# The report is whole, valid JSON Lines, whatever the names and however many
# compilers write to it at once.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/lib/scenario.sh"
. "$SRCDIR/testsuite/lib/verdicts.sh"
need_port

"$GCC" -O2 "${DISTRO[@]}" "${ENFORCE[@]}" "$ARG-report=report" -c "$TOOLS/causes.c"
line=$(grep -n DECLARED "$TOOLS/causes.c" | cut -d: -f1)
check "a line has the documented keys" equal \
  "$(jq -c 'select(.function == "wrapped")' report)" \
  "{\"function\":\"wrapped\",\"file\":\"$TOOLS/causes.c\",\"line\":$line,\"status\":\"repaired\",\"cause\":\"shrink-wrapped\",\"format\":1}"
"$GCC" -O0 "${DISTRO[@]}" "${ENFORCE[@]}" "$ARG-report=report" -c "$TOOLS/causes.c"
check "a second run appends" equal "$(wc -l <report)" 8
check "ok has no cause" equal \
  "$(jq -c 'select(.status == "ok") | has("cause")' report | sort -u)" false

"$GCC" -O2 -fcompare-debug "${ENFORCE[@]}" "$ARG-report=once" -c "$TOOLS/causes.c"
check "-fcompare-debug reports once" equal "$(wc -l <once)" 4

odd=$'a "b" \\c\t\xc3\xa9.c' raw=$'latin\xe9.c'
printf '%s\n' 'long f (long) __asm__ ("\"sp ace\"");' \
  'long f (long x) { return 3 * x; }' >"$odd"
printf '%s\n' 'long f (long) __asm__ ("caf\351");' \
  'long f (long x) { return 3 * x; }' >"$raw"
"$GCC" -O2 "${ENFORCE[@]}" "$ARG-report=odd report" -S "$odd" "$raw"
check "odd names leave it UTF-8" iconv -f UTF-8 -t UTF-8 "odd report" -o /dev/null
check "quotes, spaces and controls come back" \
  equal "$(jq -rs '.[0] | .function, .file' "odd report")" $'"sp ace"\n'"$odd"
check "bytes that are not UTF-8 come back in hex" \
  equal "$(jq -rs '.[1] | .function_hex + " " + .file_hex' "odd report")" \
  "636166e9 6c6174696ee92e63"

# Lines far longer than a stdio buffer show any write that is split.
padding=$(printf '%05000d' 0)
for unit in {1..6}; do
  for function in {1..20}; do
    echo "long f${unit}_${function}_$padding (long x) { return x * $unit$function; }"
  done >"unit$unit.c"
done
distinct_functions() { jq -r .function "$1" | sort -u | wc -l; }
make -s -j6 unit{1..6}.o CC="$GCC" CFLAGS="-O1 ${ENFORCE[*]} $ARG-report=parallel"
check "make -j leaves every line whole" equal "$(distinct_functions parallel)" 120
"$GCC" -O1 -flto=6 -flto-partition=1to1 -shared -fPIC "${ENFORCE[@]}" \
  "$ARG-report=lto" unit?.c -o units.so
check "so does parallel LTO" equal "$(distinct_functions lto) $(wc -l <lto)" "120 120"

# shellcheck shell=bash
# The plugin is harmless wherever it is loaded, however often, and beside
# annobin.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/lib/scenario.sh"
. "$SRCDIR/testsuite/lib/verdicts.sh"

# harmless FLAG...: the compiler prints just what it does without the plugin.
harmless() {
  "$GCC" "$@" >expected &&
    exits 0 "$GCC" "${AUDIT[@]}" "$ARG-error" "$ARG-verbose" "$ARG-report=report" "$@" &&
    cmp expected stdout && [[ ! -s stderr && ! -s report ]]
}
printf '#define NAME label\nNAME:\n' >code.S
echo 'static inline long triple (long x) { return 3 * x; }' >header.h
check "-E" harmless -E -flto "$TOOLS/causes.c"
check "-M" harmless -M "$TOOLS/causes.c"
check "-fsyntax-only" harmless -fsyntax-only "$TOOLS/causes.c"
check "assembly" harmless -c code.S
check "writing a precompiled header" harmless -O2 -x c-header header.h

printf '#include "header.h"\nlong f (long x) { return triple (x); }\n' >user.c
exits 0 "$GCC" -O2 -H -Winvalid-pch "${ENFORCE[@]}" "$ARG-report=pch" -c user.c
check "reading one" has stderr '^! .*header.h.gch'
check "and its user is still seen" equal "$(jq -r .function pch)" f

# once FLAG...: the plugin sees each function once, and the code is the same.
"$GCC" -O2 "${ENFORCE[@]}" -S "$TOOLS/causes.c" -o single.s
once() {
  rm -f report
  "$GCC" -O2 "$@" -S "$TOOLS/causes.c" -o double.s &&
    equal "$(wc -l <report)" 4 && cmp single.s double.s
}
cp "$PLUGIN" copy.so
check "the same file twice" once "${ENFORCE[@]}" "${ENFORCE[@]}" "$ARG-report=report"
check "a renamed copy" once "${ENFORCE[@]}" -fplugin=./copy.so "$ARG-report=report"
check "the copy's arguments count too" \
  once -fplugin=./copy.so "${ENFORCE[@]}" -fplugin-arg-copy-report=report

# The order of start depends on the names, so the witness goes by several.
build_plugin "$TOOLS/witness.cc" witness.so
for name in annobin a b c d; do
  cp witness.so $name.so
  "$GCC" -fplugin=./$name.so "${ENFORCE[@]}" -S "$TOOLS/causes.c"
done >seen
check "some witness starts after the plugin" has seen 'fpenforce started'
check "and none sees an event callback" lacks seen 'events active'
"$GCC" -fplugin=./a.so -fplugin-arg-a-subscribe -fplugin=./b.so \
  -fplugin-arg-b-subscribe -S "$TOOLS/causes.c" >seen
check "though a witness would" has seen 'events active'

# A weak reference that nothing defines would crash only when it is used.
defined() { nm -D --defined-only "$@" | awk '{ sub(/@.*/, "", $3); print $3 }'; }
nm -D --undefined-only "$PLUGIN" |
  awk '$2 !~ /@GLIBC|^_ITM_|^__gmon_start__$/ { print $2 }' >wanted
check "the plugin refers to GCC" has wanted register_callback
for program in cc1 cc1plus f951 gnat1 lto1; do
  path=$("$GCC" -print-prog-name=$program)
  [[ -x $path ]] || continue
  mapfile -t libraries < <(ldd "$path" | awk '$3 ~ /^\// { print $3 }')
  check "$program defines all that the plugin uses" \
    prints_nothing matching -Fxvf <(defined "$path" "${libraries[@]}") wanted
done
check "the plugin exports only its entry points" \
  equal "$(defined "$PLUGIN" | sort | xargs)" "plugin_init plugin_is_GPL_compatible"
readelf -d "$PLUGIN" | grep NEEDED >needed
check "and links only the C library" \
  prints_nothing matching -vE 'lib(c|dl|gcc_s)\.so|ld-linux' needed

# shellcheck shell=bash
# autoconf, CMake and Meson reach the same results with the plugin, even with
# -Werror.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/lib/scenario.sh"
. "$SRCDIR/testsuite/lib/verdicts.sh"

modes=("${ENFORCE[*]}" "${ENFORCE[*]} $ARG-verbose" "${AUDIT[*]}" "${AUDIT[*]} $ARG-error")
# With an empty plugin folder, the loader finds nothing that fits.
mkdir -p empty/plugin
missing="-fplugin=$BUILDDIR/plugin/loader/fpenforce.so -B$PWD/empty/ $ARG-optional"
# Every mode has something to say of this: it cannot be repaired.
awkward='void f (void) { __asm__ volatile ("ret"); } int main (void) { return 0; }'

cat >configure.ac <<EOF
AC_INIT([probe], [1])
AC_CONFIG_HEADERS([config.h])
AC_PROG_CC
AC_LANG_WERROR
AC_CHECK_HEADERS([stdio.h no_such.h], [], [], [ ])
AC_LINK_IFELSE([AC_LANG_SOURCE([[$awkward]])], [AC_DEFINE([AWKWARD], [1], [It links.])])
AC_OUTPUT
EOF
cat >CMakeLists.txt <<EOF
cmake_minimum_required(VERSION 3.13)
project(probe C)
include(CheckCSourceCompiles)
include(CheckCCompilerFlag)
check_c_source_compiles([[$awkward]] AWKWARD)
check_c_compiler_flag(-Wshadow SHADOW)
check_c_compiler_flag(-fno-such NO_SUCH)
file(WRITE \${CMAKE_BINARY_DIR}/config.h "AWKWARD \${AWKWARD} \${SHADOW} \${NO_SUCH} \${CMAKE_SIZEOF_VOID_P}")
EOF
cat >meson.build <<EOF
project('probe', 'c')
cc = meson.get_compiler('c')
results = configuration_data()
results.set10('AWKWARD', cc.links('''$awkward''', args: '-Werror'))
results.set10('SHADOW', cc.has_argument('-Wshadow'))
results.set10('NO_SUCH', cc.has_argument('-fno-such'))
configure_file(output: 'config.h', configuration: results)
EOF

with_autoconf() { ../configure; }
with_cmake() { cmake ..; }
with_meson() { meson setup . ..; }

# results TOOL FLAGS.  When CMake 3.25 removes -Werror for a probe, the next
# word goes with it, so that must not be -fplugin.
results() {
  rm -rf build && mkdir build &&
    (cd build && CC=$GCC CFLAGS="-Werror -O2 $2" "with_$1" >log 2>&1 && cat config.h)
}

for tool in autoconf cmake meson; do
  if ! command -v $tool >/dev/null; then
    unsupported "$tool is not installed"
    continue
  fi
  [[ $tool != autoconf ]] || { autoconf && autoheader; }
  expected=$(results $tool "")
  check "$tool: the probe passes without the plugin" has <(echo "$expected") 'AWKWARD 1'
  for mode in "${modes[@]}"; do
    check "$tool: the same with${mode#"${ENFORCE[*]}"} the plugin" \
      equal "$(results $tool "$mode")" "$expected"
  done
  check "$tool: and with -flto" equal "$(results $tool "-flto ${modes[3]}")" "$expected"
  for lto in -fno-lto -flto; do
    check "$tool: and with $lto and an optional plugin that is missing" \
      equal "$(results $tool "$lto $missing")" "$expected"
  done

  rm -f report
  results $tool "${ENFORCE[*]} $ARG-report=$PWD/report" >/dev/null
  check "$tool: the report marks every probe" equal "$(jq .probe report | sort -u)" true
done

echo "$awkward" >real.c
exits 0 "$GCC" -O2 "${AUDIT[@]}" -c real.c
check "outside a probe, the same code is warned of" has stderr warning:
# shellcheck disable=SC2086 # A list of flags.
exits 0 "$GCC" $missing -c real.c
check "and the missing plugin is noted" has stderr note:
"$GCC" "${ENFORCE[@]}" "$ARG-report=real" -c real.c
check "and the report has no mark" equal "$(jq 'has("probe")' real | sort -u)" false

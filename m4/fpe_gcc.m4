dnl Find the compiler that the plugin is for, and what building for it needs.
dnl SPDX-License-Identifier: GPL-3.0-or-later

dnl FPE_MISSING(WHAT, DEBIAN-PACKAGE, FEDORA-PACKAGE)
AC_DEFUN([FPE_MISSING], [AC_MSG_ERROR([cannot find $1.
  On Debian or Ubuntu, install $2; on Fedora, $3.])])

AC_DEFUN([FPE_TARGET_GCC], [
AC_ARG_VAR([TARGET_GCC], [the compiler that will load the plugin (default: CC)])
: "${TARGET_GCC:=$CC}"

AC_MSG_CHECKING([for the compiler to plug into])
fpe_identity=`echo __clang__ __GNUC__ | $TARGET_GCC -E -P -x c - 2>&AS_MESSAGE_LOG_FD`
AS_CASE([$fpe_identity],
  [*__clang__\ [[0-9]]*], [],
  [""], [AC_MSG_ERROR([cannot run '$TARGET_GCC'; set TARGET_GCC to a GCC])],
  [AC_MSG_ERROR(['$TARGET_GCC' is not GCC; set TARGET_GCC to one])])
TARGET_GCC_VERSION=`$TARGET_GCC -dumpfullversion -dumpversion`
TARGET_GCC_MAJOR=${TARGET_GCC_VERSION%%.*}
TARGET_TRIPLET=`$TARGET_GCC -dumpmachine`
AC_MSG_RESULT([$TARGET_GCC, version $TARGET_GCC_VERSION for $TARGET_TRIPLET])
AS_IF([test "$TARGET_GCC_MAJOR" -lt 11],
      [AC_MSG_ERROR([fpenforce needs GCC 11 or later])])

AC_MSG_CHECKING([for the port to use])
AS_CASE([$TARGET_TRIPLET],
  [*-mingw* | *-cygwin* | *-msys* | *-darwin*], [PORT=none],
  [x86_64-* | i?86-*], [PORT=x86],
  [aarch64-*], [PORT=aarch64],
  [riscv64-*], [PORT=riscv],
  [PORT=none])
AC_MSG_RESULT([$PORT])
AM_CONDITIONAL([PORT_X86], [test $PORT = x86])
AM_CONDITIONAL([PORT_AARCH64], [test $PORT = aarch64])
AM_CONDITIONAL([PORT_RISCV], [test $PORT = riscv])
AM_CONDITIONAL([PORT_NONE], [test $PORT = none])
AC_SUBST([PORT])
AC_SUBST([TARGET_GCC_VERSION])
AC_SUBST([TARGET_GCC_MAJOR])
AC_SUBST([TARGET_TRIPLET])
])

AC_DEFUN([FPE_PLUGIN_HEADERS], [
AC_LANG_PUSH([C++])
AC_COMPILE_IFELSE([AC_LANG_PROGRAM([[#include <cstring>]])], [],
                  [FPE_MISSING([a C++ compiler], [g++], [gcc-c++])])

AC_MSG_CHECKING([for the plugin headers of $TARGET_GCC])
dnl When it finds nothing, -print-file-name echoes its argument.
GCC_PLUGIN_DIR=`$TARGET_GCC -print-file-name=plugin`
AS_IF([test "x$GCC_PLUGIN_DIR" = xplugin ||
       test ! -f "$GCC_PLUGIN_DIR/include/gcc-plugin.h"], [
  AC_MSG_RESULT([no])
  fpe_package=gcc-$TARGET_GCC_MAJOR-plugin-dev
  AS_CASE([$GCC_PLUGIN_DIR:`$TARGET_GCC -print-libgcc-file-name`],
          [*/gcc-cross/*], [fpe_package=$fpe_package-$TARGET_TRIPLET])
  FPE_MISSING([GCC's plugin headers], [$fpe_package], [gcc-plugin-devel])])
GCC_PLUGIN_DIR=`cd "$GCC_PLUGIN_DIR" && pwd -P`
AC_MSG_RESULT([$GCC_PLUGIN_DIR/include])
AC_SUBST([GCC_PLUGIN_DIR])

dnl GCC's headers include these.
AC_CHECK_HEADER([gmp.h], [],
  [FPE_MISSING([GMP's headers], [libgmp-dev], [gmp-devel])], [ ])
AC_CHECK_HEADER([mpfr.h], [],
  [FPE_MISSING([MPFR's headers], [libmpfr-dev], [mpfr-devel])], [ ])
AC_LANG_POP([C++])
])

AC_DEFUN([FPE_TRIAL_PLUGIN], [
AC_MSG_CHECKING([whether $TARGET_GCC loads a trial plugin])
cat >conftest.cc <<\_EOF
#include "gcc-plugin.h"
int plugin_is_GPL_compatible;
int
plugin_init (plugin_name_args *, plugin_gcc_version *)
{
  return puts ("trial plugin loaded") < 0;
}
_EOF
AS_IF([$CXX $CPPFLAGS $CXXFLAGS -fPIC -fno-rtti -shared \
         -isystem "$GCC_PLUGIN_DIR/include" -o conftest.so conftest.cc \
         >&AS_MESSAGE_LOG_FD 2>&1], [],
      [AC_MSG_RESULT([no])
       AC_MSG_FAILURE([$CXX cannot build a plugin with the headers of $TARGET_GCC])])
AS_IF([$TARGET_GCC -fplugin=./conftest.so -fsyntax-only -x c /dev/null \
         2>&AS_MESSAGE_LOG_FD | grep 'trial plugin loaded' >/dev/null], [],
      [AC_MSG_RESULT([no])
       AC_MSG_FAILURE([$TARGET_GCC cannot load a plugin built by $CXX])])
rm -f conftest.cc conftest.so
AC_MSG_RESULT([yes])
])

dnl SPDX-License-Identifier: GPL-3.0-or-later
AC_PREREQ([2.69])
AC_INIT([fpenforce], [1.2])
AC_CONFIG_SRCDIR([plugin/passes/hoist.cc])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_MACRO_DIR([m4])
AM_INIT_AUTOMAKE([1.16 foreign subdir-objects tar-ustar -Wall -Wno-portability
                  -Wno-override])
AM_SILENT_RULES([yes])

AC_PROG_CC
AC_PROG_CXX
dnl Autoconf 2.71 takes a compiler whose default is C++20 back to C++11, which
dnl is too old for the headers of GCC 16.
CXX=${CXX% -std=gnu++11}
AC_PROG_RANLIB
AC_CHECK_TOOL([AR], [ar])
AC_CHECK_TOOL([OBJCOPY], [objcopy])
AS_IF([test -z "$AR" || test -z "$OBJCOPY"],
      [FPE_MISSING([ar or objcopy], [binutils], [binutils])])

AC_ARG_ENABLE([werror],
  [AS_HELP_STRING([--enable-werror], [treat warnings in our source as errors])])
WARN_CFLAGS="-Wall -Wextra"
AS_IF([test "x$enable_werror" = xyes], [WARN_CFLAGS="$WARN_CFLAGS -Werror"])
AC_SUBST([WARN_CFLAGS])

FPE_TARGET_GCC
FPE_PLUGIN_HEADERS
FPE_TRIAL_PLUGIN
FPE_CHECKER
FPE_INSTALL

AC_CONFIG_FILES([Makefile plugin/Makefile tools/lib/Makefile
                 tools/check/Makefile tools/mend/Makefile
                 profilers/Makefile bench/Makefile testsuite/Makefile
                 testsuite/environment])
AC_OUTPUT

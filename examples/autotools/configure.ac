dnl fpenforce with Autoconf, Automake and libtool, through pkg-config.
dnl SPDX-License-Identifier: GPL-3.0-or-later
dnl
dnl   autoreconf -i && ./configure --with-fpenforce && make
dnl   fpenforce-check .libs/collatz .libs/libcollatz.so

AC_INIT([collatz], [1.0])
AC_CONFIG_AUX_DIR([build-aux])
AM_INIT_AUTOMAKE([foreign])
AC_PROG_CC
LT_INIT([disable-static])

AC_ARG_WITH([fpenforce],
  [AS_HELP_STRING([--with-fpenforce], [run all code inside its frame])])
AS_IF([test "x$with_fpenforce" = xyes],
      [PKG_CHECK_MODULES([FPENFORCE], [fpenforce])])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT

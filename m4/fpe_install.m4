dnl Where the plugin and its loader are installed.
dnl SPDX-License-Identifier: GPL-3.0-or-later

dnl The folder of the compiler's own libc is one that its dlopen searches.
AC_DEFUN([FPE_SYSTEM_LIBDIR], [
AC_MSG_CHECKING([for a folder where $TARGET_GCC finds fpenforce.so])
fpe_cc1=`$TARGET_GCC -print-prog-name=cc1`
fpe_libdir=`LD_LIBRARY_PATH= ldd "$fpe_cc1" 2>&AS_MESSAGE_LOG_FD |
  sed -n 's,/glibc-hwcaps/.*/,/,; s,.*libc\..* => \(/.*\)/.*,\1,p'`
AS_IF([test -d "$fpe_libdir"],
      [SYSTEM_LIBDIR=`cd "$fpe_libdir" && pwd -P`],
      [SYSTEM_LIBDIR=/usr/lib])
AC_MSG_RESULT([$SYSTEM_LIBDIR])
AC_SUBST([SYSTEM_LIBDIR])
])

dnl The defaults depend on the prefix, which `make install' may still change,
dnl so packaging/Makefile.am has the last word.
AC_DEFUN([FPE_INSTALL], [
AC_ARG_ENABLE([system-install],
  [AS_HELP_STRING([--enable-system-install],
    [install the plugin and its loader where GCC finds them by name, even
     outside the prefix (default: if the prefix is /usr or /usr/local)])],
  [AS_CASE([$enableval], [yes | no | auto], [],
    [AC_MSG_ERROR([--enable-system-install takes yes, no or auto, not '$enableval'])])],
  [enable_system_install=auto])
AC_SUBST([SYSTEM_INSTALL], [$enable_system_install])

AC_ARG_WITH([loaderdir],
  [AS_HELP_STRING([--with-loaderdir=DIR],
    [install the loader in DIR (default: beside the system's libc in a system
     install, otherwise in LIBDIR)])],
  [AS_CASE([$withval], [/* | '$'*], [],
    [AC_MSG_ERROR([--with-loaderdir needs an absolute folder, not '$withval'])])])
AC_SUBST([LOADER_DIR], [$with_loaderdir])

FPE_SYSTEM_LIBDIR
AC_CONFIG_FILES([plugin/loader/Makefile packaging/Makefile
                 examples/Makefile])
])

dnl Where things are installed.
dnl SPDX-License-Identifier: GPL-3.0-or-later

AC_DEFUN([FPE_INSTALL], [
AC_CONFIG_FILES([loader/Makefile packaging/Makefile examples/Makefile])
])

dnl Whether to build fpenforce-check, and the libraries that it needs.
dnl SPDX-License-Identifier: GPL-3.0-or-later

dnl FPE_CHECKER_LIBRARY(NAME, HEADER, FUNCTION, DEBIAN-PACKAGE, FEDORA-PACKAGE)
dnl Add libNAME to CHECKER_LIBS, or note the packages that are missing.
AC_DEFUN([FPE_CHECKER_LIBRARY], [
  fpe_found=no
  AC_CHECK_HEADER([$2],
    [AC_CHECK_LIB([$1], [$3], [fpe_found=yes], [], [$CHECKER_LIBS])],
    [], [AC_INCLUDES_DEFAULT])
  AS_IF([test $fpe_found = yes],
    [CHECKER_LIBS="-l$1 $CHECKER_LIBS"],
    [fpe_debian="$fpe_debian $4" fpe_fedora="$fpe_fedora $5"])
])

AC_DEFUN([FPE_CHECKER], [
  AC_ARG_ENABLE([checker],
    [AS_HELP_STRING([--disable-checker], [do not build fpenforce-check])])
  CHECKER_LIBS= fpe_debian= fpe_fedora=
  AS_IF([test "x$enable_checker" != xno], [
    FPE_CHECKER_LIBRARY([elf], [gelf.h], [gelf_getehdr],
      [libelf-dev], [elfutils-libelf-devel])
    FPE_CHECKER_LIBRARY([dw], [elfutils/libdwfl.h], [dwarf_next_cfi],
      [libdw-dev], [elfutils-devel])
    dnl This function is new in version 4.
    FPE_CHECKER_LIBRARY([Zydis], [Zydis/Zydis.h], [ZydisDecoderDecodeFull],
      [libzydis-dev], [zydis-devel])
    FPE_CHECKER_LIBRARY([zstd], [zstd.h], [ZSTD_decompressStream],
      [libzstd-dev], [libzstd-devel])
    FPE_CHECKER_LIBRARY([archive], [archive.h], [archive_read_new],
      [libarchive-dev], [libarchive-devel])
    FPE_CHECKER_LIBRARY([iberty], [stddef.h], [rust_demangle_callback],
      [libiberty-dev], [binutils-devel])
  ])
  AS_IF([test -n "$fpe_debian"],
    [AC_MSG_ERROR([fpenforce-check needs elfutils, Zydis 4, libzstd, libarchive and libiberty.
  Debian, Ubuntu:  apt install$fpe_debian
  Fedora:          dnf install$fpe_fedora
Or leave it out with --disable-checker.])])
  AC_SUBST([CHECKER_LIBS])
  AM_CONDITIONAL([BUILD_CHECKER], [test "x$enable_checker" != xno])
])

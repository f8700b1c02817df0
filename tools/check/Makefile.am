## fpenforce-check.
## SPDX-License-Identifier: GPL-3.0-or-later

bin_PROGRAMS = fpenforce-check
dist_man_MANS = fpenforce-check.1
dist_pkgdata_DATA = toolchain.allow

AM_CPPFLAGS = -D_DEFAULT_SOURCE -D_FILE_OFFSET_BITS=64 \
  -I$(top_srcdir)/common -I$(top_srcdir)/tools/lib
AM_CFLAGS = -std=c11 $(WARN_CFLAGS)

input_sources = input/ar.c input/ar.h input/debug-packages.c \
  input/debug-packages.h input/extractor.c input/extractor.h \
  input/file.c input/file.h input/kind.c input/kind.h \
  input/map.c input/map.h input/members.c input/members.h input/package.c \
  input/package.h input/rpm.c input/rpm.h \
  input/scan.c input/scan.h input/source.c input/source.h input/unpack.c \
  input/unpack.h
include $(srcdir)/profile.am

fpenforce_check_LDADD = ../lib/libtools.a $(CHECKER_LIBS)
fpenforce_check_SOURCES = allow-read.c allow-write.c \
  allow.c allow.h check.c check.h main.c \
  offenders.c offenders.h options.c options.h \
  packages.c packages.h json-line.c json-line.h \
  report-json.c report-text.c report.h summary.c \
  summary.h text.c text.h $(input_sources) $(profile_sources)

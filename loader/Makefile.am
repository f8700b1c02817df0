## The loader; packaging/Makefile.am installs it.
## SPDX-License-Identifier: GPL-3.0-or-later

noinst_PROGRAMS = fpenforce.so
fpenforce_so_SOURCES = loader.c gcc-interface.h
fpenforce_so_LDADD = -ldl
AM_CFLAGS = -std=c11 $(WARN_CFLAGS)

# These must come after a packager's -fPIE and -pie.
override CFLAGS += -fPIC
fpenforce_so_LINK = $(CC) $(CFLAGS) $(LDFLAGS) -shared -o $@

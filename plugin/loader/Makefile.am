## The loader; packaging/Makefile.am installs it.
## SPDX-License-Identifier: GPL-3.0-or-later

noinst_PROGRAMS = fpenforce.so
fpenforce_so_SOURCES = loader.c ../support/no-plugin.c ../support/own-command.c \
  ../support/probe.c
# With flags of its own, an object does not take the name of the plugin's.
fpenforce_so_CFLAGS = -std=c11 -I$(top_srcdir)/plugin $(WARN_CFLAGS)
fpenforce_so_LDADD = -ldl

# These must come after a packager's -fPIE and -pie.
override CFLAGS += -fPIC
fpenforce_so_LINK = $(CC) $(CFLAGS) $(LDFLAGS) -shared -o $@ \
  -Wl,--version-script=$(top_srcdir)/plugin/exports.map

## fpenforce-mend, and the library that it preloads into perf.
## SPDX-License-Identifier: GPL-3.0-or-later

bin_PROGRAMS = fpenforce-mend
dist_man_MANS = fpenforce-mend.1
preloaddir = $(pkglibdir)
preload_PROGRAMS = fpenforce-mend-preload.so

AM_CPPFLAGS = -D_DEFAULT_SOURCE -D_FILE_OFFSET_BITS=64 -I$(top_srcdir)/tools/lib
AM_CFLAGS = -std=c11 $(WARN_CFLAGS)

## Each group uses only those above it.
mending = outcome.h words.c words.h uprobe.c uprobe.h chain.c chain.h mark.c \
  mark.h
commands = perf-options.c perf-options.h buffers.c buffers.h options.c options.h \
  summary.c summary.h mend.c mend.h preload.h children.c children.h \
  run-perf.c run-perf.h containers.c containers.h record-command.c \
  record-command.h main.c

fpenforce_mend_SOURCES = $(mending) $(commands)
fpenforce_mend_LDADD = ../lib/libtools.a $(CHECKER_LIBS)

## The way from the program to its library holds if the tree is moved.  In the
## environment, paths need no quoting.
export bindir pkglibdir
way = $$(realpath -ms --relative-to="$$bindir" "$$pkglibdir")
fpenforce_mend_CPPFLAGS = $(AM_CPPFLAGS) -DPKGLIBDIR="\"$$pkglibdir\"" \
  -DBINDIR_TO_PKGLIBDIR="\"$(way)\""

fpenforce_mend_preload_so_SOURCES = preload.c preload.h
fpenforce_mend_preload_so_LDADD = -ldl
## These must come after a packager's -fPIE and -pie.
override CFLAGS += -fPIC
fpenforce_mend_preload_so_LINK = $(CC) $(CFLAGS) $(LDFLAGS) -shared -o $@

## A shared library and a program, both built with fpenforce.
## SPDX-License-Identifier: GPL-3.0-or-later

# These name the specs file: libtool would drop -fplugin from link lines.
AM_CFLAGS = $(FPENFORCE_CFLAGS)
AM_LDFLAGS = $(FPENFORCE_LIBS)

lib_LTLIBRARIES = libcollatz.la
libcollatz_la_SOURCES = collatz.c collatz.h

bin_PROGRAMS = collatz
collatz_SOURCES = main.c
collatz_LDADD = libcollatz.la

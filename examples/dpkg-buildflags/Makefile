# A build with Debian's flags, to which our buildflags.conf adds fpenforce.
# SPDX-License-Identifier: GPL-3.0-or-later
#
#   make && fpenforce-check collatz

include /usr/share/dpkg/buildflags.mk

collatz: main.o collatz.o

main.o collatz.o: collatz.h

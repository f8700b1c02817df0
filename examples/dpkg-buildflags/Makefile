# A build with Debian's flags; buildflags.conf adds fpenforce to them.
# SPDX-License-Identifier: GPL-3.0-or-later
#
#   make && fpenforce-check collatz

include /usr/share/dpkg/buildflags.mk

collatz: main.o collatz.o

main.o collatz.o: collatz.h

# fpenforce with plain make: one more flag in CFLAGS.
# SPDX-License-Identifier: GPL-3.0-or-later
#
#   make && fpenforce-check collatz

CFLAGS = -O2 -g -fplugin=fpenforce.so

# With -flto, code is generated in this step, so it needs CFLAGS too.
collatz: main.o collatz.o
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^

main.o collatz.o: collatz.h

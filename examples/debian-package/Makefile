# A Debian package that turns fpenforce on for itself: see debian/control.
# SPDX-License-Identifier: GPL-3.0-or-later
#
#   dpkg-buildpackage -b --no-sign

collatz: main.o collatz.o
	$(CC) $(CFLAGS) $(LDFLAGS) $^ -o $@

main.o collatz.o: collatz.h

install: collatz
	install -D collatz $(DESTDIR)/usr/bin/collatz

clean:
	rm -f collatz *.o

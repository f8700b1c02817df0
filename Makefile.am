## SPDX-License-Identifier: GPL-3.0-or-later

SUBDIRS = plugin plugin/loader
if BUILD_CHECKER
SUBDIRS += tools/lib tools/check tools/mend
endif
# packaging comes last: its install ends by printing the flags to use.
SUBDIRS += profilers examples bench testsuite packaging

EXTRA_DIST = README.md docs quickstart build-aux/packages.sh \
  build-aux/compilers.sh build-aux/debian-root

test_runs = check-compiler check-asm check-programs check-torture check-i386 \
  check-flags check-csmith check-glibc check-musl check-scale check-floor-rule \
  check-distribution check-linux
$(test_runs): all
	$(MAKE) $(AM_MAKEFLAGS) -C testsuite $@

bench: all
	$(MAKE) $(AM_MAKEFLAGS) -C bench $@

.PHONY: bench $(test_runs)

include $(top_srcdir)/packaging/distcheck.am

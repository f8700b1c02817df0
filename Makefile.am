## SPDX-License-Identifier: GPL-3.0-or-later

SUBDIRS = plugin plugin/loader
if BUILD_CHECKER
SUBDIRS += tools/lib tools/check tools/mend
endif
# packaging comes last: its install ends by printing the flags to use.
SUBDIRS += profilers examples bench testsuite packaging

EXTRA_DIST = README.md docs quickstart .ci/run .clang-format .clang-tidy \
  .gitignore build-aux/check-in-debian build-aux/compilers.sh \
  build-aux/debian-root build-aux/lint build-aux/packages.sh

test_runs = check-compiler check-asm check-programs check-torture check-i386 \
  check-flags check-csmith check-glibc check-musl check-scale check-floor-rule \
  check-distribution check-linux
$(test_runs): all
	$(MAKE) $(AM_MAKEFLAGS) -C testsuite $@

benchmarks = bench bench-checker bench-recording bench-ebpf
$(benchmarks): all
	$(MAKE) $(AM_MAKEFLAGS) -C bench $@

.PHONY: $(benchmarks) $(test_runs)

include $(top_srcdir)/packaging/distcheck.am

## SPDX-License-Identifier: GPL-3.0-or-later

# docs/benchmarks.md has the method, and the variables that narrow a run.
bench:
	bash $(srcdir)/run.sh

bench-checker:
	CC='$(CC)' CXX='$(CXX)' bash $(srcdir)/checker-speed.sh \
	  $(top_builddir)/tools/check/fpenforce-check

bench-recording:
	CC='$(CC)' bash $(srcdir)/recording-size.sh \
	  $(top_builddir)/tools/check/fpenforce-check

bench-ebpf:
	bash $(srcdir)/ebpf/run.sh

bench-bridges:
	bash $(srcdir)/bridges.sh

bench-asm:
	bash $(srcdir)/asm-compile-time.sh

.PHONY: bench bench-asm bench-bridges bench-ebpf bench-checker bench-recording

check_PROGRAMS = tools/race
if BUILD_CHECKER
check_PROGRAMS += tools/true-stacks
endif
tools_true_stacks_LDADD = $(top_builddir)/tools/lib/libtools.a $(CHECKER_LIBS)
AM_CPPFLAGS = -D_DEFAULT_SOURCE -D_FILE_OFFSET_BITS=64 \
  -I$(top_srcdir)/tools/lib -I$(top_srcdir)/common
AM_CFLAGS = -std=c11 $(WARN_CFLAGS)

EXTRA_DIST = run.sh setup.sh remake.sh compilers.sh matrix.sh build.sh redis.sh \
  counts.sh stacks.sh times.sh tools/count.sh tools/count.awk tools/callers.awk \
  tools/keeping programs report ebpf checker-speed.sh recording-size.sh \
  bridges.sh asm-compile-time.sh

clean-local:
	rm -rf results

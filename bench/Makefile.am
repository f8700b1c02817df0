## SPDX-License-Identifier: GPL-3.0-or-later

# docs/benchmarks.md has the method, and the variables that narrow a run.
bench:
	bash $(srcdir)/run.sh

bench-checker:
	CC='$(CC)' CXX='$(CXX)' bash $(srcdir)/checker-speed.sh \
	  $(top_builddir)/checker/fpenforce-check

.PHONY: bench bench-checker

EXTRA_DIST = run.sh compilers.sh matrix.sh measure.sh remake.sh \
  count.sh count.awk figures.jq format.jq report.jq targets.jq programs \
  checker-speed.sh

clean-local:
	rm -rf results

## SPDX-License-Identifier: GPL-3.0-or-later

# These depend on the compiler under test; the others need running only once.
compiler_suites = repair x86 aarch64 riscv asm interface unwind bridge
other_suites = harness reader build checker recordings mend profile install

# Suites that RUNTESTFLAGS names, other than to ignore, replace the usual ones.
operands = $(filter-out -%,$(subst --ignore ,--ignore=,$(strip $(RUNTESTFLAGS))))
named_suites = $(findstring .exp,$(operands))
unless_named = $(if $(named_suites),,$(1))
SUITES ?= $(call unless_named,$(compiler_suites) $(other_suites))

run_suites = $(SHELL) $(srcdir)/lib/run-suites

check-local:
	$(run_suites) $(SUITES:=.exp) $(RUNTESTFLAGS)

check-compiler:
	$(run_suites) $(call unless_named,$(compiler_suites:=.exp)) $(RUNTESTFLAGS)

# Long runs on code from Debian's packages: see docs/evidence.md.
outside_runs = check-programs check-torture check-i386 check-flags \
  check-opt-out check-csmith check-glibc check-musl check-scale check-floor-rule
$(outside_runs):
	$(run_suites) outside.exp=$(@:check-%=%).sh $(RUNTESTFLAGS)

# The generators of inline asm, at length.
check-asm:
	STATEMENTS=$${STATEMENTS:-100000} HUNGRY=$${HUNGRY:-5000} \
	  $(run_suites) reader.exp=statements.sh asm.exp=hungry.sh $(RUNTESTFLAGS)

# Longer still: see docs/testing.md.
check-distribution:
	$(run_suites) distribution.exp='accounting.sh packages.sh' $(RUNTESTFLAGS)

check-linux:
	$(run_suites) distribution.exp=linux.sh $(RUNTESTFLAGS)

.PHONY: check-compiler check-asm check-distribution check-linux \
  $(outside_runs)

EXTRA_DIST = config lib tools \
  fpenforce.distribution fpenforce.outside fpenforce.recipes \
  $(compiler_suites:%=fpenforce.%) $(other_suites:%=fpenforce.%)
CLEANFILES = fpenforce.log fpenforce.sum

clean-local:
	rm -rf scratch

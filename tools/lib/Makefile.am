## The library of the binary tools.
## SPDX-License-Identifier: GPL-3.0-or-later

noinst_LIBRARIES = libtools.a

AM_CPPFLAGS = -D_DEFAULT_SOURCE -D_FILE_OFFSET_BITS=64 -I$(top_srcdir)/common
AM_CFLAGS = -std=c11 $(WARN_CFLAGS)
ARFLAGS = cr

## Each layer uses only those above it.
support_sources = ../../common/json.c support/alloc.c support/alloc.h \
  support/append.c support/append.h support/bytes.h support/demangle.c \
  support/demangle.h support/jobs.c support/jobs.h support/message.c \
  support/message.h support/path.c support/path.h support/scratch.c \
  support/scratch.h support/usage.c support/usage.h
arch_sources = arch/aarch64.c arch/arch.h arch/insn.h \
  arch/riscv.c arch/targets.c arch/targets.h arch/x86/apx.c \
  arch/x86/cache.c arch/x86/cache.h arch/x86/translate.c arch/x86/x86.c \
  arch/x86/x86.h arch/x86/operands.c arch/x86/operands.h
elf_sources = elf/binary.c elf/binary.h elf/debug.c elf/debug.h \
  elf/eh-frame.c elf/eh-frame.h elf/load.c elf/load.h elf/origin.c \
  elf/origin.h elf/relocations.c elf/relocations.h elf/segments.c \
  elf/segments.h elf/symbols.c elf/symbols.h
code_sources = code/exempt.c code/exempt.h code/function.c code/function.h \
  code/hooks.c code/hooks.h code/partition.c code/partition.h code/parts.c \
  code/parts.h code/start-up.c code/start-up.h code/stubs.c code/stubs.h \
  code/verdict.c code/verdict.h
analysis_sources = analysis/body.c analysis/body.h analysis/expect.c \
  analysis/expect.h analysis/floor.c analysis/floor.h analysis/frames.c \
  analysis/frames.h analysis/go.c analysis/go.h analysis/indirect.c \
  analysis/indirect.h analysis/judge.c analysis/judge.h analysis/machine.c \
  analysis/machine.h analysis/rule.h analysis/small-leaf.c \
  analysis/small-leaf.h analysis/split-stack.c analysis/split-stack.h \
  analysis/tracer.c analysis/tracer.h analysis/unwind.c analysis/unwind.h
include $(srcdir)/perf/sources.am
include $(srcdir)/stacks/sources.am

## Flags of its own keep this json.o apart from the plugin's.
libtools_a_CFLAGS = $(AM_CFLAGS)
libtools_a_SOURCES = $(support_sources) $(arch_sources) $(elf_sources) \
  $(code_sources) $(analysis_sources) $(perf_sources) $(stacks_sources)

## The binary checker.
## SPDX-License-Identifier: GPL-3.0-or-later

bin_PROGRAMS = fpenforce-check
dist_man_MANS = fpenforce-check.1

fpenforce_check_CPPFLAGS = -D_DEFAULT_SOURCE -D_FILE_OFFSET_BITS=64 \
  -I$(top_srcdir)/common
fpenforce_check_CFLAGS = -std=c11 $(WARN_CFLAGS)
fpenforce_check_LDADD = $(CHECKER_LIBS)

## Each group uses only those above it.
basics = alloc.c alloc.h bytes.h message.c message.h ../common/json.c
decoders = arch.h aarch64.c riscv.c x86.c x86.h x86-cache.c x86-cache.h \
  x86-translate.c x86-apx.c
elf_files = binary.c binary.h eh-frame.c relocations.c symbols.c \
  scan.c scan.h scan-file.c
analysis = verdict.c verdict.h functions.c functions.h parts.c exempt.c \
  body.c body.h split-stack.c machine.c machine.h trace.c floor.c judge.c
profiles = perf-file.c perf-file.h perf-data.c perf-data.h weigh.c weigh.h
allow_lists = allow.c allow.h allow-read.c allow-write.c
reports = options.c options.h report.h summary.c offenders.c report-json.c \
  report-text.c

fpenforce_check_SOURCES = $(basics) $(decoders) $(elf_files) $(analysis) \
  $(profiles) $(allow_lists) $(reports) check.c check.h main.c

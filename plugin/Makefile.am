## SPDX-License-Identifier: GPL-3.0-or-later

ARFLAGS = cr
noinst_LIBRARIES = libplugin.a

## Each folder uses only those above it, and arch/arch.h.
support_sources = ../common/json.c ../common/json.h support/allocate.h \
  support/arguments.c support/arguments.h support/build-match.c \
  support/build-match.h support/gcc-interface.h support/no-plugin.c \
  support/no-plugin.h support/own-command.c support/own-command.h \
  support/probe.c support/probe.h support/report.c \
  support/report.h support/routines.c support/routines.h \
  support/verdict.c support/verdict.h
asm_sources = asm/reader.c asm/reader.h asm/objections.h asm/syntax.h \
  asm/template.c asm/template.h asm/lexer.c asm/lexer.h \
  asm/expression.c asm/expression.h asm/words.c asm/words.h \
  asm/names.c asm/names.h asm/program.c asm/program.h asm/parser.h \
  asm/labels.c asm/sections.c asm/data.c asm/definitions.c
rtl_sources = rtl/gcc-headers.h rtl/c-parts.h rtl/cfg-walk.cc rtl/cfg-walk.h \
  rtl/asm-operands.cc rtl/asm-operands.h rtl/inline-asm.cc rtl/inline-asm.h \
  rtl/floor.cc rtl/floor.h
plan_sources = plan/finding.h plan/alignment.cc plan/alignment.h plan/plan.h \
  plan/exemption.cc plan/exemption.h plan/frame-size.cc plan/frame-size.h \
  plan/obstacle.cc plan/obstacle.h plan/trial.cc plan/trial.h \
  plan/small-leaf.cc plan/small-leaf.h plan/announce.cc plan/announce.h \
  plan/bridging.cc plan/bridging.h
pass_sources = passes/steps.h passes/lto-guard.cc passes/unit.cc \
  passes/variables.cc passes/require.cc passes/bridge.cc \
  passes/anchor.cc passes/hoist.cc passes/tighten.cc \
  passes/restore.cc passes/align.cc passes/verify.cc
libplugin_a_SOURCES = $(support_sources) $(asm_sources) $(rtl_sources) \
  $(plan_sources) $(pass_sources) arch/arch.h \
  startup.cc command-line.cc command-line.h passes.cc passes.h

if PORT_X86
libplugin_a_SOURCES += arch/x86/hooks.cc arch/x86/split-stack.cc \
  arch/x86/split-stack.h arch/x86/syntax.c arch/x86/syntax.h \
  arch/x86/mnemonics.c arch/x86/bytes.c
endif
if PORT_AARCH64
libplugin_a_SOURCES += arch/aarch64/hooks.cc arch/aarch64/syntax.c \
  arch/aarch64/special-floor.cc arch/aarch64/special-floor.h
endif
if PORT_RISCV
libplugin_a_SOURCES += arch/riscv/hooks.cc arch/riscv/syntax.c
endif
if PORT_NONE
libplugin_a_SOURCES += arch/none.cc
endif

# GCC's headers own the PACKAGE_ macros, so configure's are left out.
DEFS = -DFPENFORCE_VERSION='"$(PACKAGE_VERSION)"' \
  -DFPENFORCE_TARGET='"$(TARGET_TRIPLET)"'
libplugin_a_CPPFLAGS = -I$(top_srcdir)/common \
  -isystem $(GCC_PLUGIN_DIR)/include
libplugin_a_SHORTNAME = plugin
AM_CFLAGS = -std=c11 $(WARN_CFLAGS)
AM_CXXFLAGS = $(WARN_CFLAGS) -fno-rtti -fno-exceptions -fno-threadsafe-statics

# These must come after a packager's -fPIE and -flto.
override CFLAGS += -fPIC -fno-lto
override CXXFLAGS += -fPIC -fno-lto

# With strong references, a compiler of another version would fail in dlopen,
# on some mangled name, before the plugin could say what is wrong.  glibc
# has atexit in an archive, where a weak reference would not fetch it.
noinst_DATA = fpenforce.so
fpenforce.so: libplugin.a $(srcdir)/exports.map
	$(AM_V_at)$(OBJCOPY) --weaken libplugin.a libplugin-weak.a
	$(AM_V_GEN)$(CC) $(CFLAGS) $(LDFLAGS) -shared -o $@ \
	  -Wl,-u,atexit,--build-id,--version-script=$(srcdir)/exports.map \
	  -Wl,--whole-archive libplugin-weak.a \
	  -Wl,--no-whole-archive,--no-as-needed

# For a build that is thrown away: read GCC's headers once, which is most of
# the work at -O0.  The objects do not depend on those headers afterwards.
.PHONY: quickly
quickly:
	echo '#include "rtl/gcc-headers.h"' >precompiled.h
	$(CXX) $(DEFAULT_INCLUDES) $(libplugin_a_CPPFLAGS) $(CPPFLAGS) \
	  $(AM_CXXFLAGS) $(CXXFLAGS) -x c++-header precompiled.h
	$(MAKE) $(AM_MAKEFLAGS) CXXFLAGS='$(CXXFLAGS) -include precompiled.h'
	rm precompiled.h precompiled.h.gch

EXTRA_DIST = exports.map
CLEANFILES = fpenforce.so libplugin-weak.a

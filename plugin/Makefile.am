## SPDX-License-Identifier: GPL-3.0-or-later

ARFLAGS = cr
noinst_LIBRARIES = libplugin.a
libplugin_a_SOURCES = \
  startup.cc command-line.cc command-line.h passes.cc passes.h \
  plan.h require.cc anchor.cc hoist.cc tighten.cc verify.cc \
  exemption.cc exemption.h inline-asm.cc inline-asm.h \
  floor.cc floor.h cfg-walk.cc cfg-walk.h announce.cc announce.h \
  gcc-headers.h c-parts.h allocate.h arch/arch.h \
  arguments.c arguments.h asm-text.c asm-text.h \
  build-match.c build-match.h probe.c probe.h ../loader/misfit.c \
  report.c report.h verdict.c verdict.h \
  ../common/json.c ../common/json.h

if PORT_X86
libplugin_a_SOURCES += arch/x86.cc
endif
if PORT_AARCH64
libplugin_a_SOURCES += arch/aarch64.cc
endif
if PORT_RISCV
libplugin_a_SOURCES += arch/riscv.cc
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
# on some mangled name, before the plugin could say what is wrong.
noinst_DATA = fpenforce.so
fpenforce.so: libplugin.a $(srcdir)/exports.map
	$(AM_V_at)$(OBJCOPY) --weaken libplugin.a libplugin-weak.a
	$(AM_V_GEN)$(CC) $(CFLAGS) $(LDFLAGS) -shared -o $@ \
	  -Wl,--build-id,--version-script=$(srcdir)/exports.map \
	  -Wl,--whole-archive libplugin-weak.a \
	  -Wl,--no-whole-archive,--no-as-needed

EXTRA_DIST = exports.map
CLEANFILES = fpenforce.so libplugin-weak.a

## Installs the plugin, its loader and the files that name them.
## SPDX-License-Identifier: GPL-3.0-or-later

# The bars keep a prefix with spaces from matching by one of its words.
system_prefix = $(filter |/usr| |/usr/| |/usr/local| |/usr/local/|,|$(prefix)|)
system_wide = $(filter yes $(if $(system_prefix),auto),$(SYSTEM_INSTALL))

loaderdir = $(or $(LOADER_DIR),$(if $(system_wide),$(SYSTEM_LIBDIR),$(libdir)))
pkgconfigdir = $(libdir)/pkgconfig
# Debian's Perl searches /usr/share/perl5, but not its twin in /usr/local.
local_prefix = $(findstring local,$(system_prefix))
perldir = $(if $(local_prefix),$(prefix)/lib/site_perl,$(datadir)/perl5)
debhelperdir = $(perldir)/Debian/Debhelper/Sequence
plugin_file = ../plugin/fpenforce.so
loader_file = ../plugin/loader/fpenforce.so

# In the environment, paths need no quoting.
export CC DESTDIR GCC_PLUGIN_DIR INSTALL_PROGRAM TARGET_GCC VERSION
export bindir debhelperdir loaderdir pkgconfigdir pkgdatadir srcdir
export loader_file plugin_file system_wide

installer = $(INSTALL_PROGRAM_ENV) $(SHELL) $(srcdir)/installer.sh

dist_man_MANS = fpenforce.1 dh_fpenforce.1

# A hook, so that the flags to use are the last thing printed.
install-data-hook:
	$(AM_V_at)$(installer) install

uninstall-local:
	$(AM_V_at)$(installer) uninstall

EXTRA_DIST = installer.sh flag-files.sh fpenforce.specs.in fpenforce.pc.in \
  macros.fpenforce.in buildflags.conf.in dh-sequence.pm.in dh_fpenforce.in \
  wrapper.in fpenforce.spec debian

# The packages' versions are written out, for use without configure.
dist-hook:
	@grep -qx 'Version: *$(VERSION)' $(srcdir)/fpenforce.spec \
	  && sed 1q $(srcdir)/debian/changelog | grep -qF '($(VERSION)-' \
	  || { echo 'put $(VERSION) in fpenforce.spec and debian/changelog' >&2; \
	       exit 1; }

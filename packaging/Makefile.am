## Installs the plugin, its loader and the files that name them.
## SPDX-License-Identifier: GPL-3.0-or-later

# The bars keep a prefix with spaces from matching by one of its words.
system_prefix = $(filter |/usr| |/usr/| |/usr/local| |/usr/local/|,|$(prefix)|)
system_wide = $(filter yes $(if $(system_prefix),auto),$(SYSTEM_INSTALL))

loaderdir = $(or $(LOADER_DIR),$(if $(system_wide),$(SYSTEM_LIBDIR),$(libdir)))
pkgconfigdir = $(libdir)/pkgconfig
plugin_file = ../plugin/fpenforce.so
loader_file = ../loader/fpenforce.so

# In the environment, paths need no quoting.
export DESTDIR GCC_PLUGIN_DIR INSTALL_PROGRAM TARGET_GCC VERSION
export bindir loaderdir pkgconfigdir pkgdatadir srcdir
export loader_file plugin_file system_wide

installer = $(INSTALL_PROGRAM_ENV) $(SHELL) $(srcdir)/installer.sh

install-data-local:
	$(AM_V_at)$(installer) install

uninstall-local:
	$(AM_V_at)$(installer) uninstall

EXTRA_DIST = installer.sh flag-files.sh fpenforce.specs.in fpenforce.pc.in \
  macros.fpenforce.in fpenforce.spec debian

# The packages' versions are written out, for use without configure.
dist-hook:
	@grep -qx 'Version: *$(VERSION)' $(srcdir)/fpenforce.spec \
	  && sed 1q $(srcdir)/debian/changelog | grep -qF '($(VERSION)-' \
	  || { echo 'put $(VERSION) in fpenforce.spec and debian/changelog' >&2; \
	       exit 1; }

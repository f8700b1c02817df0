# shellcheck shell=bash
# The debhelper add-on, on the example of a Debian package.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$HERE/lib/installed.sh"
. "$HERE/lib/deb.sh"

need_native
need_arch x86_64 aarch64 riscv64
install_privately
prepare_deb_example
export PATH=$PREFIX/bin:$PATH PERL5LIB=$PREFIX/share/perl5 CC=$GCC

# The add-on is not installed as a package here.
package() { deb_package "$1" --no-check-builddeps; }
gate_fails() { exits 2 package "$1" && has stderr 'dh_fpenforce: error: .* collatz;'; }

check "the example builds" quietly package ''
check "and is enforced" enforced "$BUILT"
check "with no bridge" prints_nothing bridges "$BUILT"
check "on top of the flags" has stdout " $DISTRO_FLAGS -specs="
check "the gate comes before stripping" \
  prints 'dh_fpenforce dh_strip' xargs < <(grep -owE '^ +dh_(fpenforce|strip)' stdout)

# shellcheck disable=SC2016 # make expands it.
check "a rule that asks dpkg-buildflags gets the plugin too" quietly package '
override_dh_auto_build:
	make CFLAGS="$$(dpkg-buildflags --get CFLAGS)"'
check "and gets it once" lacks stdout 'fpenforce\.specs.*fpenforce\.specs.* -c '

check "small leaves and bridges pass the gate" \
  quietly package $'export DH_FPENFORCE_SMALL_LEAVES = 64\nexport DH_FPENFORCE_BRIDGE = 1'
check "the leaves were left alone" prints small_leaf found "$BUILT"
check_bridges "$BUILT"
check "a bad size fails" exits 2 package 'export DH_FPENFORCE_SMALL_LEAVES = many'
check "and is named" has stderr "SMALL_LEAVES is 'many', not a number"

drop_flags=$'override_dh_auto_build:\n\tmake CFLAGS=-O2'
check "a build that drops the flags fails the gate" gate_fails "$drop_flags"
check "which names the function" has stdout collatz_steps
printf '%s\n' main collatz_steps copy_bytes >source/debian/fpenforce.allow
check "a part of it allowed is not enough" gate_fails "$drop_flags"
echo small_leaf >source/debian/collatz.fpenforce.allow
check "with both allow-lists it passes" quietly package "$drop_flags"
rm source/debian/*.allow

check "in audit mode the gate passes" \
  quietly package "export DEB_CFLAGS_MAINT_APPEND = -specs=$WARN_SPECS"
check "with a warning" has stderr 'dh_fpenforce: warning'

lose_plugin
check "with no plugin for GCC, the gate fails" gate_fails ''
check "after a build with a note" has stderr 'compiling without it'

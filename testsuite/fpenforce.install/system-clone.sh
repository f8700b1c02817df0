# shellcheck shell=bash
# From a git clone to an install, beside that for another compiler.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$HERE/lib/system.sh"

need git autoreconf setpriv
[[ -e $SRCDIR/.git ]] || skip "the source is not a git checkout"
second=$(other_compiler)
[[ $second ]] || unsupported "there is no second GCC with plugin headers"

new_folders=()
for folder in /usr/local/{bin,include,lib/pkgconfig,share/man{/man1,}} \
  /usr/local/lib/{fpenforce,site_perl{/Debian{/Debhelper{/Sequence,},},}}; do
  [[ -e $folder ]] || new_folders+=("$folder")
done
clean_up() {
  make -C "$clone" uninstall || true
  make_in /usr/local uninstall || true
  rm -rf "$work"
  for folder in "${new_folders[@]}"; do rmdir "$folder" || true; done
}
claim_system clean_up

# A user other than root may be unable to reach the build folder.
work=$(mktemp -d)
clone=$work/fpenforce

git config --global safe.directory '*'
git clone -q "file://$SRCDIR" "$clone"
chown -R nobody "$work"
as_user() {
  env -C "$clone" HOME="$work" setpriv --reuid=nobody --regid="$(id -g nobody)" \
    --clear-groups "$@"
}
quietly as_user autoreconf -i
quietly as_user ./configure TARGET_GCC="${second:=$GCC}" CFLAGS=-O0 CXXFLAGS=-O0
quietly as_user make -j2

quietly as_user make install prefix="$work/.local"
GCC=$second check "an install without root" \
  enforces -fplugin="$work/.local/lib/fpenforce.so"
check "stays in its prefix" prints_nothing system_files

quietly make -C "$clone" install
check_by_name "$second"
if [[ $second != "$GCC" ]]; then
  check "another compiler fails" exits 1 build -fplugin=fpenforce.so
  check "and is told why" has stderr "not installed for this compiler"
  quietly make_in /usr/local install
  check_by_name "$GCC"
  GCC=$second check "the two work side by side" enforces -fplugin=fpenforce.so
  quietly make_in /usr/local uninstall
  GCC=$second check "one outlives the other" enforces -fplugin=fpenforce.so
fi

quietly make -C "$clone" uninstall
check "uninstall leaves no file" prints_nothing system_files

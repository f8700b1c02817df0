# shellcheck shell=bash
# Where a system install puts its files, seen through DESTDIR.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$HERE/lib/installed.sh"

stage=$PWD/stage
staged() { quietly make_in "$1" DESTDIR="$stage" "${@:2}"; }

# The folders that dlopen searches by default, as the compiler's ld.so tells.
searched() {
  LD_DEBUG=libs $GCC -fplugin=no-such.so -fsyntax-only -xc /dev/null 2>&1 |
    sed -n 's,.*trying file=\(.*\)/no-such.so,\1,p' || true
}

for prefix in /usr /usr/local; do
  staged $prefix install
  check "$prefix: the flag is printed" has stdout '^ *-fplugin=fpenforce.so$'
  check "$prefix: the plugin is in the compiler's folder" \
    cmp "$PLUGIN" "$stage$GCC_PLUGIN_DIR/fpenforce.so"
  loader=$(sed -n 's/^loader=//p' "$stage$prefix/lib/pkgconfig/fpenforce.pc")
  check "$prefix: the loader is where the flags say" \
    cmp "$BUILDDIR/plugin/loader/fpenforce.so" "$stage$loader"
  check "$prefix: dlopen looks there" grep -qxF "${loader%/*}" <(searched)
  check "$prefix: the link to the specs file holds" \
    test -f "$stage${GCC_PLUGIN_DIR%/*}/fpenforce.specs"
  check "$prefix: no file names the stage" exits 1 grep -rIF "$stage" "$stage"
  staged $prefix uninstall
  check "$prefix: uninstall leaves no file" no_files_in "$stage"
done

outside() { find "$stage" ! -type d ! -path "$stage$1/*"; }
staged /opt/fpenforce install
check "another prefix holds everything" prints_nothing outside /opt/fpenforce
staged /opt/fpenforce install SYSTEM_INSTALL=yes
check "unless a system install is asked for" \
  grep -qF "$GCC_PLUGIN_DIR" <(outside /opt/fpenforce)

rm -r "$stage"
staged /usr/local install SYSTEM_INSTALL=no
check "a system install can be declined" prints_nothing outside /usr/local

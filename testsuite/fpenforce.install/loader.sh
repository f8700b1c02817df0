# shellcheck shell=bash
# The loader, when the plugin is missing or is the wrong file.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$HERE/lib/installed.sh"

install_privately
load=(-fplugin="$LOADER")
check "arguments reach the plugin" exits 0 build "${load[@]}" "$ARG-warn"
check "and it acts on them" has stderr "collatz_steps.* outside its frame"

# refuses WHAT REGEX FLAG...: a clear error, and still a way out.
refuses() {
  check "$1: an error" exits 1 build "${load[@]}" "${@:3}"
  check "$1: its cause and cure" has stderr "error: .*$2"
}
lets_disable() {
  check "$1: disable works" leaves_alone "${load[@]}" "$ARG-disable" "${@:2}"
}

# The compiler's own folder is left out of it: it may hold a real install.
folder=$PWD/gcc/some-target/99/plugin
mkdir -p "$folder"
load+=(-iplugindir="$folder")
refuses "no plugin" "not installed for .*GCC $GCC_MAJOR\..*make install"
lets_disable "no plugin"

echo damaged >"$folder/fpenforce.so"
refuses "a damaged plugin" "cannot load .*99/plugin/fpenforce.so.*install it"
lets_disable "a damaged plugin"

cp "$LOADER" "$folder"
refuses "the loader for a plugin" "is the fpenforce loader, not the plugin"

cp "$PLUGIN" "$folder"
check "a plugin in the compiler's folder is found" enforces "${load[@]}"

mkdir plugin
cp "$PLUGIN" plugin
refuses "a compiler with no plugin folder" "not installed" -iplugindir=plugin

need clang
check "clang builds" exits 0 clang -fplugin="$LOADER" -c "${PROGRAM[0]}"
check "but is told that nothing is enforced" has stderr "works only in GCC"

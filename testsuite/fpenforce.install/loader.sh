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
noted_once() { has stderr "^[a-z1]+: note: $1.*without it$" && equal "$(wc -l <stderr)" 1; }
# gives_way WHAT REGEX
gives_way() {
  check "$1: disable works" leaves_alone "${load[@]}" "$ARG-disable"
  check "$1: optional builds, under -Werror" \
    exits 0 "$GCC" -O2 -Werror "${load[@]}" "$ARG-optional" -c "${PROGRAM[0]}"
  check "$1: with a note of one line" noted_once "$2"
}

# The compiler's own folder is left out of it: it may hold a real install.
folder=$PWD/gcc/some-target/99/plugin
mkdir -p "$folder"
load+=(-B"${folder%plugin}")
refuses "no plugin" "not installed for .*GCC $GCC_MAJOR\..*make install"
gives_way "no plugin" "fpenforce is not installed"

optional=("${load[@]}" "$ARG-optional")
"$GCC" -O2 -flto -c "${PROGRAM[@]}"
exits 0 "$GCC" -O2 -flto -flto-partition=max "${optional[@]}" ./*.o
check "an LTO link has one note" noted_once fpenforce
silent() { exits 0 "$GCC" "${optional[@]}" "$@" && test ! -s stderr; }
check "preprocessing has none" silent -E "${PROGRAM[0]}"
check "nor has a trial of flags" silent -S -xc /dev/null

echo damaged >"$folder/fpenforce.so"
refuses "a damaged plugin" "cannot load .*99/plugin/fpenforce.so.*install it"
gives_way "a damaged plugin" "cannot load"

cp "$LOADER" "$folder"
refuses "the loader for a plugin" "is the fpenforce loader, not the plugin"
gives_way "the loader for a plugin" ".* is the fpenforce loader"

cp "$PLUGIN" "$folder"
check "a plugin in the compiler's folder is found" enforces "${load[@]}"
check "and optional leaves it on" enforces "${optional[@]}"

mkdir plugin
cp "$PLUGIN" plugin
refuses "a compiler with no plugin folder" "not installed" -iplugindir=plugin

need clang
check "clang builds" exits 0 clang -fplugin="$LOADER" -c "${PROGRAM[0]}"
check "but is told that nothing is enforced" has stderr "works only in GCC"

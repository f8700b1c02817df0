# shellcheck shell=bash
# Finding each compiler of the matrix, and building the plugin for it.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/build-aux/compilers.sh"

declare -A path_of plugin_of

# build_plugin COMPILER: in a build folder of its own.
build_plugin() {
  local folder=$PWD/plugins/$1
  mkdir -p "$folder"
  plugin_of[$1]=$folder/plugin/fpenforce.so
  (
    cd "$folder" || exit
    [[ -f Makefile ]] || "$SRCDIR/configure" --disable-checker \
      CC="$CC" CXX="$CXX" TARGET_GCC="${path_of[$1]}" || exit
    make -C plugin
  ) >"$folder.log" 2>&1 || ! echo "cannot build the plugin; see $folder.log" >&2
}

# find_compiler COMPILER: fill in path_of and plugin_of, or fail.
find_compiler() {
  case $1 in
  "gcc-$GCC_MAJOR") path_of[$1]=$GCC plugin_of[$1]=$PLUGIN ;;
  gcc-*) path_of[$1]=$(compiler_path "${1#gcc-}") && build_plugin "$1" ;;
  clang-*) path_of[$1]=$(command -v "$1") ;;
  *) false ;;
  esac
}

plugin_for() { echo "${plugin_of[$1]-}"; }

# driver_for PROGRAM COMPILER: its C or C++ driver, if that is installed.
driver_for() {
  case $1/$2 in
  spreadsheet/gcc-*) command -v "$(GCC=${path_of[$2]} sibling g++)" ;;
  spreadsheet/clang-*) command -v "${2/clang/clang++}" ;;
  *) command -v "${path_of[$2]}" ;;
  esac
}

# shellcheck shell=bash
# What the scenarios of this suite start from: a private install, and a program.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/lib/scenario.sh"
. "$SRCDIR/testsuite/lib/verdicts.sh"
. "$SRCDIR/testsuite/fpenforce.install/lib/recipe.sh"
need_checker
need_port

# Neither the user's settings nor a package build's may reach the tests, and
# no tool may write to the real home.
export HOME=$PWD
unset CFLAGS CXXFLAGS FFLAGS FCFLAGS CPPFLAGS LDFLAGS DESTDIR CONFIG_SITE \
  "${!XDG_@}" "${!DEB_@}" "${!CCACHE_@}" "${!PKG_CONFIG_@}"

# Where this is dash, configure and libtool take half the time.
export CONFIG_SHELL=/bin/sh

PROGRAM=("$SRCDIR"/examples/program/*.c)
export DATA=$SRCDIR/testsuite/fpenforce.install/data

# make_in PREFIX ARG...: run this build's make with every folder moved into
# PREFIX, whatever configure was told.
make_in() {
  make -s -C "$BUILDDIR" prefix="$1" exec_prefix="$1" bindir="$1/bin" \
    libdir="$1/lib" includedir="$1/include" datarootdir="$1/share" \
    datadir="$1/share" mandir="$1/share/man" docdir="$1/share/doc" \
    SYSTEM_INSTALL=auto LOADER_DIR= "${@:2}"
}

# install_privately [PREFIX]: install, and name what was installed.
install_privately() {
  PREFIX=${1-$PWD/prefix}
  make_in "$PREFIX" install >install.log
  LOADER=$PREFIX/lib/fpenforce.so
  SPECS=$PREFIX/share/fpenforce/fpenforce.specs
  WARN_SPECS=$PREFIX/share/fpenforce/fpenforce-warn.specs
  INSTALLED_PLUGIN=$(find "$PREFIX/lib/gcc" -name fpenforce.so)
  export LOADER SPECS WARN_SPECS INSTALLED_PLUGIN
  export PKG_CONFIG_PATH=$PREFIX/lib/pkgconfig
}

# Install a plugin that differs from the last in its bytes alone.
install_changed_plugin() {
  cat "$PLUGIN" - <<<changed >changed.so
  quietly make_in "$PREFIX" install plugin_file="$PWD/changed.so"
}

# Leave the compiler with a plugin that it cannot use.
lose_plugin() { echo stale >"$INSTALLED_PLUGIN"; }

# use_wrappers [FOLDER]: put them in the PATH, and the compiler under test in
# FOLDER, by the names that they call it.
use_wrappers() {
  local folder=${1-$PWD/compilers}
  mkdir "$folder"
  ln -s "$(command -v "$GCC")" "$folder/gcc"
  ln -s "$(command -v "$GXX")" "$folder/g++"
  ! command -v "$GFORTRAN" >/dev/null || ln -s "$(command -v "$GFORTRAN")" "$folder/gfortran"
  PATH=$PREFIX/bin:$folder:$PATH
}

# build FLAG...: build the example program as a.out, with distribution flags.
build() {
  rm -f a.out
  $GCC -O2 "${DISTRO[@]}" "$@" "${PROGRAM[@]}"
}

# works PROGRAM [LIBRARY]: the example computes the right answer.
works() { LD_LIBRARY_PATH=$(dirname "${2-$1}") prints 111 run "$1" 27; }

# enforced PROGRAM [LIBRARY], unenforced PROGRAM [LIBRARY]
enforced() { works "$@" && clean "$@"; }
unenforced() { works "$@" && dirty "$@"; }

# enforces FLAG..., leaves_alone FLAG...: what the flags do to the program.
enforces() { build "$@" && enforced ./a.out; }
leaves_alone() { build "$@" && unenforced ./a.out; }

# bridges FILE...: the routines that they call through a bridge.
bridges() { nm "$@" | sed -nE 's/.* (\w+)\.bridge.*/\1/p' | sort -u; }

# check_bridges FILE...: those of data/bridged.c, on a target that has any.
check_bridges() {
  if [[ $ARCH == x86_64 || $ARCH == aarch64 ]]; then
    check "the switch for bridges gives memcpy one" has <(bridges "$@") '^memcpy$'
  else
    unsupported "$ARCH has no bridges"
  fi
}

# copy_example NAME: make a writable copy of an example in the folder NAME.
copy_example() {
  cp -RL "$SRCDIR/examples/$1" .
  chmod -R u+w "$1"
}

# quietly COMMAND...: show the output only on failure.
quietly() { exits 0 "$@"; }

# no_files_in FOLDER
no_files_in() { prints_nothing find "$1" ! -type d; }

need_native() { [[ -z $RUN ]] || skip "needs a native compiler"; }

# other_compiler: print another native GCC that has plugin headers, if any.
other_compiler() {
  local other
  for other in gcc-{11..20}; do
    if command -v "$other" >/dev/null &&
      [[ $("$other" -dumpversion) != "$GCC_MAJOR" &&
      -d $("$other" -print-file-name=plugin)/include ]]; then
      echo "$other"
      return
    fi
  done
}

# plugin_folder COMPILER
plugin_folder() { realpath "$("$1" -print-file-name=plugin)"; }

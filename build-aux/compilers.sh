# shellcheck shell=sh
# The compilers that fpenforce is tested with, and where they come from.
# SPDX-License-Identifier: GPL-3.0-or-later

# conda_compiler NAME VERSION [ARCH]: a cross compiler if ARCH is given.
conda_compiler() {
  prefix=${FPENFORCE_COMPILERS:-$HOME/.cache/fpenforce}/gcc-$1
  tools=$prefix/bin/${3:-x86_64}-conda-linux-gnu
  if [ ! -x "$tools-g++" ]; then
    if ! command -v micromamba >/dev/null; then
      echo "GCC $2 comes from conda-forge; install micromamba to get it" >&2
      return 1
    fi
    echo "Installing GCC $2 from conda-forge into $prefix" >&2
    micromamba create -y -q -p "$prefix" --override-channels -c conda-forge \
      "gcc_impl_linux-${3:-64}=$2" "gxx_impl_linux-${3:-64}=$2" >&2 || return
  fi
  echo "$tools-gcc"
}

# compiler_path NAME: NAME is a major version of GCC for x86-64, aarch64-15, or
# the architecture of one of Debian's cross compilers.
compiler_path() {
  case $1 in
  11 | 12) command -v "gcc-$1" ;;
  13) conda_compiler 13 13.4 ;;
  14) conda_compiler 14 14.3 ;;
  15) conda_compiler 15 15.2 ;;
  16) conda_compiler 16 16.2 ;;
  aarch64-15) conda_compiler "$1" 15.2 aarch64 ;;
  *) command -v "$1-linux-gnu-gcc-12" ;;
  esac
}

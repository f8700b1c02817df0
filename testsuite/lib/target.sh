# shellcheck shell=sh
# What follows from the choice of compiler: its siblings, its flags, and how
# to run what it builds.
# SPDX-License-Identifier: GPL-3.0-or-later

sibling() { echo "$GCC" | sed -E "s,(gcc|cc)([^/]*)\$,$1\\2,"; }
GXX=$(sibling g++)
GFORTRAN=$(sibling gfortran)
ARCH=${TRIPLET%%-*}

# What distributions build with.
DISTRO_FLAGS=-fno-omit-frame-pointer
case $PORT in
x86 | aarch64) DISTRO_FLAGS="$DISTRO_FLAGS -mno-omit-leaf-frame-pointer" ;;
esac

# On Debian, the link that gives -m32 its <asm/...> headers is in a package
# that cannot be installed together with cross compilers.
M32_FLAGS="-m32 -idirafter /usr/include/$TRIPLET"

# The command prefix that runs a program for the target.
if [ "$ARCH" = "$(uname -m)" ]; then
  RUN=
else
  libc=$($GCC -print-file-name=libc.so.6)
  libgcc=$($GCC -print-file-name=libgcc_s.so.1)
  RUN="qemu-$(echo "$ARCH" | sed s/powerpc/ppc/) -L ${libc%/*}/.."
  RUN="$RUN -E LD_LIBRARY_PATH=${libgcc%/*}"
fi

export GXX GFORTRAN ARCH DISTRO_FLAGS M32_FLAGS RUN

# shellcheck shell=bash
# An install under a prefix of the user's own.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$HERE/lib/installed.sh"

install_privately "$PWD/100% mine"
check "the plain build is wrong" leaves_alone
check "the loader, by path" enforces -fplugin="$LOADER"
LD_LIBRARY_PATH=$PREFIX/lib check "the loader, by name" \
  enforces -fplugin=fpenforce.so
check "the specs file" enforces -specs="$SPECS" -flto
check "the installed checker" quietly "$PREFIX/bin/fpenforce-check" a.out

# pasted TEXT: build with flags as a shell would read them.
pasted() { eval "enforces $1"; }
check "the install ends with flags that work" pasted "$(tail -n 1 install.log)"
if command -v pkg-config >/dev/null; then
  check "pkg-config's flags" pasted "$(pkg-config --cflags fpenforce)"
  check "pkg-config's version" \
    equal "$(pkg-config --modversion fpenforce)" "$VERSION"
else
  unsupported "pkg-config is not installed"
fi

check "install-strip, over an install" quietly make_in "$PREFIX" install-strip
check "the stripped plugin works" enforces -specs="$SPECS"
check "uninstall" quietly make_in "$PREFIX" uninstall
check "uninstall leaves no file" no_files_in "$PREFIX"

touch file
check "an unwritable folder fails" \
  exits 2 make_in "$PREFIX" install LOADER_DIR="$PWD/file"
check "and is named" has stderr "cannot write to '.*/file/"
check "a folder that specs cannot name fails" \
  exits 2 make_in "$PWD/a#b" install
check "and says why" has stderr "cannot hold a '#'"

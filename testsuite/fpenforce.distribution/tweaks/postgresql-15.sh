# shellcheck shell=bash
# The core regression tests, in place of check-world.  No LLVM, for which clang
# would compile everything again.
# SPDX-License-Identifier: GPL-3.0-or-later

export DEB_BUILD_PROFILES=pkg.postgresql.nollvm
sed -i '/bitcode\|llvmjit/d' debian/*.install

# Only a top-level make installs the server that they run.
test_with 'env -u MAKELEVEL -u LANG -u LC_CTYPE make -C build check'

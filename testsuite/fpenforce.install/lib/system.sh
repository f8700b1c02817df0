# shellcheck shell=bash
# What scenarios start from that rebuild fpenforce or install it for real.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/fpenforce.install/lib/installed.sh"
[[ ${FPENFORCE_TEST_SYSTEM-} == 1 ]] ||
  skip "rebuilds or changes the system; set FPENFORCE_TEST_SYSTEM=1"
need_native
unset LD_LIBRARY_PATH CC CXX

# The files of any system-wide install.
system_files() {
  local file
  for file in /usr{,/local}/lib*/{,*/}pkgconfig/fpenforce.pc \
    /usr/lib*/gcc*/*/*/{plugin/fpenforce.so,fpenforce.specs} \
    /usr{,/local}/{bin,include,lib*{,/*},share,share/man/man1}/{,dh_}fpenforce* \
    /usr/{share/perl5,local/lib/site_perl}/Debian/Debhelper/Sequence/fpenforce.pm; do
    [[ ! -e $file && ! -L $file ]] || find "$file" ! -type d
  done
}

# claim_system UNDO: skip unless we may install.  The command UNDO is run
# however the scenario ends.
claim_system() {
  ((EUID == 0)) || skip "installing needs root"
  [[ -z $(system_files) ]] || skip "fpenforce is installed already"
  # shellcheck disable=SC2064 # UNDO is known only now.
  trap "$1" EXIT
  trap 'exit 1' HUP INT TERM
}

# check_by_name COMPILER: the installed product, as people type it.
check_by_name() {
  local -x GCC=$1 CHECKER=fpenforce-check
  local flag
  check "$GCC: the plain build is wrong" leaves_alone
  for flag in -fplugin=fpenforce{.so,} -specs=fpenforce.specs; do
    check "$GCC $flag" enforces "$flag"
    check "$GCC $flag -flto" enforces "$flag" -flto
  done
}

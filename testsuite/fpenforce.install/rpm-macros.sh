# shellcheck shell=bash
# What the RPM macros expand to.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$HERE/lib/installed.sh"
. "$HERE/lib/rpm.sh"

install_privately
use_macros "$PREFIX/share/fpenforce/macros.fpenforce"

# gives FLAGS RPM-ARG...
gives() { prints "$1" rpm --target x86_64 "${@:2}" -E %fpenforce_flags; }
# after TEXT: the flags of a package that starts with TEXT.
after() { rpm --target x86_64 -E "$1" -E %fpenforce_flags | tr -d '\n'; }

for flags in cflags cxxflags fflags ldflags; do
  check "%build_$flags" \
    grep -qF -- " -specs=$SPECS" <(rpm --target x86_64 -E %build_$flags)
done
for arch in x86_64 i386 i686 aarch64 riscv64; do
  check "on for $arch" gives "-specs=$SPECS" --target $arch
done
for arch in ppc64le s390x armv7hl noarch; do
  check "off for $arch" gives "" --target $arch
done
for switch in '%undefine _fpenforce_build' '%global _fpenforce_build 0' \
  '%undefine _include_frame_pointers' '%global toolchain clang'; do
  check "off after $switch" prints_nothing after "$switch"
done
check "audit mode" \
  equal "$(after '%global _fpenforce_audit 1')" "-specs=$WARN_SPECS"
check "on where the vendor has no switches" equal "-specs=$SPECS" \
  "$(after $'%undefine toolchain\n%undefine _frame_pointers_cflags')"

# checks ARGUMENTS RPM-ARG...: run %fpenforce_check as rpmbuild would.
checks() {
  sh -ec "$(rpm --target x86_64 -D "buildroot $PWD/build root" "${@:2}" \
    -E "%fpenforce_check $1")"
}
audit=(-D '_fpenforce_audit 1')
mkdir "build root"
echo text >"build root/README"
check "the check passes with no code" exits 0 checks ""
build -o "build root/wrong"
check "the check fails on a violation" exits 1 checks ""
check "and names it" has stdout collatz_steps
check "in audit mode it passes" exits 0 checks "" "${audit[@]}"
check "and still names it" has stdout collatz_steps
check "but fails if it cannot check" exits 2 checks --no-such "${audit[@]}"
check "it follows the opt-out" exits 0 checks "" -D '_fpenforce_build 0'
exits 0 checks --write-allow=allowed "${audit[@]}"
check "it takes the checker's options" exits 0 checks --allow=allowed

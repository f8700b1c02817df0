# shellcheck shell=bash
# What the RPM macros expand to.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$HERE/lib/installed.sh"
. "$HERE/lib/rpm.sh"

install_privately
macros=$PREFIX/share/fpenforce/macros.fpenforce
use_macros "$macros"

optional=-specs=${SPECS%/*}/optional.specs
plugin="-specs=$SPECS $optional" audit="-specs=$WARN_SPECS $optional"
frames=-fno-omit-frame-pointer
all_frames="$frames -mno-omit-leaf-frame-pointer"

# expand MACROS ARCH LINE...: in a package that starts with the LINEs.
expand() { rpm --target "$2" -E "$(printf '%s\n' "${@:3}")" -E "$1" | tr -d '\n'; }
# on FLAGS ARCH LINE...
on() { prints "1 on $1" expand '%fpenforce_enabled %fpenforce_status %fpenforce_flags' "${@:2}"; }
# off REASON FLAGS ARCH LINE...
off() {
  expand '%fpenforce_enabled %fpenforce_status' "${@:3}" >status &&
    has status "^0 off: .*$1" && prints "$2" expand %fpenforce_flags "${@:3}"
}
always='%global _fpenforce_always 1'

for flags in cflags cxxflags fflags ldflags; do
  check "%build_$flags" grep -qF -- " $plugin" <(expand %build_$flags x86_64)
done
for arch in x86_64 aarch64 riscv64; do
  check "on for $arch" on "$plugin" $arch
done
for arch in ppc64le s390x armv7hl noarch; do
  check "off for $arch" off _fpenforce_arches "" $arch "$always"
done
check "off for i686, whose flags omit frame pointers" off _fpenforce_always "" i686
check "where it is wanted, it stands alone" on "$plugin" i686 "$always"
for switch in '%undefine _fpenforce_build' '%global _fpenforce_build 0' \
  '%undefine _include_frame_pointers' '%global _include_frame_pointers 0' \
  '%undefine _frame_pointers_cflags'; do
  check "off after $switch" off "opts out" "" x86_64 "$switch"
done
check "off with clang" off "not GCC" "" x86_64 '%global toolchain clang'
check "off if a later flag omits frame pointers" \
  off omit "" x86_64 '%global optflags %optflags -fomit-frame-pointer'
check "audit mode" on "$audit" x86_64 '%global _fpenforce_audit 1'
check "small leaves" on "$plugin -specs=${SPECS%/*}/small-leaves/32.specs" x86_64 \
  '%global _fpenforce_small_leaves 32'
check "bridges" on "$plugin -specs=${SPECS%/*}/bridge.specs" x86_64 '%global _fpenforce_bridge 1'
check "but not after an opt-out" off "opts out" "" x86_64 \
  '%global _fpenforce_bridge 1' '%undefine _fpenforce_build'
for number in many -1 129; do
  check "$number is no size of a leaf" \
    exits 1 rpm -D "_fpenforce_small_leaves $number" -E %build_cflags
  check "and rpm says so" has stderr "is '$number', not a number from 0 to 128"
done

for rhel in '%global rhel '{9,10}; do
  check "$rhel: off, and says how to turn it on" off _fpenforce_always "" x86_64 "$rhel"
  check "$rhel: on top of the flags" on "$all_frames $plugin" x86_64 "$rhel" "$always"
  check "$rhel: and of riscv64's" on "$frames $plugin" riscv64 "$rhel" "$always"
  check "$rhel: an opt-out keeps the flags" off "opts out" "$all_frames" x86_64 \
    "$rhel" "$always" '%undefine _fpenforce_build'
  check "$rhel: the vendor's does not" off "opts out" "" x86_64 \
    "$rhel" "$always" '%undefine _include_frame_pointers'
  check "$rhel: an audit adds none" on "$audit" x86_64 "$rhel" '%global _fpenforce_audit 1'
done

use_bare_macros "$macros"
check "with no hooks it says that it is off" off "no hook" "$all_frames $plugin" x86_64
check "until optflags has it" \
  on "$all_frames $plugin" x86_64 '%define optflags -O2 %{?fpenforce_flags}'
check "or has had it" on "$plugin" x86_64 '%global optflags %optflags %fpenforce_flags'

# gate ARGUMENTS RPM-ARG...: run %fpenforce_check as rpmbuild would.
use_macros "$macros"
gate() {
  sh -ec "$(rpm --target x86_64 -D "buildroot $PWD/build root" "${@:2}" \
    -E "%fpenforce_check $1")"
}
auditing=(-D '_fpenforce_audit 1')
mkdir "build root"
printf 'magic: \177ELF\n' >"build root/data"
check "the gate passes with no code, even if data mentions ELF" exits 0 gate ""
printf '\177ELF' >"build root/magic"
check "or starts like it" exits 0 gate ""
build -o wrong
tar -cf "build root/test-data.tar" wrong
check "and leaves archives of test data shut" exits 0 gate ""

echo '#include <stdlib.h>
void stop (void) { abort (); } int main (void) { return atexit (stop); }' >atexit.c
$GCC -O2 -specs="$SPECS" atexit.c -o "build root/atexit"
check "the toolchain links in code that is wrong" dirty "build root/atexit"
check "which the gate allows" exits 0 gate ""

mv wrong "build root"
check "the gate fails on a violation" exits 1 gate ""
check "and names it" has stdout collatz_steps
check "in audit mode it passes" exits 0 gate "" "${auditing[@]}"
check "and still names it" has stdout collatz_steps
check "but fails if it cannot check" exits 2 gate --no-such "${auditing[@]}"
check "it follows the opt-out" exits 0 gate "" -D '_fpenforce_build 0'
exits 0 gate --write-allow=allowed "${auditing[@]}"
check "it takes the checker's options" exits 0 gate --allow=allowed
check "from a macro too" exits 0 gate "" -D '_fpenforce_check_options --allow=allowed'
rm "$PREFIX/bin/fpenforce-check"
check "without the tools it fails" exits 2 gate ""
check "and names their package" has stderr "BuildRequires: fpenforce-tools"
check "but an audit goes on" exits 0 gate "" "${auditing[@]}"

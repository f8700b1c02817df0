# shellcheck shell=bash
# Linux builds with the plugin, gives objtool nothing new to say, and boots.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/lib/scenario.sh"
. "$SRCDIR/testsuite/lib/verdicts.sh"
. "$SRCDIR/testsuite/lib/sources.sh"
. "$HERE/lib/account.sh"
need apt-get flex bison bc cpio qemu-system-x86_64
need_checker
need_arch x86_64

unpack_linux() {
  local package
  package=$(apt-cache depends linux-source | grep -om 1 'linux-source-[0-9.]*') &&
    unpack_binary_package "$package" && mkdir tree &&
    tar -xf "usr/src/$package.tar.xz" -C tree --strip-components=1
}
fetch linux

kbuild() { make -s -C "$SOURCES/linux" -j"${JOBS:-$(nproc)}" CC="$GCC" O="$1" "${@:2}"; }

# build FOLDER FLAG...: the compiler's and objtool's messages go to FOLDER/log.
build() {
  mkdir -p "$1" &&
    cat "$SOURCES/linux/kernel/configs/tiny.config" "$HERE/inputs/linux.config" >"$1/wanted" &&
    kbuild "$1" KCONFIG_ALLCONFIG="$1/wanted" allnoconfig >"$1/config.log" 2>&1 &&
    kbuild "$1" KCFLAGS="${*:2}" bzImage >>"$1/log" 2>&1 && touch "$1/built"
}

# Offsets move, and so do the numbers of clones.
objtool_warnings() {
  matching 'objtool:' "$1/log" | sed -E 's/\+0x[0-9a-f]+|\.[0-9]+\b//g' | sort -u
}

boot() {
  timeout 600 qemu-system-x86_64 -accel tcg -smp 2 -nodefaults -nic none -display none \
    -serial stdio -no-reboot -kernel "$1/arch/x86/boot/bzImage" -initrd initrd \
    -append 'console=ttyS0 panic=-1' >console
}

# text_size OBJECT...: vmlinux's own .text is padded to megabytes.
text_size() { size -A "$@" | awk '$1 ~ /\.text/ { bytes += $2 } END { print bytes }'; }

check "Linux builds" build "$PWD/enforced" "${ENFORCE[@]}" "$ARG-report=$PWD/report"
check "as it was configured" \
  prints_nothing matching -Fxvf enforced/.config <(grep ^CONFIG "$HERE/inputs/linux.config")
note "Linux $(<enforced/include/config/kernel.release): $(jq -rs 'group_by([.status, .cause])
  | map("\(length) \(.[0].status) \(.[0].cause // "")") | join(", ")' report)"
plugin_warnings enforced/log | while read -r line; do note "$line"; done
check "at most 0.1% of its functions are left violating" \
  test $(($(named violation report | wc -l) * 1000)) -le "$(wc -l <report)"

$GCC -O2 -static "$HERE/inputs/init.c" -o init
cpio -o -H newc <<<init >initrd
check "it boots, and restarts" boot enforced
check "init does its work" has console '^init: 20 children ended'
check "the kernel has no complaint" lacks console 'WARNING:|BUG:|Oops|Kernel panic'

# The plain build does not depend on the plugin, so it is kept.
plain=$SOURCES/linux-plain-$($GCC --version | cat - "$HERE/inputs/linux.config" | cksum | cut -d' ' -f1)
[[ -f $plain/built ]] || build "$plain"
objtool_warnings "$plain" >known
objtool_warnings enforced >warnings
note "objtool: $(wc -l <known) warnings without the plugin, $(wc -l <warnings) with it"
check "objtool has validated the frames" has enforced/kernel/.fork.o.cmd 'objtool .*--stackval'
check "and gives no new warning" prints_nothing comm -13 known warnings

# A weak function in C may have given way to one in assembly, so judge objects.
compiled_objects() {
  grep -rlE --include='.*.o.cmd' '^source_.*\.c$' "$1" | grep -vE '/(tools|scripts|boot|realmode)/' |
    sed -E 's,/\.([^/]*)\.cmd$,/\1,'
}
# Code that the kernel patches in is "unknown" to the checker.
mapfile -t objects < <(compiled_objects "$plain")
enforced_objects=("${objects[@]/#"$plain"/enforced}")
judge "${objects[@]}" | named violation >before
judge "${enforced_objects[@]}" | named violation >after
note "violating functions: $(wc -l <before) without the plugin, $(wc -l <after) with it"
note "code: $(text_size "${objects[@]}") bytes without the plugin, $(text_size "${enforced_objects[@]}") with it"
named 'ok|repaired' report >vouched
check "plain GCC gets some wrong that the plugin vouches for" grep -qFxf vouched before
check "the plugin misses none in silence" prints_nothing matching -Fxf vouched after

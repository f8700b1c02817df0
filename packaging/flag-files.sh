# shellcheck shell=sh
# The files that give out flags: specs, wrappers, and those for pkg-config, RPM
# and Debian.
# SPDX-License-Identifier: GPL-3.0-or-later
#
# A part of installer.sh.  They are written during the install because they
# hold its paths, and depend on what is installed already.

: "${srcdir:?}" "${loader:?}" "${specs:?}" "${bindir:?}"
: "${pkgdatadir:?}" "${pkgconfigdir:?}" "${debhelperdir:?}" "${CC:?}" "${TARGET_GCC:?}"
warn_specs=$pkgdatadir/fpenforce-warn.specs
macros=$pkgdatadir/macros.fpenforce
pc=$pkgconfigdir/fpenforce.pc
optional_specs=$pkgdatadir/optional.specs
bridge_specs=$pkgdatadir/bridge.specs
buildflags=$pkgdatadir/buildflags.conf
wrapper=$bindir/fpenforce-gcc
dh_sequence=$debhelperdir/fpenforce.pm
dh_command=$bindir/dh_fpenforce

# What build systems look for beside a compiler, with the prefix of its name.
gcc_tools='gcc g++ gfortran gcc-ar gcc-nm gcc-ranlib'
binary_tools='addr2line ar as ld nm objcopy objdump ranlib readelf size strip'

# A specs file cannot take a number, so there is one for each.
leavesdir=$pkgdatadir/small-leaves
most_leaves=128

# Specs and pkg-config both take a backslash before any character.
escaped() { printf '%s\n' "$1" | LC_ALL=C sed 's/[][[:space:]\\%|"'\''${}]/\\&/g'; }

rpm_escaped() { printf '%s\n' "$1" | sed 's/%/%%/g; s/\\/\\\\/g'; }

# fill TEMPLATE FILE NAME=VALUE...: write FILE with each @NAME@ replaced.
fill() {
  template=$srcdir/$1 file=$DESTDIR$2
  shift 2
  # shellcheck disable=SC2016 # An awk program.
  env "$@" awk '{
    while (match($0, /@[A-Z_]+@/)) {
      printf "%s%s", substr($0, 1, RSTART - 1),
        ENVIRON[substr($0, RSTART + 1, RLENGTH - 2)]
      $0 = substr($0, RSTART + RLENGTH)
    }
    print
  }' "$template" >"$file.new"
  case $file in "$DESTDIR$bindir"/*) chmod +x "$file.new" ;; esac
  mv -f "$file.new" "$file"
}

listed_plugins() {
  [ ! -f "$DESTDIR$specs" ] || sed -n 's/^# sha256:[0-9a-f]* //p' "$DESTDIR$specs"
}

plugin_checksums() {
  while IFS= read -r path; do
    sum=$(sha256sum <"$DESTDIR$path")
    printf '# sha256:%s %s\n' "${sum%% *}" "$path"
  done
}

# %< has no way to quote, so a path with a space is left out.
drop_spellings() { sed '/[[:space:]]/d; s/^/%<fplugin=/' | tr '\n' ' '; }

# The flags of this machine that keep frame pointers without the plugin.  On
# i386 they break builds.
frame_flags() {
  case $($CC -dumpmachine) in
  x86_64-* | aarch64-*) echo "-fno-omit-frame-pointer -mno-omit-leaf-frame-pointer " ;;
  riscv64-*) echo "-fno-omit-frame-pointer " ;;
  esac
}

# name_plugins PLUGINS: write the files that depend on which are installed,
# given one a line.
name_plugins() {
  plugins=$(printf '%s\n' "$1" | LC_ALL=C sort)
  checksums=$(printf '%s\n' "$plugins" | plugin_checksums)
  drops=$(printf '%s\n' fpenforce fpenforce.so "$plugins" | drop_spellings)
  set -- CHECKSUMS="$checksums" DROP_SPELLINGS="${drops% }" \
    LOADER="$(escaped "$loader")"

  fill fpenforce.specs.in "$specs" "$@" ARGUMENTS=
  fill fpenforce.specs.in "$warn_specs" "$@" \
    ARGUMENTS=" -fplugin-arg-fpenforce-warn"
  fill wrapper.in "$wrapper" PKGDATADIR="$pkgdatadir" BINARY_TOOLS="$binary_tools" \
    CHECKSUM="$(sha256sum <"$DESTDIR$specs" | cut -d' ' -f1)"
}

# argument_specs ARGUMENT FILE: a specs file that gives the plugin ARGUMENT,
# in a form that libtool does not drop.  Without $specs it does nothing.
argument_specs() {
  printf '*fpenforce_arguments:\n+ -fplugin-arg-fpenforce-%s\n' "$1" >"$DESTDIR$2"
}

link_wrapper() { [ "$1" = gcc ] || ln -sf fpenforce-gcc "$DESTDIR$bindir/fpenforce-$1"; }

# The tools of this compiler, if it is named like PREFIX-gcc or gcc-VERSION.
# Where one is missing, a build system must be left to fall back on another.
target_tools() {
  compiler=$(command -v "$TARGET_GCC") || return 0
  folder=${compiler%/*} name=${compiler##*/}
  case $name in *gcc*) ;; *) return 0 ;; esac
  before=${name%gcc*} after=${name##*gcc}
  for tool in $gcc_tools ${before:+$binary_tools}; do
    for program in "$before$tool" "$before$tool$after"; do
      if PATH=$folder:$PATH command -v "$program" >/dev/null; then echo "$program"; fi
    done
  done
}

# write_flag_files PLUGINS
write_flag_files() {
  name_plugins "$1"
  argument_specs optional "$optional_specs"
  argument_specs bridge "$bridge_specs"
  for n in $(seq 0 $most_leaves); do
    argument_specs "small-leaves=$n" "$leavesdir/$n.specs"
  done
  for program in $gcc_tools $(target_tools); do link_wrapper "$program"; done
  fill fpenforce.pc.in "$pc" LOADER="$(escaped "$loader")" \
    PKGDATADIR="$(escaped "$pkgdatadir")"
  fill macros.fpenforce.in "$macros" BINDIR="$(rpm_escaped "$bindir")" \
    PKGDATADIR="$(rpm_escaped "$pkgdatadir")" MOST_LEAVES=$most_leaves
  fill buildflags.conf.in "$buildflags" FRAME_FLAGS="$(frame_flags)" \
    SPECS_FLAGS="-specs=$specs -specs=$optional_specs"
  set -- BINDIR="$bindir" PKGDATADIR="$pkgdatadir" MOST_LEAVES=$most_leaves
  fill dh-sequence.pm.in "$dh_sequence" "$@"
  fill dh_fpenforce.in "$dh_command" "$@"
}

remove_flag_files() {
  for file in "$specs" "$warn_specs" "$optional_specs" "$bridge_specs" "$pc" \
    "$macros" "$buildflags" "$dh_sequence" "$dh_command" "$wrapper"; do
    rm -f "$DESTDIR$file"
  done
  for link in "$DESTDIR$bindir"/fpenforce-*; do
    [ "$(readlink "$link")" != fpenforce-gcc ] || rm "$link"
  done
  rm -f "$DESTDIR$leavesdir"/*.specs
  rmdir "$DESTDIR$leavesdir" "$DESTDIR$pkgdatadir" 2>/dev/null || true
}

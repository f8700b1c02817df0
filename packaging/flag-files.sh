# shellcheck shell=sh
# The files that give out flags: specs, pkg-config and RPM macros.
# SPDX-License-Identifier: GPL-3.0-or-later
#
# A part of installer.sh.  They are written during the install because they
# hold its paths, and depend on what is installed already.

: "${srcdir:?}" "${loader:?}" "${specs:?}" "${bindir:?}"
: "${pkgdatadir:?}" "${pkgconfigdir:?}"
warn_specs=$pkgdatadir/fpenforce-warn.specs
macros=$pkgdatadir/macros.fpenforce
pc=$pkgconfigdir/fpenforce.pc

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

# write_flag_files PLUGINS: PLUGINS are all those installed, one a line.
write_flag_files() {
  plugins=$(printf '%s\n' "$1" | LC_ALL=C sort)
  checksums=$(printf '%s\n' "$plugins" | plugin_checksums)
  drops=$(printf '%s\n' fpenforce fpenforce.so "$plugins" | drop_spellings)
  set -- CHECKSUMS="$checksums" DROP_SPELLINGS="${drops% }" \
    LOADER="$(escaped "$loader")"

  fill fpenforce.specs.in "$specs" "$@" ARGUMENTS=
  fill fpenforce.specs.in "$warn_specs" "$@" \
    ARGUMENTS=" -fplugin-arg-fpenforce-warn"
  fill fpenforce.pc.in "$pc" "$@" PKGDATADIR="$(escaped "$pkgdatadir")"
  fill macros.fpenforce.in "$macros" BINDIR="$(rpm_escaped "$bindir")" \
    PKGDATADIR="$(rpm_escaped "$pkgdatadir")"
}

remove_flag_files() {
  for file in "$specs" "$warn_specs" "$pc" "$macros"; do
    rm -f "$DESTDIR$file"
  done
  rmdir "$DESTDIR$pkgdatadir" 2>/dev/null || true
}

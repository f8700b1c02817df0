# shellcheck shell=sh
# Install or uninstall one compiler's plugin; run by Makefile.am.
# SPDX-License-Identifier: GPL-3.0-or-later
#
# The loader and the flag files serve all compilers.  The specs file lists the
# plugins that are installed, and the shared files go with the last of them.

set -eu
umask 022

die() {
  printf 'fpenforce: %s\n' "$*" >&2
  exit 1
}

: "${DESTDIR=}" "${system_wide=}" "${srcdir:?}" "${bindir:?}" "${loaderdir:?}"
: "${pkgdatadir:?}" "${pkgconfigdir:?}" "${debhelperdir:?}"
: "${plugin_file:?}" "${loader_file:?}"

# These are the two places where plugin/loader/loader.c looks.
if [ "$system_wide" ]; then
  plugindir=$GCC_PLUGIN_DIR
else
  plugindir=$loaderdir/gcc${GCC_PLUGIN_DIR#"${GCC_PLUGIN_DIR%/*/*/*}"}
fi
plugin=$plugindir/fpenforce.so
loader=$loaderdir/fpenforce.so
specs=$pkgdatadir/fpenforce.specs
# Where GCC looks for a specs file that is named without a folder.
specs_link=${plugindir%/*}/fpenforce.specs

# shellcheck source=packaging/flag-files.sh
. "$srcdir/flag-files.sh"

# The plugins of other compilers that are still installed, one a line.
other_plugins() {
  listed_plugins | while IFS= read -r other; do
    if [ "$other" != "$plugin" ] && [ -f "$DESTDIR$other" ]; then
      printf '%s\n' "$other"
    fi
  done
}

# Find any fault before the first file is replaced.
prepare_folders() {
  for folder; do
    case $folder in
    *'#'*) die "cannot install in '$folder': GCC's specs cannot hold a '#'" ;;
    /*) ;;
    *) die "cannot install in '$folder': the path must be absolute" ;;
    esac
  done
  for folder; do
    { mkdir -p "$DESTDIR$folder" && [ -w "$DESTDIR$folder" ]; } ||
      die "cannot write to '$DESTDIR$folder'; install as root," \
        "or with a prefix of your own: make install prefix=\$HOME/.local"
  done
}

# INSTALL_PROGRAM is a piece of shell, and install-strip sets its own.
install_binary() { eval "$INSTALL_PROGRAM"' "$1" "$DESTDIR$2"'; }

# Quote an argument, if it needs that, for the reader to paste into a shell.
quoted() {
  case $1 in
  *[!A-Za-z0-9_./+=-]*) printf "'%s'" "$(printf %s "$1" | sed "s/'/'\\\\''/g")" ;;
  *) printf %s "$1" ;;
  esac
}

print_flags() {
  echo
  echo "fpenforce is installed for $TARGET_GCC${DESTDIR:+, staged in $DESTDIR}."
  echo "Add one of these to CFLAGS, CXXFLAGS and LDFLAGS:"
  if [ "$system_wide" ]; then
    echo "    -fplugin=fpenforce.so"
  else
    printf '    %s\n' "$(quoted "-fplugin=$loader")"
    printf '    -fplugin=fpenforce.so, with LD_LIBRARY_PATH=%s\n' \
      "$(quoted "$loaderdir")"
  fi
  echo "or, to be safe with libtool and ccache too:"
  printf '    %s\n' "$(quoted "-specs=$specs")"
}

case $1 in
install)
  prepare_folders "$plugindir" "${plugindir%/*}" "$loaderdir" "$pkgdatadir" \
    "$pkgconfigdir" "$bindir" "$leavesdir" "$debhelperdir"
  install_binary "$plugin_file" "$plugin"
  install_binary "$loader_file" "$loader"
  write_flag_files "$(other_plugins && printf '%s\n' "$plugin")"
  ln -sfr "$DESTDIR$specs" "$DESTDIR$specs_link"
  print_flags
  ;;
uninstall)
  rm -f "$DESTDIR$plugin" "$DESTDIR$specs_link"
  others=$(other_plugins)
  if [ "$others" ]; then
    name_plugins "$others"
    printf 'The loader and the flag files stay, for:\n%s\n' "$others"
  else
    rm -f "$DESTDIR$loader"
    remove_flag_files
  fi
  ;;
*) die "unknown action '$1'" ;;
esac

# shellcheck shell=bash
# Building one Debian package with sbuild, and saving the outcome.
# SPDX-License-Identifier: GPL-3.0-or-later

# The plugin's sources and arguments name a revision, wherever and however they are committed.
source_revision() (
  cd "$SRCDIR" && git ls-files -z plugin common | xargs -0 cat |
    cat - <(printf %s "${PLUGIN_ARGUMENTS-}") | sha256sum | cut -c-12
)

# make_root ARCH TARBALL: status 77 if none can be made here.
make_root() {
  local debs=()
  [[ ! -f $2 ]] || return 0
  [[ ! ${DEBS-} ]] || debs=("$DEBS"/fpenforce_*_"$1".deb)
  git -C "$SRCDIR" ls-files -z | tar -C "$SRCDIR" -cf "$2.source" --null -T - &&
    env -C "$SRCDIR" build-aux/debian-root -a "$1" -s "${2%/*}" ${DEBS:+-s "$DEBS"} trixie \
      "$HERE/bin/make-root" "$2.new" "${debs[@]}" <"$2.source" >"$2.log" 2>&1 &&
    rm "$2.source" && mv "$2.new" "$2"
}

# source_package PACKAGE: print the path of its .dsc, which is fetched once.
source_package() (
  suite=$(awk -v name="$1" '$1 == name { print $2 }' "$HERE/list")
  suite=${suite:-trixie} folder=$SOURCES/dsc/$1
  # Several parts may run on one machine.
  exec 9>"$SOURCES/dsc.lock" && flock 9
  if [[ ! -d $folder ]]; then
    rm -rf "$folder.new" && mkdir -p "$folder.new" && cd "$folder.new" &&
      private_apt source --only-source --download-only "$1" >&2 && mv "$folder"{.new,} || exit
  fi
  echo "$folder"/*.dsc
)

# set_flags VARIANT: the script that adapts the root's flags.
set_flags() {
  if [[ $1 == plain ]]; then
    echo "sed -i 's/ -specs=[^ ]*//g; /^APPEND [A-Z]* *\$/d' /etc/dpkg/buildflags.conf"
  else
    # A specs file that every build reads already, so that no flag is added.
    local arguments
    read -ra arguments <<<"report=/rebuild/report ${PLUGIN_ARGUMENTS-}"
    printf '%s\n' 'cat >>/usr/share/fpenforce/optional.specs <<"EOF"' '' \
      '*fpenforce_arguments:' "+ ${arguments[*]/#/$ARG-}" EOF
  fi
}

# code_size FOLDER: the bytes of .text in its packages.
code_size() {
  local deb
  for deb in "$1"/*.deb; do
    [[ $deb == *-dbgsym_* ]] || dpkg-deb -x "$deb" "$1/unpacked"
  done
  # Most files are no binaries.
  { find "$1/unpacked" -type f -exec size -A {} + 2>/dev/null || true; } |
    awk '$1 ~ /^\.text/ { bytes += $2 } END { print bytes + 0 }'
  rm -rf "$1/unpacked"
}

# run_sbuild PACKAGE ARCH VARIANT ROOT FOLDER: fill FOLDER with what the build
# left.  It has no file "status" unless the package's own build ran to its end.
run_sbuild() (
  # The root's users must be able to reach it.
  exchange=$(mktemp -d)
  trap 'rm -rf "$exchange"' EXIT
  chmod 1777 "$exchange"
  cp "$HERE"/{bin/watch-build,lib/evidence.sh} "$exchange"
  [[ ! -f $HERE/tweaks/$1.sh ]] || cp "$HERE/tweaks/$1.sh" "$exchange/tweak"
  echo "$3" >"$exchange/variant"
  set_flags "$3" >"$exchange/set-flags"
  # sbuild would pass on our CC and the like.  Stripping would take the debug
  # information of static libraries for good, and the account needs it.
  env -i -C "$5" HOME="$HOME" PATH="$PATH" TMPDIR="${TMPDIR:-/tmp}" EXCHANGE="$exchange" \
    SBUILD_CONFIG="$HERE/lib/sbuild.conf" DEB_BUILD_OPTIONS="nostrip parallel=${JOBS:-$(nproc)}" \
    sbuild --arch="$2" --chroot="$4" "$(source_package "$1")" >"$5/log" 2>&1 </dev/null || true
  cp "$exchange"/* "$5"
  rm "$5"/{watch-build,evidence.sh,set-flags,variant}
)

# build_package PACKAGE ARCH VARIANT ROOT FOLDER: VARIANT is plugin or plain.
# FOLDER appears whole or not at all, and only if the package was really tried.
build_package() {
  local new=$5.new passed=false size=null
  [[ ! -d $5 ]] || return 0
  rm -rf "$new"
  mkdir -p "$new"
  run_sbuild "${@:1:4}" "$new"
  [[ -f $new/status ]] || return 0
  if [[ $(<"$new/status") == 0 ]]; then
    passed=true size=$(code_size "$new")
  fi
  jq -n --arg version "$(<"$new/version")" --argjson passed $passed --argjson size "$size" \
    '{ $version, $passed, $size, seconds: [inputs] | add }' "$new/seconds" >"$new/build.json"
  plugin_warnings "$new/log" >"$new/warnings"
  [[ $3 == plain ]] || judge_evidence "$new"
  rm "$new"/{status,version,seconds}
  mv "$new" "$5"
}

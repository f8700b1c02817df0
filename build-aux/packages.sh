# shellcheck shell=sh
# Installing what is missing, with apt or dnf, as root or through sudo.
# SPDX-License-Identifier: GPL-3.0-or-later

as_root() {
  if [ "$(id -u)" -eq 0 ]; then
    "$@"
  elif command -v sudo >/dev/null; then
    sudo "$@"
  else
    echo "This needs root, and sudo is not installed. As root, run: $*" >&2
    return 1
  fi
}

package_manager() {
  for manager in apt-get dnf; do
    if command -v $manager >/dev/null; then
      echo $manager
      return
    fi
  done
}

package_installed() {
  if [ "$(package_manager)" = dnf ]; then
    rpm -q --whatprovides "$1" >/dev/null 2>&1
  else
    dpkg-query -W -f '${Status}\n' "$1" 2>/dev/null | grep -q 'ok installed'
  fi
}

# install_packages PACKAGE...
install_packages() {
  missing=
  for package; do
    package_installed "$package" || missing="$missing $package"
  done
  [ -n "$missing" ] || return 0

  echo "Installing with $(package_manager):$missing" >&2
  # shellcheck disable=SC2086 # A list of packages.
  if [ "$(package_manager)" = dnf ]; then
    as_root dnf install -y -q $missing >&2
  else
    # One unreachable repository is no reason to stop.
    as_root apt-get update -qq >&2 || true
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq \
      --no-install-recommends $missing >/dev/null
  fi
}

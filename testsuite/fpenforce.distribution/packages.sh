# shellcheck shell=bash
# Debian's packages build and pass their tests with the plugin, and each
# violation that is left has an explanation.  See docs/testing.md.
# SPDX-License-Identifier: GPL-3.0-or-later

. "$SRCDIR/testsuite/lib/scenario.sh"
. "$SRCDIR/testsuite/lib/verdicts.sh"
. "$SRCDIR/testsuite/lib/sources.sh"
. "$HERE/lib/sbuild.sh"
. "$HERE/lib/account.sh"
need sbuild newuidmap git
need_checker
need_arch x86_64
[[ -e $SRCDIR/.git ]] || skip "needs a git checkout"
grep -qs "^$(id -un):" /etc/subuid || skip "sbuild needs a range in /etc/subuid and /etc/subgid"

part=${PART:-1/1}
if [[ ! $part =~ ^[1-9][0-9]*/[1-9][0-9]*$ ]] || ((${part%/*} > ${part#*/})); then
  fail "PART is like 2/3, not $part"
  exit
fi

results=${RESULTS:-$SOURCES/distribution}/${REVISION:-$(source_revision)}
mkdir -p "$results"

# Each build on the list, as PACKAGE:ARCH.
listed() { awk '/^[a-z0-9]/ { print $1 ":amd64"; if ($3 == "i386") print $1 ":i386" }' "$HERE/list"; }

chosen() {
  local name
  for name in ${PACKAGES-$(listed)}; do
    [[ $name == *:* ]] || name+=:amd64
    echo "$name"
  done | sed -n "${part/\//\~}p"
}

# rebuild PACKAGE:ARCH
rebuild() {
  local folder=$results/$1 root=$results/root-${1#*:}.tar status=0
  local build=(build_package "${1%:*}" "${1#*:}")
  [[ -f $folder/outcome.json && (! ${BASELINE-} || -d $folder/plain) ]] && return

  source_package "${1%:*}" >/dev/null 2>fetch.log ||
    { unsupported "$1: cannot get its source: $(head -n 1 fetch.log)" && return; }

  make_root "${1#*:}" "$root" || status=$?
  case $status in
  0) ;;
  77) unsupported "$1: $(tail -n 1 "$root.log")" && return ;;
  *) fail "the root is made; see $root.log" && exit ;;
  esac

  local variant
  for variant in plugin plain; do
    "${build[@]}" $variant "$root" "$folder/$variant"
    [[ -d $folder/$variant ]] || { fail "$1: sbuild gets to the build; see $folder/$variant.new/log" && return; }
    if [[ $variant == plugin ]] && passed "$folder/plugin"; then
      account "$folder/plugin" "$folder"/plugin/*.deb
      [[ ${BASELINE-} ]] || break
    fi
  done
  outcome "$folder" >"$folder/outcome.new"
  mv "$folder"/outcome.{new,json}
}

passed() { jq -e .passed "$1/build.json" >/dev/null; }

builds=$(chosen)
for build in $builds; do rebuild "$build"; done

# Outcomes from earlier runs and from other machines count too.
shopt -s nullglob
outcomes=("$results"/*/outcome.json)
((${#outcomes[@]} > 0)) || skip "there is no outcome in $results"
for folder in "${outcomes[@]%/*}"; do
  build=${folder##*/}
  if passed "$folder/plugin" || passed "$folder/plain"; then
    check "$build builds, and passes its tests" passed "$folder/plugin"
  else
    unsupported "$build fails without the plugin too"
  fi
  if passed "$folder/plugin"; then
    check "$build: every violation is explained" prints_nothing unaccounted "$folder/plugin"
  fi
done

summarize "$(listed | wc -l)" "${outcomes[@]}" >"$results/summary"
while IFS= read -r line; do note "$line"; done <"$results/summary"
note "details are in $results"

# The target is for the list as a whole.
if ((${#outcomes[@]} >= $(listed | wc -l))); then
  check "at most 0.1% of the functions are left violating" within_target "${outcomes[@]}"
fi

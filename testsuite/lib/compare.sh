# shellcheck shell=bash
# Putting many outside test cases through the compiler, in parallel.
# SPDX-License-Identifier: GPL-3.0-or-later
#
# A case is one line of words.  A worker function gets them as arguments, in a
# folder of its own, and prints its outcome as a first word:
#
#   same        it works with the plugin
#   broken      it fails without the plugin too, so it proves nothing
#   REGRESSED   it works only without the plugin
#   UNREPORTED  the checker finds a function that the plugin did not name
#   UNJUDGED    the checker failed, or a file that it is held against is missing

# Each word of $PLUGIN_ARGUMENTS, such as bridge=*, is given to the plugin.
read -ra arguments <<<"${PLUGIN_ARGUMENTS-}"
ENFORCE+=("${arguments[@]/#/$ARG-}")

# All of the input, or $SAMPLE lines of it chosen by $SEED.
sample() {
  if [[ -z ${SAMPLE-} ]]; then
    cat
  else
    awk -v seed="${SEED:-1}" 'BEGIN { srand(seed) } { print rand(), $0 }' |
      sort -n | sed -n "1,${SAMPLE}s/^[^ ]* //p"
  fi
}

# The flags that a test of GCC asks for whatever the target.  dg-options
# replaces, dg-additional-options adds.
own_options() {
  sed -nE 's/.*\{ *dg-(additional-)?options +(\{ *)?"([^"]*)" *(\} *)?\} *(\*\/.*)?$/\3/p' "$1" |
    tr '\n' ' '
}

# Much quicker to start than jq, which counts over thousands of cases.
quick_names() { sed -nE "s/.*\"function\":\"([^\"]*)\".*\"status\":\"($1)\".*/\\1/p"; }

# The functions of a linked program that come from the toolchain.
list_toolchain_functions() {
  local archive
  for archive in libgcc.a libgcc_eh.a libc_nonshared.a crtfastmath.o; do
    nm --defined-only "$($GCC "$@" -print-file-name=$archive)" 2>/dev/null |
      awk 'NF == 3 { print $3 }' || true
  done
}

# judge_case FILE: the outcome of a case that works, from its "report".
judge_case() {
  local missed
  if ! quick_names 'violation|exempt' <report >excused ||
    ! missed=$(judge "$1" | quick_names 'violation|unknown' |
      matching -Fxv -f ../toolchain -f excused); then
    echo UNJUDGED
  elif [[ -n $missed ]]; then
    echo "UNREPORTED ${missed//$'\n'/,}"
  else
    echo same
  fi
}

work_on_share() {
  local worker=$1 words outcome
  set +e
  while read -ra words; do
    rm -f ./*
    : >report
    outcome=$("$worker" "${words[@]}" </dev/null 2>/dev/null)
    echo "${outcome:-REGRESSED} ${words[*]}" >>../outcomes
    cat report >>../reports
  done
}

# fewest_working PERCENT CASES: the floor for that many cases.  A sample may fall
# three standard deviations short of the whole.
fewest_working() {
  awk -v percent="$1" -v cases="$2" -v sampled="${SAMPLE:+1}" 'BEGIN {
    p = percent / 100
    floor = cases * percent / 100 - sampled * 3 * sqrt(cases * p * (1 - p))
    print (floor < 1 ? 1 : int(floor) + (floor > int(floor))) }'
}

# compare NAME PERCENT WORKER <CASES: one result for all the cases, of which
# PERCENT must work: a run in which few do has tested little.
compare() {
  local name=$1 percent=$2 worker=$3 jobs=${JOBS:-$(nproc)} share
  cat >cases
  : >outcomes
  : >reports
  for ((share = 1; share <= jobs; share++)); do
    mkdir -p "share-$share"
    split -n "r/$share/$jobs" cases |
      (cd "share-$share" && work_on_share "$worker") &
  done
  wait

  local same left
  same=$(matching -c '^same ' outcomes)
  left=$(jq -rs 'map(select(.status == "violation").cause) | group_by(.)
    | map("\(length) \(.[0])") | join(", ")' reports)
  note "$name: $same of $(wc -l <cases) work, $(matching -c '^broken ' outcomes) fail without the plugin too; $(wc -l <reports) functions, violations reported: ${left:-none}"
  check "$name: every case has an outcome" equal "$(wc -l <outcomes)" "$(wc -l <cases)"
  check "$name: enough of them work" \
    test "$same" -ge "$(fewest_working "$percent" "$(wc -l <cases)")"
  check "$name: every case is judged" \
    prints_nothing matching -vE '^(same|broken|REGRESSED|UNREPORTED) ' outcomes
  check "$name: the plugin reported on them" has reports '"status":'
  check "$name: no new failure" lacks outcomes '^REGRESSED'
  check "$name: no silent miss" lacks outcomes '^UNREPORTED'
  check "$name: only an obstacle leaves a function violating" lacks reports \
    '"violation","cause":"(omitted|frameless-leaf|shrink-wrapped|scheduled)"'
}

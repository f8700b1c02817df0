# Explain each violation in the checker's JSON Lines.  $report is the plugin's
# report, and $assembled has the symbols of objects that no compiler wrote.
# SPDX-License-Identifier: GPL-3.0-or-later

def names: .function, .aliases[]?.function;
def place: [.package, .file, .member] | tojson;
# Not a reduce with "+=": jq 1.6 copies the whole table at each step of that.
def count_of(f): [f] | group_by(.) | map({ (.[0]): length }) | add // {};

count_of($report[] | select(.status | IN("violation", "exempt")) | .function) as $declined
| count_of($report[] | select(.status | IN("ok", "repaired")) | .function) as $vouched
| count_of($assembled | split("\n")[]) as $in_assembly
| count_of($report[].function) as $compiled
| [inputs | select(.type == "function")]
| count_of(.[] | select(.status == "ok") | place + .function) as $complying
| map(select(.status == "violation"))
| count_of(.[] | select(.origin) | place) as $has_debug_info
# Static libraries have lost their debug information, but not their twins.
| (map(select(.origin) | { key: .function, value: .origin }) | from_entries) as $origins
| .[]
| (.origin // $origins[.function]) as $origin
| def among($set): any(names; $set[.]);
  { package, file, member, function, cause, source,
    account: (
      if .allowed then "toolchain"
      elif $origin == "assembly" then "assembly"
      elif $origin == "without-plugin" then "no-flags"
      elif among($declined) then "declined"
      elif $origin != "with-plugin" and among($in_assembly) then "assembly"
      # A static link brings in namesakes of ours, and code without a symbol.
      elif $origin == null and $has_debug_info[place]
        and (. as $found | all(names; $complying[($found | place) + .] >= $compiled[.])) then "no-flags"
      elif among($vouched) then "missed"
      # The plugin had the file, but never saw the function: top-level asm.
      elif $origin == "with-plugin" then "assembly"
      elif .function | test("^0x") then "nameless"
      else "no-flags"
      end) }
| del(.[] | nulls)

# Explain each violation in the checker's JSON Lines, by evidence that the plugin
# named it or never compiled it.  A name alone is no evidence.
# SPDX-License-Identifier: GPL-3.0-or-later
#
# $report is the plugin's report.  $prebuilt and $assembled are the checker's
# view of objects that the build was given, and of those that no compiler wrote.
# $in_asm has the symbols that asm text in C sources declares.

def names: .function, .aliases[]?.function;
def is_bridge: test("\\.bridge(\\.|$)");
def is_vouched: .status | IN("ok", "repaired");
# Not a reduce with "+=": jq 1.6 copies the whole table at each step of that.
def set_of(f): [f | { (.): true }] | add // {};

# What the checker cannot follow needs an account too, or a miss could hide there.
# A function without a symbol goes by the last one that has one, or by its object.
def violations(lines):
  foreach (lines | select(.type == "function")) as $found ({};
    ($found | .member // .file | sub(".*/"; "")) as $object
    | if .object == $object then . else { $object, last: "the start of \($object)" } end
    | if $found.function | test("(^|\\+)0x[0-9a-f]+$") then . else .last = $found.function end;
    .last as $last | $found | select(.status | IN("violation", "unknown"))
    | .labels = if .function == $last then [names] else ["after \($last)"] end);

# What a link leaves as it was.
def fingerprints: [.cause, .instructions, .offending] as $shape | .labels[] | [., $shape] | tojson;

# Either path may lack its start: it is relative, or a prefix map has cut it.
def is_file($source):
  [., $source] | map("/" + sub("^(\\.{0,2}/)+"; "")) | sort_by(length) | .[0] as $shorter
  | .[1] | endswith($shorter);

($report | group_by(.function) | map({ (.[0].function): . }) | add // {}) as $reported
| set_of(violations($prebuilt[]) | fingerprints) as $prebuilt_twins
| set_of(violations($assembled[]) | fingerprints) as $assembled_twins
| set_of($in_asm | split("\n")[]) as $declared_in_asm
| violations(inputs)
| .source as $source
| [$reported[names][]?] as $namesakes
| def from(f): $namesakes | map(select($source and (f | is_file($source)))) | select(. != []);
  # Under LTO, the source is the file that defines the function, such as a header.
  (from(.unit // .file) // from(.file) // []) as $own
| (if any(names; is_bridge) then "missed"
   elif .origin == "assembly" then "assembly"
   elif .origin == "without-plugin" then "no-flags"
   elif any($own[]; is_vouched) then if .status == "violation" then "missed" else "unexplained" end
   elif $own != [] then "declined"
   elif .origin == null and any($prebuilt_twins[fingerprints]; .) then "no-flags"
   elif $namesakes != [] then "unexplained"
   elif .origin == null and any($assembled_twins[fingerprints]; .) then "assembly"
   elif any($declared_in_asm[names]; .) then "assembly"
   else "unexplained"
   end) as $account
| { package, file, member, function, cause, source,
    account: (if .allowed and ($account | IN("assembly", "no-flags")) then "toolchain" else $account end) }
| del(.[] | nulls)

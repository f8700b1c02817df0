# The report, in Markdown.  The input is keyed by program, compiler, variant
# and measurement; the arguments say what was skipped.
# SPDX-License-Identifier: GPL-3.0-or-later

include "format";
include "figures";
include "targets";

# Where a measurement was skipped, its cell is null.
def given(measurement; cell): if measurement then cell else null end;

def wrong: .total as $all | "\(.avoidable | share($all)) + \(.floor | share($all))";

def cpu_time($variant):
  if $variant == "distro" then
    .seconds.distro | median_and_interval.median * 1000 | "\(round) ms"
  else
    paired_change($variant)
    | "\(.median | signed(1))% (\(.low | signed(1)), \(.high | signed(1)))"
      + if .low <= 0 and .high >= 0 then " ~" else "" end
  end;

def build_row($compiler; $variant):
  . as $set | .[$variant]
  | def relative(measure; $places; absolute):
      measure
      | if $variant == "distro" then absolute
        else change($set.distro | measure) | signed($places) + "%" end;
  ["\($compiler) \($variant)",
   "\(.code.violating) of \(.code.functions)",
   given(.counts; {total: instructions, avoidable: total(.avoidable),
                   floor: total(.floor)} | wrong),
   given(.samples; .samples | wrong),
   given(.counts; relative(instructions; 2; . / 1e6 | fixed(1) + " M")),
   ($set | given(.seconds; cpu_time($variant))),
   relative(.code.bytes; 2; "\(.) B"),
   (.compile | .user + .system | fixed(1) + " s"),
   relative(.compile.kilobytes; 1; . / 1024 | "\(round) MiB")];

def program_table:
  table(.key;
        ["Build", "Violating functions", "Wrong instructions", "Wrong samples",
         "Instructions", "CPU time", "Code", "Compile time", "Compiler memory"];
        .value | to_entries[] | .key as $compiler | .value
        | build_row($compiler; keys_unsorted[] | select(. != "seconds")),
          (select(.seconds)
           | ["\($compiler) control", "", "", "", "", cpu_time("control"), "", "", ""]));

def cause_row:
  (.distro | instructions) as $base | [extra_by_function] as $functions
  | def part(amount): 100 * ([$functions[] | amount] | add // 0) / $base | signed(2) + "%";
  ["\(.program), \(.compiler)",
   part(select(.cause == "frameless-leaf") | 3 * .frames),
   part(select(.cause != "frameless-leaf") | 3 * .frames),
   part(beyond_frames | select(. > 0)),
   part(beyond_frames | select(. < 0)),
   part(.padding)];

def cause_table:
  table("Where the extra instructions go";
        ["Program", "Frames in leaves", "Frames on fast paths", "Other, more",
         "Other, fewer", "Alignment NOPs"];
        enforced_sets | counted | cause_row);

def target_table:
  ([enforced_sets.compiler] | unique) as $compilers
  | table("Targets"; ["Target", "Program"] + $compilers;
          targets | .name as $name | .results | group_by(.program) | to_entries[]
          | [if .key == 0 then $name else "" end, .value[0].program]
            + [INDEX(.value[]; .compiler)[$compilers[]]
               | given(.; if .met then .figure else "**\(.figure), missed**" end)]);

(to_entries[] | program_table), cause_table, target_table,
($ARGS.positional[] | "Skipped \(.).")

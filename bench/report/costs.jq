# The tables of what the plugin costs.
# SPDX-License-Identifier: GPL-3.0-or-later

include "format";
include "figures";
include "intervals";

def cost_table($small):
  ["omit", "no-wrap", "fpenforce", $small, "control"] as $variants
  | table("What it costs: time, and in brackets instructions";
          ["Program", "Compiler"] + $variants + ["Layouts"];
          sets | select(.times)
          | [.program, .compiler,
             ($variants[] as $variant
              | [(.times | select(.[0][$variant]) | time_change($variant) | interval),
                 (select(.[$variant].counts) | "(\(growth($variant; instructions) | signed(1))%)")]
              | join(" ")),
             (.times | length)]);

def leaves_table:
  ([counted_sets | builds.variant | select(startswith("small-"))] | unique
   | sort_by(ltrimstr("small-") | tonumber)) as $variants
  | select($variants != [])
  | table("Small leaves: more instructions, and in brackets those with an avoidably wrong caller";
          ["Program", "Compiler", "distro", "fpenforce"] + $variants;
          counted_sets
          | [.program, .compiler,
             (("distro", "fpenforce", $variants[]) as $variant
              | "\(growth($variant; instructions) | signed(2))% ("
                + (.[$variant] | instructions as $all | total(.avoidable) | share($all)) + ")")]);

def build_row($set):
  .variant as $variant | instructions as $all
  | def relative(measure; $places; absolute):
      if $variant == "distro" then absolute
      else $set | growth($variant; measure) | signed($places) + "%" end;
  [.program, "\(.compiler) \($variant)",
   "\(.code.violating) of \(.code.functions)",
   "\(total(.avoidable) | share($all)) + \(total(.floor) | share($all))",
   relative(instructions; 2; $all / 1e6 | fixed(1) + " M"),
   relative(.code.bytes; 2; "\(.code.bytes) B"),
   (.compile | .user + .system | fixed(1) + " s"),
   relative(.compile.kilobytes; 1; .compile | mebibytes)];

def build_table:
  table("Every build";
        ["Program", "Build", "Violating functions", "Wrong instructions: avoidable + floor",
         "Instructions", "Code", "Compile time", "Compiler memory"];
        sets | . as $set | builds | select(.counts) | build_row($set));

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
        counted_sets | cause_row);

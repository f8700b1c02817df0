# The targets that fpenforce is held to.  Each yields, for a set, the figure
# and whether it is met; or nothing, where it does not apply.
# SPDX-License-Identifier: GPL-3.0-or-later

include "format";
include "figures";
include "intervals";
include "stacks";

def real_program: select(.program | IN("lua", "sqlite", "spreadsheet"));

def growth_at_most($limit; $variant; measure):
  growth($variant; measure) | {figure: (signed(2) + "%"), met: (. <= $limit)};
def growth_at_most($limit; measure): growth_at_most($limit; "fpenforce"; measure);

# What three instructions for each missing frame come to, in percent.
def least_growth:
  300 * ([extra_by_function.frames] | add) / (.distro | instructions);

def plugin_targets($small):
  {name: "Avoidable wrong callers: 0",
   results: [counted_sets | . + (.fpenforce | .code.violating + total(.avoidable)
                                 | {figure: ., met: (. == 0)})]},

  {name: "Functions with over 3 more instructions for a missing frame, or any elsewhere: 0",
   results: [counted_sets
     | . + ([extra_by_function | select(beyond_frames > 0)] | length
            | {figure: ., met: (. == 0)})]},

  {name: "Instructions: at most +3.4% (GCC 12) or +4.2% (GCC 16)",
   results: [counted_sets | select(.program == "lua")
     | ({"gcc-12": 3.4, "gcc-16": 4.2}[.compiler] // empty) as $limit
     | . + growth_at_most($limit; instructions)]},

  {name: "Instructions: at most +2.7%, or 3 for each missing frame",
   results: [counted_sets | select(.program == "sqlite")
     | . + growth_at_most([2.7, least_growth] | max; instructions)]},

  {name: "Instructions with small leaves: at most +0.7% (lua) or +0.5% (spreadsheet)",
   results: [counted_sets | select(.compiler == "gcc-12" and .[$small].counts)
     | ({lua: 0.7, spreadsheet: 0.5}[.program] // empty) as $limit
     | . + growth_at_most($limit; $small; instructions)]},

  {name: "Instructions with bridges, over the plugin alone: at most +1.2%",
   results: [counted_sets | real_program | select(.bridges.counts)
     | . + (.distro = .fpenforce | growth_at_most(1.2; "bridges"; instructions))]},

  {name: "Instructions against a forced frame: never more",
   results: [counted_sets | select(.forced)
     | . + (.distro = .forced | growth_at_most(0; instructions))]},

  {name: "The allocator's hit against a forced frame: 20% fewer",
   results: [counted_sets | select(.program == "free-list" and .forced)
     | [.fpenforce, .forced | hit_instructions] as [$ours, $forced]
     | . + {figure: "\($ours) against \($forced)", met: ($ours <= 0.8 * $forced)}]},

  {name: "Code size: at most +0.5%",
   results: [counted_sets | real_program | . + growth_at_most(0.5; .code.bytes)]},

  {name: "Compiler instructions: at most +1.5%",
   results: [counted_sets | select(.fpenforce.cc1) | . + growth_at_most(1.5; .cc1)]},

  {name: "Compiler memory: at most +1.5%",
   results: [counted_sets | real_program | . + growth_at_most(1.5; .compile.kilobytes)]},

  {name: "Every 95% interval of time, and the control: within 1%",
   results: [sets | real_program | select(.times)
     | . + (.times | {figure: "± \([time_change(.[0] | keys[]).margin] | max | fixed(2))%",
                      met: settled(1)})]};

def profiled_builds: sets | builds | select(.callers) | .program += ", \(.variant)";

def mend_targets:
  {name: "Whole stacks with record, of all samples: at least 99%",
   results: [profiled_builds
     | . + (.callers | of_all("recorded"; .whole) | {figure: percent(2), met: (. >= 99)})]},

  {name: "A false or missing frame and no mark: under 0.2%",
   results: [profiled_builds
     | . + ([.callers | of_all("mended", "recorded"; .false + .unmarked)] | max
            | {figure: percent(2), met: (. < 0.2)})]},

  {name: "The file of record: at least 20 times smaller than --call-graph dwarf's",
   results: [profiled_builds | at_each_rate
     | . + (.costs | size_gain | {figure: fixed(1), met: (. >= 20)})]},

  {name: "Disk while recording: no more than with dwarf",
   results: [profiled_builds | at_each_rate
     | . + ([.costs | .raw, .dwarf | per_sample(.bytes) | round]
            | {figure: "\(.[0]) against \(.[1])", met: (.[0] <= .[1])})]},

  {name: "Samples lost: no more than with dwarf",
   results: [profiled_builds | at_each_rate
     | . + ([.costs | .raw, .dwarf | loss]
            | {figure: (map(percent(2)) | join(" against ")), met: (.[0] <= .[1])})]},

  {name: "Time of the program, over that with dwarf: no more",
   results: [sets | builds | select(.slowdown)
     | . + (.slowdown | time_change("record"; "dwarf")
            | {figure: interval, met: (.change <= .margin)})]},

  {name: "Mending and perf report: at least 10 times faster than with dwarf",
   results: [profiled_builds | at_each_rate
     | . + (.costs | speed_gain | {figure: fixed(1), met: (. >= 10)})]},

  {name: "Memory to mend ten times the samples: at most +10%",
   results: [profiled_builds | select(.["more-costs"]) | .costs.raw.kilobytes as $base
     | . + (.["more-costs"].raw.kilobytes | change($base)
            | {figure: (signed(1) + "%"), met: (. <= 10)})]};

def target_table($small):
  [plugin_targets($small), mend_targets] | ([.[].results[].compiler] | unique) as $compilers
  | table("Targets"; ["Target", "Program"] + $compilers;
          .[] | .name as $name | .results | group_by(.program) | to_entries[]
          | [if .key == 0 then $name else "" end, .value[0].program]
            + [INDEX(.value[]; .compiler)[$compilers[]]
               | given(.; if .met then .figure else "**\(.figure), missed**" end)]);

# The targets that fpenforce is held to.  Each yields, for a set, the figure
# and whether it is met; or nothing, where it does not apply.
# SPDX-License-Identifier: GPL-3.0-or-later

include "format";
include "figures";

def counted: select(.fpenforce.counts);
def real_program: select(.program | IN("lua", "sqlite", "spreadsheet"));

def growth_at_most($limit; measure):
  (.distro | measure) as $base | .fpenforce | measure | change($base)
  | {figure: (signed(2) + "%"), met: (. <= $limit)};

# What three instructions for each missing frame come to, in percent.
def least_growth:
  300 * ([extra_by_function.frames] | add) / (.distro | instructions);

def targets:
  {name: "Avoidable wrong callers: 0",
   results: [enforced_sets | . + (.fpenforce
     | .code.violating + (.samples.avoidable // 0)
       + if .counts then total(.avoidable) else 0 end
     | {figure: ., met: (. == 0)})]},

  {name: "Functions with over 3 more instructions for a missing frame, or any elsewhere: 0",
   results: [enforced_sets | counted
     | . + ([extra_by_function | select(beyond_frames > 0)] | length
            | {figure: ., met: (. == 0)})]},

  {name: "Instructions: at most +3.4% (GCC 12) or +4.2% (GCC 16)",
   results: [enforced_sets | counted | select(.program == "lua")
     | ({"gcc-12": 3.4, "gcc-16": 4.2}[.compiler] // empty) as $limit
     | . + growth_at_most($limit; instructions)]},

  {name: "Instructions: at most +2.7%, or 3 for each missing frame",
   results: [enforced_sets | counted | select(.program == "sqlite")
     | . + growth_at_most([2.7, least_growth] | max; instructions)]},

  {name: "Instructions against a forced frame: never more",
   results: [enforced_sets | counted
     | . + (.distro = .forced | growth_at_most(0; instructions))]},

  {name: "The allocator's hit against a forced frame: 20% fewer",
   results: [enforced_sets | counted | select(.program == "free-list")
     | [.fpenforce, .forced | hit_instructions] as [$ours, $forced]
     | . + {figure: "\($ours) against \($forced)", met: ($ours <= 0.8 * $forced)}]},

  {name: "Code size: at most +0.5%",
   results: [enforced_sets | real_program | . + growth_at_most(0.5; .code.bytes)]},

  {name: "Compiler instructions: at most +1.5%",
   results: [enforced_sets | select(.fpenforce.cc1) | . + growth_at_most(1.5; .cc1)]},

  {name: "Compiler memory: at most +1.5%",
   results: [enforced_sets | real_program
     | . + growth_at_most(1.5; .compile.kilobytes)]};

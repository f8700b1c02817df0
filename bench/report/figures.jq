# What follows from the measurements.  A "set" is the variants of one program
# from one compiler.
# SPDX-License-Identifier: GPL-3.0-or-later

include "format";

# Every set, with its names added.
def sets:
  to_entries[] | .key as $program | .value | to_entries[]
  | .value + {$program, compiler: .key};

def counted_sets: sets | select(.fpenforce.counts);

# Every build of a set, with the set's names and its own added.
def builds:
  {program, compiler} as $names | to_entries[] | select(.value.compile?)
  | .value + $names + {variant: .key};

def total(key): [.counts[] | key] | add;
def instructions: total(.total);

# In a set, the percent by which a variant's MEASURE exceeds that of "distro".
def growth($variant; measure): (.distro | measure) as $base | .[$variant] | measure | change($base);

# For each function of a set: the frames that the plugin added at run time,
# and the instructions that came with them.  Alignment NOPs are kept apart,
# since any change in size moves them.
def extra_by_function:
  .distro.counts as $before | .fpenforce.causes as $causes
  | .fpenforce.counts as $after | ($before + $after | keys[]) as $name
  | def more(key): ($after[$name] | key // 0) - ($before[$name] | key // 0);
  {$name, cause: $causes[$name], frames: more(.frames), padding: more(.padding),
   work: (more(.total) - more(.padding))};

# A frame is a push, a mov and a pop.
def beyond_frames: .work - 3 * .frames;

# The instructions of one call of the allocator, which nearly always hits.
def hit_instructions: .counts.allocate | (.total - .padding) / .frames | round;

# Of the samples that callers.awk counted, the percent of those not cut.
def of_uncut(count): 100 * count / (add - .cut);

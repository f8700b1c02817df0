/* The fields of a sample.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_PERF_SAMPLE_H
#define FPENFORCE_PERF_SAMPLE_H

#include "perf/events.h"
#include "support/bytes.h"

/* What fpenforce-mend puts in a chain for a caller that it cannot name.  */
enum
{
  UNKNOWN_CALLER = 0xbad
};

/* How much of a chain fpenforce-mend vouches for.  It says so by repeating
   PERF_CONTEXT_USER this many times, which perf passes over.  */
enum mending
{
  MENDED_NOT,
  MENDED_AT_TOP,    /* The callers that were lost at its top are back.  */
  MENDED_THROUGHOUT /* Each entry is followed by its caller, or by a mark.  */
};

/* The user registers that `record' asks for, unless the user has chosen some:
   the general ones of each machine.  */
#define REGISTERS_OF_X86_64 UINT64_C (0xff00ff)
#define REGISTERS_OF_I386 UINT64_C (0xff)
#define REGISTERS_OF_AARCH64 UINT64_C (0xffffffff)

static inline bool
has_our_registers (uint64_t mask)
{
  return mask == REGISTERS_OF_X86_64 || mask == REGISTERS_OF_I386
         || mask == REGISTERS_OF_AARCH64;
}

/* Addresses, innermost first, without perf's context markers.  */
struct chain
{
  const uint8_t *entries;
  size_t count;
};

/* A number of samples, and the sum of their periods.  */
struct load
{
  uint64_t samples, period;
  uint64_t in_kernel; /* Those of the samples that were taken there.  */
};

/* A sample, or a deferred user chain.  It points into its record.  */
struct sample
{
  const struct event *event;
  uint32_t pid, tid;
  uint64_t time; /* The record's number, if the recording has no times.  */
  uint64_t ip;
  uint64_t period;
  bool in_user_mode;

  bool has_chain;       /* Even one with no user part.  */
  struct chain user;    /* Its first entry is where user code was stopped.  */
  size_t extra_markers; /* Before it; see enum mending.  */
  size_t depth;         /* Addresses in the chain, the kernel's too.  */

  /* With --call-graph fp,defer a sample has no user chain.  That is in a
     record of its own, shared by the samples of one visit to the kernel.  */
  bool awaits_chain, is_deferred_chain;
  uint64_t cookie;

  /* The samples that USER stands for; see profile_next.  */
  struct load load;

  uint64_t register_abi; /* PERF_SAMPLE_REGS_ABI_*.  */
  struct span registers;
  struct span stack; /* What was really copied, from the stack pointer up.  */

  /* Whole fields, with their counts, for the writer.  */
  struct span chain_field, stack_field;
};

/* False if ITEM is neither of the two.  */
bool parse_sample (const struct events *events, const struct perf_record *item,
                   struct sample *sample);

/* The time of a record of the kernel's that is not a sample.  */
uint64_t perf_record_time (const struct events *events,
                           const struct perf_record *item);

/* The user register that perf calls NUMBER, such as PERF_REG_X86_SP.  */
bool sample_register (const struct sample *sample, unsigned number,
                      uint64_t *value);

static inline uint64_t
chain_entry (struct chain chain, size_t index)
{
  return read_word (chain.entries + 8 * index);
}

static inline void
add_load (struct load *sum, struct load more)
{
  sum->samples += more.samples;
  sum->period += more.period;
  sum->in_kernel += more.in_kernel;
}

#endif

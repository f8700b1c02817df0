/* Weigh the instructions of a function by the samples that fell on them.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "perf/weigh.h"

#include <elfutils/libdwelf.h>
#include <string.h>
#include <sys/stat.h>

#include "support/message.h"

static bool
is_same_file (const char *a, const char *b)
{
  struct stat first, second;
  return stat (a, &first) == 0 && stat (b, &second) == 0
         && first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}

static bool
has_build_id (const struct binary *binary, const struct sampled_file *file)
{
  const void *id;
  ssize_t size = dwelf_elf_gnu_build_id (binary->elf, &id);
  /* Old versions of perf pad a short ID, and all cut a long one.  */
  return size > 0 && file->build_id_size
         && memcmp (id, file->build_id,
                    MIN ((size_t)size, file->build_id_size))
                == 0;
}

/* Add the samples of FROM, a copy of the same binary, to INTO.  */
static void
absorb (struct sampled_file *into, const struct sampled_file *from)
{
  for (size_t i = 0; i < from->hits.count; i++)
    *PUSH (into->hits) = from->hits.items[i];
  into->samples += from->samples;
  SORT (into->hits, compare_addresses);
}

const struct sampled_file *
claim_samples (struct profile *profile, const struct binary *binary)
{
  struct sampled_file *found = NULL;
  for (size_t i = 0;
       i < profile->files.count && !binary_is_relocatable (binary); i++)
    {
      struct sampled_file *file = &profile->files.items[i];
      if (file->claimed || !file->samples)
        continue;
      if (!has_build_id (binary, file))
        {
          if (!is_same_file (file->path, binary->path))
            continue;
          if (file->build_id_size)
            {
              complain ("%s: changed since it was profiled; its samples are "
                        "left out",
                        binary->path);
              continue;
            }
        }
      file->claimed = true;
      if (found)
        absorb (found, file);
      else
        found = file;
    }
  return found;
}

static uint64_t
file_offset (const struct function *part)
{
  return part->section->file_offset + (part->address - part->section->address);
}

/* The hits in PART are those from *FIRST up to the index returned.  */
static size_t
find_hits (const struct sampled_file *file, const struct function *part,
           size_t *first)
{
  *first = LOWER_BOUND (file->hits, file_offset (part));
  return LOWER_BOUND (file->hits, file_offset (part) + part->size);
}

bool
is_sampled (const struct sampled_file *file, const struct function *function)
{
  for (const struct function *part = function; part; part = part->next_part)
    {
      size_t first, end = find_hits (file, part, &first);
      if (first < end)
        return true;
    }
  return false;
}

static void
weigh_hit (struct weight *weight, const struct body *body, enum cause cause,
           uint64_t address, uint64_t samples)
{
  const struct insn *insn = body_insn_at (body, address);
  weight->samples += samples;
  if (cause_status (cause) == STATUS_EXEMPT)
    {
      weight->floor += samples;
      return;
    }
  if (!insn || insn->frame == FRAME_UNREACHED)
    weight->unknown += samples;
  else if (body_offence (body, insn))
    {
      weight->avoidable += samples;
      weight->wrecked
          += cause_wrecks_trace (body_offence (body, insn)) ? samples : 0;
    }
  else if (insn->frame != FRAME_INSTALLED)
    weight->floor += samples;
}

struct weight
weigh (const struct sampled_file *file, const struct body *body,
       enum cause cause)
{
  struct weight weight = { 0 };
  for (const struct function *part = body->function; part;
       part = part->next_part)
    {
      size_t first, end = find_hits (file, part, &first);
      for (size_t i = first; i < end; i++)
        {
          const struct hit *hit = &file->hits.items[i];
          weigh_hit (&weight, body, cause,
                     part->address + (hit->offset - file_offset (part)),
                     hit->samples);
        }
    }
  return weight;
}

void
add_weight (struct weight *sum, const struct weight *more)
{
  sum->samples += more->samples;
  sum->avoidable += more->avoidable;
  sum->wrecked += more->wrecked;
  sum->floor += more->floor;
  sum->unknown += more->unknown;
}

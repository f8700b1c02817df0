/* Where a file was met, and what is done with it: a visit or a refusal.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "input/source.h"

#include <errno.h>

#include "support/message.h"

const char too_deep[] = "not read: archives are nested more than 4 deep";

char *
source_label (const char *package, const char *path, const char *member)
{
  return xasprintf ("%s%s%s%s%s%s", package ? package : "", package ? ":" : "",
                    path, member ? "(" : "", member ? member : "",
                    member ? ")" : "");
}

void
source_refuse (struct scan *scan, struct source source,
               enum load_result result, const char *problem)
{
  bool is_unjudged = result == LOAD_UNSUPPORTED || result == LOAD_CLOSED;
  bool fails = source.provenance == NAMED || result == LOAD_UNREADABLE
               || (result == LOAD_DAMAGED && !scan->allows_damage)
               || (is_unjudged && scan->strict);
  if (fails || result == LOAD_LTO || result == LOAD_DAMAGED
      || result == LOAD_CLOSED)
    {
      char *label = source_label (source.package, source.path, source.member);
      complain ("%s: %s", label, problem);
      free (label);
    }
  if (fails)
    {
      scan->counts.failed++;
      return;
    }
  scan->counts.skipped++;
  scan->counts.unsupported += is_unjudged;
  scan->counts.debug_files += result == LOAD_DEBUG;
}

void
source_leave_closed (struct scan *scan, struct source source, const char *why)
{
  char *problem = xasprintf ("may hold code, but is not opened: %s", why);
  source_refuse (scan, source, LOAD_CLOSED, problem);
  free (problem);
}

Elf *
source_open_elf (struct slice file)
{
  errno = 0;
  Elf *elf = elf_memory (file.start, file.size);
  if (!elf && errno == ENOMEM)
    out_of_memory ();
  if (elf_kind (elf) == ELF_K_ELF)
    return elf;
  elf_end (elf);
  return NULL;
}

static struct binary
binary_of (struct source source)
{
  return (struct binary){ .package = source.package,
                          .debug_source = source.debug_source,
                          .path = source.path,
                          .member = source.member };
}

static void
visit_elf (struct scan *scan, struct source source, struct slice file)
{
  Elf *elf = source_open_elf (file);
  struct binary binary = binary_of (source);
  binary.elf = elf;
  enum load_result result = binary_load (&binary, scan->debug_dir);
  if (result == LOAD_OK)
    {
      scan->counts.checked++;
      scan->visit (&binary, scan->context);
    }
  else
    source_refuse (scan, source, result, binary.problem);
  binary_release (&binary);
  elf_end (elf);
}

/* The kernel in it has been stripped, so to unpack it would gain nothing.  */
static void
visit_kernel (struct scan *scan, struct source source, const char *name)
{
  char *why
      = xasprintf ("it is %s, which has no symbols; check vmlinux", name);
  if (scan->skips_packages || !scan->visit_unread)
    source_leave_closed (scan, source, why);
  else
    {
      struct binary binary = binary_of (source);
      scan->counts.checked++;
      scan->visit_unread (&binary, why, scan->context);
    }
  free (why);
}

void
source_visit (struct scan *scan, struct source source, struct slice file)
{
  struct file_type type = identify (file);
  char *why = NULL;
  if (type.kind == KIND_ELF || type.kind == KIND_APPIMAGE)
    visit_elf (scan, source, file);
  if (type.kind == KIND_KERNEL)
    visit_kernel (scan, source, type.name);
  else if (type.kind == KIND_BYTECODE)
    source_refuse (scan, source, LOAD_LTO,
                   why = xasprintf ("holds no code: it is %s; check what is "
                                    "linked from it",
                                    type.name));
  else if (type.kind == KIND_OTHER)
    source_refuse (scan, source, LOAD_FOREIGN,
                   "not an ELF file, an archive or a package");
  else if (type.kind != KIND_ELF)
    source_leave_closed (
        scan, source,
        why = xasprintf ("it is %s",
                         type.name ? type.name : "a package in a library"));
  free (why);
}

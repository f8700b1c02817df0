/* Find a binary's debug information on this machine, or in a package.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "elf/debug.h"

#include <elfutils/libdwelf.h>
#include <string.h>
#include <unistd.h>

#include "support/message.h"
#include "support/scratch.h"

static int
open_packaged (const struct debug_source *source, Dwfl_Module *module,
               bool is_shared)
{
  const void *id = NULL;
  const unsigned char *own_id = NULL;
  const char *name;
  GElf_Addr unused;
  ssize_t size = is_shared ? dwelf_dwarf_gnu_debugaltlink (
                     dwfl_module_getdwarf (module, &unused), &name, &id)
                           : dwfl_module_build_id (module, &own_id, &unused);
  return size > 0 ? source->open (source->context, is_shared ? id : own_id,
                                  (size_t)size)
                  : -1;
}

static int
find_debug_file (Dwfl_Module *module, void **data, const char *name,
                 Dwarf_Addr base, const char *path, const char *link,
                 GElf_Word checksum, char **found)
{
  const struct debug_source *source = *data;
  if (!source)
    return dwfl_standard_find_debuginfo (module, data, name, base, path, link,
                                         checksum, found);

  /* A link without a checksum names the file that dwz shares among several.
     A path in a package means nothing here, so only IDs are used.  */
  int fd = open_packaged (source, module, link && checksum == 0);
  return fd >= 0 ? fd
                 : dwfl_build_id_find_debuginfo (module, data, name, base,
                                                 path, link, checksum, found);
}

static Dwfl *
begin (const char *debug_dir)
{
  static char *search_path;
  static const Dwfl_Callbacks callbacks
      = { .find_debuginfo = find_debug_file,
          .section_address = dwfl_offline_section_address,
          .debuginfo_path = &search_path };
  if (!search_path)
    {
      /* libdwfl takes a relative folder as lying beside the file.  */
      char *absolute = realpath (debug_dir, NULL);
      search_path = xasprintf (":.debug:%s", absolute ? absolute : debug_dir);
      free (absolute);
      /* Or libdwfl would ask those servers.  */
      unsetenv ("DEBUGINFOD_URLS");
    }
  Dwfl *dwfl = dwfl_begin (&callbacks);
  if (!dwfl)
    out_of_memory ();
  return dwfl;
}

struct debug_session
debug_open (const struct binary *binary)
{
  /* libdwfl reads whole files only.  */
  int fd = -1;
  if (binary->package || binary->member || binary->is_elsewhere)
    {
      size_t size = 0;
      const char *bytes = elf_rawfile (binary->elf, &size);
      fd = scratch_copy (bytes, size);
    }

  struct debug_session session = { .dwfl = begin (binary->debug_dir) };
  session.module
      = binary_is_relocatable (binary)
            ? dwfl_report_offline (session.dwfl, "", binary->path, fd)
            : dwfl_report_elf (session.dwfl, "", binary->path, fd, 0, true);
  dwfl_report_end (session.dwfl, NULL, NULL);
  void **data;
  if (dwfl_module_info (session.module, &data, NULL, NULL, NULL, NULL, NULL,
                        NULL))
    *data = (void *)binary->debug_source;
  else if (fd >= 0)
    close (fd);
  return session;
}

bool
debug_is_separate_file (Elf *elf)
{
  const struct binary file = { .elf = elf };
  bool lost_code = false, has_debug_data = false;
  GElf_Shdr header;
  for (Elf_Scn *section = NULL; (section = elf_nextscn (elf, section))
                                && gelf_getshdr (section, &header);)
    {
      const char *name = binary_section_name (&file, &header);
      /* Even an empty .text shows that a compiler wrote the file.  */
      if ((header.sh_flags & SHF_EXECINSTR) && header.sh_type != SHT_NOBITS)
        return false;
      lost_code |= header.sh_flags & SHF_EXECINSTR;
      has_debug_data |= name && strcmp (name, ".debug_info") == 0;
    }
  return lost_code
         || (has_debug_data
             && !binary_section_of_type (&file, SHT_SYMTAB, NULL));
}

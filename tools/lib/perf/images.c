/* Find and load the binaries of a recording.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "perf/images.h"

#include <sys/stat.h>

#include "code/partition.h"
#include "elf/load.h"
#include "perf/cache.h"
#include "perf/vdso.h"

const char image_of_no_file[] = "is no file";

/* For what is not looked for at its path.  */
static const char *const why_missing[] = {
  [BACKED_BY_NOTHING] = image_of_no_file,
  [BACKED_BY_KERNEL]
  = "is not in perf's build-ID cache, nor known to be this kernel's",
  [BACKED_BY_MEMFD] = "was run from a memfd, and no copy of it is known",
  [BACKED_BY_HUGE_PAGES]
  = "is code that was put in huge pages, and is no file",
  [BACKED_BY_COPY]
  = "had other memory mapped over its code, as is done for huge pages",
};

static void
unload (struct image *image)
{
  unwind_table_free (image->rules);
  free (image->functions.items);
  binary_release (&image->binary);
  elf_end (image->elf);
  free ((void *)image->binary.path);
}

/* The image of another name or mapping of the same build, or null.  */
static struct image *
known_image (const struct images *images, const struct mapped_file *file,
             const struct identity *identity)
{
  for (size_t i = 0; i < images->all.count; i++)
    {
      struct image *other = images->all.items[i];
      if (!other->problem
          && memcmp (&other->identity, identity, sizeof *identity) == 0
          && (file->identity.build_id_size
              || strcmp (other->name, file->path) == 0))
        return other;
    }
  return NULL;
}

static struct image *
add_image (struct images *images, struct image model)
{
  struct image *image = xcalloc (1, sizeof *image);
  *image = model;
  image->index = images->all.count;
  return *PUSH (images->all) = image;
}

/* Make CANDIDATE the image of FILE, or return why it cannot be.  Unless PATH
   is given, reports and allow-lists know it by the path that was recorded.  */
static const char *
adopt (struct images *images, struct mapped_file *file,
       const struct candidate *candidate, const char *path)
{
  file->image = known_image (images, file, &candidate->identity);
  if (file->image)
    {
      elf_end (candidate->elf);
      return NULL;
    }
  struct image loaded
      = { .name = file->path,
          .identity = candidate->identity,
          .elf = candidate->elf,
          .binary = { .path = xstrdup (path ? path : file->path),
                      .is_elsewhere = !path,
                      .elf = candidate->elf } };
  if (binary_load (&loaded.binary, images->debug_dir) != LOAD_OK)
    {
      unload (&loaded);
      return loaded.binary.problem;
    }
  struct image *image = file->image = add_image (images, loaded);
  image->functions = partition_code (&image->binary);
  image->rules = unwind_table_new (&image->binary, &image->functions);
  return NULL;
}

/* Use the file at PATH for FILE, or return why not.  */
static const char *
try_path (struct images *images, struct mapped_file *file, const char *path,
          bool keeps_path)
{
  struct candidate candidate = candidate_open (images->profile, file, path);
  const char *problem
      = candidate_objection (images->profile, file, &candidate);
  if (!problem)
    return adopt (images, file, &candidate, keeps_path ? path : NULL);
  elf_end (candidate.elf);
  return problem;
}

/* This frees PATH, which may be null.  */
static void
try_elsewhere (struct images *images, struct mapped_file *file, char *path)
{
  if (path && !file->image)
    try_path (images, file, path, false);
  free (path);
}

static bool
is_same_file (const char *a, const char *b)
{
  struct stat first, second;
  return stat (a, &first) == 0 && stat (b, &second) == 0
         && first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}

/* A copy that the user names bears out a list that is in doubt.  */
static void
try_symfs (struct images *images, struct mapped_file *file)
{
  char *path = xasprintf ("%s/%s", images->places->symfs, file->path);
  struct candidate candidate = candidate_open (images->profile, file, path);
  if (!candidate_objection (images->profile, file, &candidate)
      || (!file->identity.build_id_size && !is_same_file (path, file->path)
          && same_build_id (&candidate.identity, &file->listed)))
    adopt (images, file, &candidate, NULL);
  else
    elf_end (candidate.elf);
  free (path);
}

/* An x32 process is not told from an i386 one, but has another vDSO.  */
static bool
has_x32_process (const struct mapped_files *files)
{
  for (size_t i = 0; i < files->all.count; i++)
    if (strstr (files->all.items[i]->path, "/ld-linux-x32.so"))
      return true;
  return false;
}

static void
try_own_vdso (struct images *images, struct mapped_file *file)
{
  const struct profile *profile = images->profile;
  const struct identity *build = known_build (images->profile, file);
  bool is_narrow = strcmp (file->path, "[vdso]") != 0;
  if (!build->build_id_size
      && (!is_from_this_kernel (&profile->files, profile->recording)
          || (is_narrow && has_x32_process (&profile->files))))
    return;
  struct candidate own
      = { .elf = vdso_open (is_narrow ? ELFCLASS32 : ELFCLASS64),
          .likeness = SAME_FILE };
  own.identity = identity_of_elf (own.elf);
  if (own.elf && !candidate_objection (images->profile, file, &own))
    adopt (images, file, &own, file->path);
  else
    elf_end (own.elf);
}

/* Return what is wrong with the file at its own path.  */
static const char *
search (struct images *images, struct mapped_file *file)
{
  const struct places *places = images->places;
  const char *problem = why_missing[file->backing];
  if (file->backing == BACKED_BY_KERNEL)
    try_own_vdso (images, file);
  else if (file->backing == BACKED_BY_FILE)
    {
      if (places->symfs)
        try_symfs (images, file);
      if (!file->image)
        problem = try_path (images, file, file->path, true);
      for (size_t i = 0; i < places->roots.count; i++)
        try_elsewhere (images, file,
                       xasprintf ("%s%s", places->roots.items[i], file->path));
    }
  for (size_t i = 0; i < places->programs.count; i++)
    try_elsewhere (images, file, xstrdup (places->programs.items[i]));
  if (known_build (images->profile, file)->build_id_size)
    try_elsewhere (images, file,
                   cache_path (places, &file->identity, file->path));
  return problem;
}

/* perf caches the host's file under the ID of a container's, or nothing.  */
static void
keep_in_cache (const struct images *images, const struct mapped_file *file)
{
  const struct image *image = file->image;
  char *path = cache_path (images->places, &image->identity, file->path);
  struct candidate cached
      = candidate_open (images->profile, file, path ? path : "");
  size_t size = 0;
  const char *bytes = elf_rawfile (image->elf, &size);
  if (!same_build_id (&cached.identity, &image->identity))
    cache_add (images->places, &image->identity, file->path,
               (struct span){ (const uint8_t *)bytes, size });
  elf_end (cached.elf);
  free (path);
}

/* Files of one name that are missing for one reason are named once.  */
static struct image *
missing_image (struct images *images, const char *name, const char *problem)
{
  for (size_t i = 0; i < images->all.count; i++)
    if (images->all.items[i]->problem == problem
        && strcmp (images->all.items[i]->name, name) == 0)
      return images->all.items[i];
  return add_image (images,
                    (struct image){ .name = name, .problem = problem });
}

static bool
can_have_binary (const struct mapped_file *file)
{
  return file->backing == BACKED_BY_FILE || file->backing == BACKED_BY_KERNEL
         || file->backing == BACKED_BY_MEMFD;
}

struct image *
image_of (struct images *images, struct mapped_file *file)
{
  if (file->image)
    return file->image;
  const char *problem = can_have_binary (file) ? search (images, file)
                                               : why_missing[file->backing];
  if (!file->image)
    file->image = missing_image (images, file->path, problem);
  else if (images->places->fills_cache && file->image->identity.build_id_size)
    keep_in_cache (images, file);
  return file->image;
}

void
images_offer (struct images *images, const struct binary *binary)
{
  struct stat status;
  if (!binary->path || binary->member || binary->package
      || stat (binary->path, &status) != 0)
    return;
  struct identity build = identity_of_elf (binary->elf);
  const struct mapped_files *files = &images->profile->files;
  for (size_t i = 0; i < files->all.count; i++)
    {
      struct mapped_file *file = files->all.items[i];
      /* This spares opening the file for all the others.  */
      bool may_be
          = same_build_id (&build, &file->identity)
            || same_build_id (&build, &file->listed)
            || (uint32_t)status.st_ino == (uint32_t)file->identity.inode;
      if (may_be && !file->image && can_have_binary (file)
          && !try_path (images, file, binary->path, true))
        file->image->is_offered = true;
    }
}

char *
image_label (const struct image *image)
{
  if (image->binary.is_elsewhere && image->name[0] == '/'
      && image->identity.build_id_size)
    return xasprintf ("%s (build %.8s)", image->name,
                      spell_build_id (&image->identity).text);
  return xstrdup (image->problem ? image->name : image->binary.path);
}

void
images_release (struct images *images)
{
  for (size_t i = 0; i < images->all.count; i++)
    {
      unload (images->all.items[i]);
      free (images->all.items[i]);
    }
  free (images->all.items);
}

struct location
locate (struct images *images, struct view view, uint64_t address)
{
  struct location location = { .map = map_at (view, address) };
  if (!location.map)
    return location;
  location.image = image_of (images, location.map->file);

  uint64_t offset = address - location.map->start + location.map->offset;
  const struct binary *binary = &location.image->binary;
  for (size_t i = 0; i < binary->code.count; i++)
    {
      const struct code_section *section = &binary->code.items[i];
      if (offset - section->file_offset < section->size)
        {
          location.address = section->address + offset - section->file_offset;
          location.function
              = function_at (&location.image->functions, location.address);
          break;
        }
    }
  return location;
}

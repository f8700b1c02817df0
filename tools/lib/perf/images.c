/* Find and load the binaries of a recording.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "perf/images.h"

#include <elfutils/libdwelf.h>
#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <sys/utsname.h>
#include <unistd.h>

#include "code/partition.h"
#include "elf/load.h"
#include "perf/vdso.h"

const char image_changed[] = "changed since it was profiled";
const char image_of_no_file[] = "is no file";
static const char not_cached[] = "not in perf's build-ID cache";

struct identity
identity_of_elf (Elf *elf)
{
  struct identity identity = { 0 };
  const void *id;
  ssize_t size = dwelf_elf_gnu_build_id (elf, &id);
  if (size > 0)
    set_build_id (&identity, id, (size_t)size);
  return identity;
}

/* An old perf pads a short ID with zeros, so the sizes may differ.  */
static bool
same_build_id (struct identity a, struct identity b)
{
  return a.build_id_size && b.build_id_size
         && memcmp (a.build_id, b.build_id, MAX_BUILD_ID) == 0;
}

static void
unload (struct image *image)
{
  unwind_table_free (image->rules);
  free (image->functions.items);
  binary_release (&image->binary);
  elf_end (image->elf);
  free ((void *)image->binary.path);
}

/* Load ELF, which IMAGE takes over.  Return the problem, if there is one.  */
static const char *
load (const struct images *images, struct image *image, const char *path,
      Elf *elf)
{
  struct image loaded = *image;
  loaded.elf = elf;
  loaded.binary = (struct binary){ .path = xstrdup (path),

                                   .elf = elf };
  const char *problem = NULL;
  if (elf_kind (elf) != ELF_K_ELF)
    problem = "not an ELF file";
  else if (image->identity.build_id_size
           && !same_build_id (identity_of_elf (elf), image->identity))
    problem = image_changed;
  else if (binary_load (&loaded.binary, images->debug_dir) != LOAD_OK)
    problem = loaded.binary.problem;
  if (problem)
    {
      unload (&loaded);
      return problem;
    }
  *image = loaded;
  image->functions = partition_code (&image->binary);
  image->rules = unwind_table_new (&image->binary, &image->functions);
  return NULL;
}

static const char *
load_file (const struct images *images, struct image *image, const char *path)
{
  struct stat status;
  if (stat (path, &status) == 0 && !S_ISREG (status.st_mode))
    return "not a regular file";
  int fd = open (path, O_RDONLY | O_CLOEXEC);
  if (fd < 0)
    return strerror (errno);
  /* There may be more binaries than a process can keep open.  */
  Elf *elf = elf_begin (fd, ELF_C_READ_MMAP, NULL);
  elf_cntl (elf, ELF_C_FDREAD);
  close (fd);
  return load (images, image, path, elf);
}

static bool
load_from_cache (const struct images *images, struct image *image)
{
  /* An old perf links to the file, a newer one to a folder that holds it.  */
  static const char *const endings[] = { "/elf", "/vdso", "" };
  struct spelled_id spelled = spell_build_id (&image->identity);
  const char *id = spelled.text;
  const char *folder = images->places->cache_dir ? images->places->cache_dir
                                                 : getenv ("HOME");
  bool found = false;
  for (size_t i = 0; *id && folder && !found && i < ARRAY_SIZE (endings); i++)
    {
      char *path = xasprintf ("%s%s/.build-id/%.2s/%s%s", folder,
                              images->places->cache_dir ? "" : "/.debug", id,
                              id + 2, endings[i]);
      found = !load_file (images, image, path);
      free (path);
    }
  if (found)
    {
      /* Reports and allow-lists know it by the path that was recorded.  */
      free ((void *)image->binary.path);
      image->binary.path = xstrdup (image->name);
      image->binary.is_elsewhere = true;
    }
  return image->is_from_cache = found;
}

static bool
is_from_this_kernel (const struct recording *recording)
{
  const char *release = recording_text (recording, FEATURE_OS_RELEASE);
  struct utsname system;
  return release && uname (&system) == 0
         && strcmp (release, system.release) == 0;
}

/* Without a build ID, ours will do for a process on this kernel.  */
static bool
load_own_vdso (const struct images *images, struct image *image)
{
  Elf *elf
      = image->identity.build_id_size
                || is_from_this_kernel (images->profile->recording)
            ? vdso_open (strstr (image->name, "32") ? ELFCLASS32 : ELFCLASS64)
            : NULL;
  return elf && !load (images, image, image->name, elf);
}

static const char *
find_and_load (const struct images *images, struct image *image,
               const struct mapped_file *file)
{
  if (!is_backed_by_file (file))
    return image_of_no_file;
  if (images->places->symfs && file->identity.build_id_size)
    {
      char *path = xasprintf ("%s/%s", images->places->symfs, file->path);
      bool found = !load_file (images, image, path);
      free (path);
      if (found)
        return NULL;
    }
  const char *problem;
  if (file->path[0] != '/')
    problem = load_own_vdso (images, image) ? NULL : not_cached;
  else if (!file->identity.build_id_size
           && was_replaced (file, images->profile->recording))
    problem = image_changed;
  else
    problem = load_file (images, image, file->path);
  return problem && !load_from_cache (images, image) ? problem : NULL;
}

static bool
is_same_file (const char *a, const char *b)
{
  struct stat first, second;
  return stat (a, &first) == 0 && stat (b, &second) == 0
         && first.st_dev == second.st_dev && first.st_ino == second.st_ino;
}

static bool
is_build_of (const struct images *images, const struct binary *binary,
             const struct mapped_file *file)
{
  if (!binary->path || binary->member || binary->package)
    return false;
  if (file->identity.build_id_size)
    return same_build_id (identity_of_elf (binary->elf), file->identity);
  return is_same_file (binary->path, file->path)
         && !was_replaced (file, images->profile->recording);
}

/* The image of another name or mapping of the same build, or null.  */
static struct image *
known_image (const struct images *images, const struct mapped_file *file)
{
  for (size_t i = 0; i < images->all.count; i++)
    {
      struct image *other = images->all.items[i];
      if (!other->problem
          && (same_build_id (other->identity, file->identity)
              || (!other->is_from_cache
                  && strcmp (other->name, file->path) == 0
                  && is_build_of (images, &other->binary, file))))
        return other;
    }
  return NULL;
}

static struct image *
new_image (struct images *images, struct mapped_file *file)
{
  file->image = xcalloc (1, sizeof *file->image);
  *file->image = (struct image){ .name = file->path,
                                 .index = images->all.count,
                                 .identity = file->identity };
  return *PUSH (images->all) = file->image;
}

struct image *
image_of (struct images *images, struct mapped_file *file)
{
  if (!file->image && !(file->image = known_image (images, file)))
    {
      struct image *image = new_image (images, file);
      image->problem = find_and_load (images, image, file);
    }
  return file->image;
}

void
images_offer (struct images *images, const struct binary *binary)
{
  const struct mapped_files *files = &images->profile->files;
  for (size_t i = 0; i < files->all.count; i++)
    {
      struct mapped_file *file = files->all.items[i];
      if (!file->image && is_build_of (images, binary, file)
          && !(file->image = known_image (images, file)))
        {
          struct image *image = new_image (images, file);
          image->is_offered = true;
          image->problem = load_file (images, image, binary->path);
        }
    }
}

char *
image_label (const struct image *image)
{
  if (image->is_from_cache && image->name[0] == '/')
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

/* Recognising the trial programs of build systems.

   Any output can flip a probe (under AC_LANG_WERROR, even a note), and
   nobody will profile one, so the plugin compiles them in silence.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#define _GNU_SOURCE
#include "support/probe.h"

#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* The folders that CMake and Meson compile their probes in.  The source
   may be anywhere: CMake takes some from its own installation.  */
static const char *const probe_folders[] = {
  "*/CMakeFiles/CMakeScratch/*",
  "*/CMakeFiles/CMakeTmp",
  "*/CMakeFiles/CMakeTmp/*",
  "*/CMakeFiles/*/CompilerId*",
  "*/meson-private",
  "*/meson-private/*",
};

static bool
in_probe_folder_p (const char *path)
{
  for (size_t i = 0; i < sizeof probe_folders / sizeof *probe_folders; i++)
    if (fnmatch (probe_folders[i], path, 0) == 0)
      return true;
  return false;
}

bool
build_probe_p (const char *path)
{
  /* No project can use this name: configure deletes such files.  */
  if (fnmatch ("conftest.*", basename (path), 0) == 0
      || in_probe_folder_p (path))
    return true;

  char *folder = getcwd (NULL, 0);
  bool probing = folder && in_probe_folder_p (folder);
  free (folder);
  return probing;
}

/* The part of GCC's plugin interface that is the same in every version.

   GCC's own headers are C++, and belong to one version.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#ifndef FPENFORCE_GCC_INTERFACE_H
#define FPENFORCE_GCC_INTERFACE_H

struct plugin_argument
{
  const char *key;
  const char *value;
};

/* These two go on with members that the loader has no use for.  */

struct plugin_name_args
{
  const char *base_name;
  const char *full_name;
  int argc;
  struct plugin_argument *argv;
};

struct plugin_gcc_version
{
  const char *basever;
};

typedef int plugin_init_function (struct plugin_name_args *,
                                  struct plugin_gcc_version *);

/* Weak, to link under -z defs and to load in a program that is not GCC.  */
#define IN_GCC __attribute__ ((weak))

IN_GCC const char *default_plugin_dir_name (void);

/* GCC's error (const char *, ...).  */
IN_GCC void gcc_error (const char *format, ...) __asm__("_Z5errorPKcz");

#endif

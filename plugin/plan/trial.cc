/* Finding out what GCC would make of a function, by letting it.

   No forecast of the register allocator is both safe and useful, and a pass
   cannot be undone.  A child process can run it and be thrown away.

   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "plan/trial.h"

#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>

/* A soft limit alone would end in a core dump.  */
static void
lower_limit (decltype (RLIMIT_CPU) resource, rlim_t most)
{
  rlimit limit;
  if (getrlimit (resource, &limit) != 0)
    _exit (1);
  limit.rlim_cur = limit.rlim_max = MIN (most, limit.rlim_cur);
  if (setrlimit (resource, &limit) != 0)
    _exit (1);
}

/* Keep all that the child does, even an ICE, from reaching the outside.  */
static void
leave_no_trace ()
{
  gcc::pass_manager *manager = g->get_passes ();
  for (int id = 0; id < manager->passes_by_id_size; id++)
    if (manager->get_pass_for_id (id))
      if (dump_file_info *dump = g->get_dumps ()->get_dump_file_info (id))
        dump->pstate = dump->alt_state = 0;
  /* The dump of the pass that forks is open, and would pass for theirs.  */
  set_dump_file (nullptr);
  dump_file_name = nullptr;
  dump_flags = TDF_NONE;

  /* Pipes are closed; files can neither grow nor be opened.  */
  close (fileno (asm_out_file));
  close (STDOUT_FILENO);
  close (STDERR_FILENO);
  signal (SIGXFSZ, SIG_IGN);
  lower_limit (RLIMIT_FSIZE, 0);
  lower_limit (RLIMIT_NOFILE, 0);
  lower_limit (RLIMIT_CORE, 0);
  if (atexit ([] { _exit (1); }) != 0)
    _exit (1);
}

/* LRA can loop for ever on constraints that cannot be met.  The output must
   not depend on the machine, so this is far more than any honest trial takes,
   and grows with the function and with the time that GCC has needed so far. */
static rlim_t
seconds_allowed ()
{
  return 2 + get_max_uid () / 50 + 4 * clock () / CLOCKS_PER_SEC;
}

outcome
try_compiling (finish_function compile, const function_plan &plan)
{
  /* In shared memory: an exit status is lost if SIGCHLD is ignored.  */
  void *memory = mmap (nullptr, sizeof (outcome), PROT_READ | PROT_WRITE,
                       MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED)
    return {};
  outcome *shared = static_cast<outcome *> (memory);

  rlim_t seconds = seconds_allowed ();
  pid_t child = fork ();
  if (child == 0)
    {
      leave_no_trace ();
      lower_limit (RLIMIT_CPU, seconds);
      arguments.warn = false;
      shared->started = true;
      outcome found = compile (plan);
      found.started = true;
      found.compiled = !seen_error ();
      *shared = found;
      _exit (0);
    }
  while (child > 0 && waitpid (child, nullptr, 0) < 0 && errno == EINTR)
    ;

  outcome found = *shared;
  munmap (memory, sizeof found);
  if (dump_file)
    fprintf (dump_file, "Trial %s: %s.\n",
             plan.hands_off ? "as it is" : "with a frame",
             !found.started   ? "cannot start"
             : found.compiled ? "compiles"
                              : "does not compile");
  return found;
}

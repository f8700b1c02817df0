/* Run jobs side by side, with output as if they had run in turn.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#define _GNU_SOURCE 1

#include "support/jobs.h"

#include <errno.h>
#include <sched.h>
#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/alloc.h"
#include "support/message.h"
#include "support/scratch.h"

enum
{
  /* How far others may get ahead of a slow job.  Each holds three files open,
     and a process may have as few as 1024.  */
  MOST_UNCOLLECTED = 300
};

struct job
{
  pid_t pid; /* 0 once it has ended.  */
  int status;
  int output, errors, result;
};

static size_t
processors (void)
{
  cpu_set_t usable;
  return sched_getaffinity (0, sizeof usable, &usable) == 0
             ? (size_t)CPU_COUNT (&usable)
             : (size_t)MAX (sysconf (_SC_NPROCESSORS_ONLN), 1);
}

static FILE *
open_stream (int fd, const char *mode)
{
  FILE *stream = fdopen (fd, mode);
  if (!stream)
    out_of_memory ();
  rewind (stream);
  return stream;
}

static _Noreturn void
run_child (const struct jobs *jobs, size_t index, const struct job *job)
{
  dup2 (job->output, STDOUT_FILENO);
  dup2 (job->errors, STDERR_FILENO);
  FILE *result = open_stream (job->result, "w");
  jobs->work (jobs->context, index, result);
  if (fflush (NULL) != 0 || ferror (result) || ferror (stdout))
    fatal ("cannot write a temporary file: %s; set TMPDIR", strerror (errno));
  _exit (EXIT_CLEAN);
}

static struct job
start (const struct jobs *jobs, size_t index)
{
  struct job job = { .output = scratch_open (),
                     .errors = scratch_open (),
                     .result = scratch_open () };
  fflush (NULL);
  job.pid = fork ();
  if (job.pid < 0)
    fatal ("cannot start a process: %s", strerror (errno));
  if (job.pid == 0)
    {
      progress_forget ();
      run_child (jobs, index, &job);
    }
  return job;
}

static void
collect (const struct jobs *jobs, size_t index, const struct job *job)
{
  if (lseek (job->output, 0, SEEK_END) + lseek (job->errors, 0, SEEK_END) > 0)
    progress_clear ();
  if (!copy_contents (job->output, STDOUT_FILENO))
    fatal ("cannot write to standard output: %s", strerror (errno));
  copy_contents (job->errors, STDERR_FILENO);
  close (job->output);
  close (job->errors);

  FILE *result = open_stream (job->result, "r");
  jobs->collect (jobs->context, index, job->status == 0 ? result : NULL,
                 WIFSIGNALED (job->status) ? WTERMSIG (job->status) : 0);
  fclose (result);
}

/* Wait for a child to end; return whether it was one of the COUNT at FIRST. */
static bool
await_one (struct job *first, size_t count)
{
  int status;
  pid_t pid = wait (&status);
  if (pid < 0)
    fatal ("cannot wait for a process: %s", strerror (errno));
  for (struct job *job = first; job < first + count; job++)
    if (job->pid == pid)
      {
        job->pid = 0;
        job->status = status;
        return true;
      }
  return false;
}

void
jobs_run (const struct jobs *jobs)
{
  /* Whoever started this program may have had it ignored.  */
  signal (SIGCHLD, SIG_DFL);
  struct job *all = xcalloc (jobs->count, sizeof *all);
  size_t width = jobs->width ? jobs->width : processors ();
  for (size_t started = 0, running = 0, collected = 0;
       collected < jobs->count;)
    if (started < jobs->count && running < width
        && started - collected < MOST_UNCOLLECTED)
      {
        all[started] = start (jobs, started);
        started++;
        running++;
      }
    else if (all[collected].pid == 0)
      {
        collect (jobs, collected, &all[collected]);
        collected++;
      }
    else
      running -= await_one (all + collected, started - collected);
  free (all);
}

/* ebpf-profile: where the threads of one process run, and where they wait.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#define _GNU_SOURCE
#include <bpf/libbpf.h>
#include <dirent.h>
#include <err.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <linux/perf_event.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include "probes.skel.h"
#include "profile.h"

static const char usage[]
    = "usage: ebpf-profile [-F HERTZ] COMMAND [ARGUMENT...]\n"
      "       ebpf-profile [-F HERTZ] -p PID\n\n"
      "Prints folded stacks with their microseconds, under on-cpu and "
      "off-cpu,\n"
      "when the process ends or at Ctrl-C.  Its threads are followed, but "
      "not\n"
      "its children.  What COMMAND prints goes to standard error.\n";

static pid_t process;
static bool is_command;
static __u64 period = 1000000000 / 997;

static int
number (const char *text, long most)
{
  char *end;
  long value = strtol (text, &end, 10);
  if (*end || value < 1 || value > most)
    errx (2, "'%s' is not a number from 1 to %ld", text, most);
  return (int)value;
}

/* Run PROGRAM at each EVERY counts of EVENT, in THREAD and those it starts. */
static void
watch (pid_t thread, int event, __u64 every, struct bpf_program *program)
{
  struct perf_event_attr wanted = { .size = sizeof wanted,
                                    .type = PERF_TYPE_SOFTWARE,
                                    .config = event,
                                    .sample_period = every,
                                    .inherit = 1,
                                    .inherit_thread = 1,
                                    .disabled = is_command,
                                    .enable_on_exec = is_command };
  int fd = (int)syscall (SYS_perf_event_open, &wanted, thread, -1, -1, 0);
  if (fd < 0 && errno == ESRCH) /* It has just ended.  */
    return;
  if (fd < 0 || ioctl (fd, PERF_EVENT_IOC_SET_BPF, bpf_program__fd (program)))
    err (1, "cannot sample thread %d", thread);
}

static void
watch_threads (struct probes *probes)
{
  struct rlimit files;
  getrlimit (RLIMIT_NOFILE, &files);
  files.rlim_cur = files.rlim_max;
  setrlimit (RLIMIT_NOFILE, &files);

  /* List them first, so that none is watched that has inherited a watch.  */
  char folder[32];
  struct dirent **threads;
  snprintf (folder, sizeof folder, "/proc/%d/task", process);
  int count = scandir (folder, &threads, NULL, NULL);
  if (count < 0)
    err (1, "%s", folder);
  for (int i = 0; i < count; i++)
    if (*threads[i]->d_name != '.')
      {
        pid_t thread = number (threads[i]->d_name, INT_MAX);
        watch (thread, PERF_COUNT_SW_CPU_CLOCK, period,
               probes->progs.on_timer);
        watch (thread, PERF_COUNT_SW_CONTEXT_SWITCHES, 1,
               probes->progs.on_leaving);
      }
}

/* Fork.  The child runs COMMAND once a byte is written to the result.  */
static int
prepare_command (char **command)
{
  int gate[2];
  if (pipe2 (gate, O_CLOEXEC) != 0 || (process = fork ()) < 0)
    err (1, "cannot start %s", *command);
  if (process > 0)
    return gate[1];

  char byte;
  close (gate[1]);
  if (read (gate[0], &byte, 1) != 1)
    _exit (1);
  dup2 (STDERR_FILENO, STDOUT_FILENO);
  execvp (*command, command);
  warn ("%s", *command);
  _exit (127);
}

static int
on_sample (void *context, void *sample, size_t size)
{
  (void)context;
  (void)size;
  report_add (images_for (process, sample), sample, period);
  return 0;
}

/* Read samples until the process ends, or a signal says to stop.  */
static void
collect (struct probes *probes, int pidfd)
{
  sigset_t stop;
  sigemptyset (&stop);
  sigaddset (&stop, SIGINT);
  sigaddset (&stop, SIGTERM);
  sigprocmask (SIG_BLOCK, &stop, NULL);
  struct ring_buffer *ring = ring_buffer__new (
      bpf_map__fd (probes->maps.samples), on_sample, NULL, NULL);
  int signals = signalfd (-1, &stop, 0);
  if (!ring || signals < 0)
    err (1, "cannot wait for samples");

  struct pollfd events[] = { { pidfd, POLLIN, 0 },
                             { signals, POLLIN, 0 },
                             { ring_buffer__epoll_fd (ring), POLLIN, 0 } };
  while (!events[0].revents && !events[1].revents)
    {
      if (poll (events, 3, -1) < 0 && errno != EINTR)
        err (1, "cannot wait for samples");
      ring_buffer__consume (ring);
      /* Waking for each switch would itself switch the process out.  */
      poll (events, 2, 1);
    }
  ring_buffer__consume (ring);
}

/* End the command if it still runs, and return its status as a shell would. */
static int
finish_command (void)
{
  int status;
  kill (process, SIGTERM);
  if (waitpid (process, &status, 0) < 0)
    err (1, "cannot wait for the command");
  return WIFEXITED (status) ? WEXITSTATUS (status) : 128 + WTERMSIG (status);
}

int
main (int argc, char **argv)
{
  for (int option; (option = getopt (argc, argv, "+F:p:h")) != -1;)
    if (option == 'F')
      period = 1000000000 / number (optarg, 100000);
    else if (option == 'p')
      process = number (optarg, INT_MAX);
    else
      {
        fputs (usage, option == 'h' ? stdout : stderr);
        return option == 'h' ? 0 : 2;
      }
  is_command = optind < argc;
  if (is_command == (process != 0))
    {
      fputs (usage, stderr);
      return 2;
    }

  struct probes *probes = probes__open_and_load ();
  if (!probes || probes__attach (probes) != 0)
    err (1, "cannot load the BPF program");

  int gate = is_command ? prepare_command (argv + optind) : -1;
  int pidfd = (int)syscall (SYS_pidfd_open, process, 0);
  if (pidfd < 0)
    err (1, "cannot follow process %d", process);
  watch_threads (probes);
  if (is_command && write (gate, "", 1) != 1)
    err (1, "cannot start %s", argv[optind]);

  collect (probes, pidfd);
  if (probes->bss->dropped)
    warnx ("%llu samples were dropped", probes->bss->dropped);
  report_print ();
  if (fflush (stdout) != 0 || ferror (stdout))
    err (1, "cannot write the stacks");
  return is_command ? finish_command () : 0;
}

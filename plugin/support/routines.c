/* What is known of the C library's routines, by their symbols.
   SPDX-License-Identifier: GPL-3.0-or-later  */

#include "support/routines.h"

#include <fnmatch.h>
#include <stddef.h>
#include <string.h>

/* fpenforce-check finds each of these without a frame, or with a late one, in
   glibc for x86-64, glibc for AArch64, or musl.  A name stands for its forms
   NAME64, __NAME, __NAME_chk and __NAME_2 too.  */
static const char frameless[] =
    /* Memory.  */
    " bcmp bcopy bzero explicit_bzero memccpy memchr memcmp memcmpeq memcpy"
    " memmem memmove mempcpy memrchr memset rawmemchr malloc_usable_size"
    /* Strings.  */
    " index rindex stpcpy stpncpy strcasecmp strcasecmp_l strcat strchr"
    " strchrnul strcmp strcoll strcoll_l strcpy strcspn strlen strncasecmp"
    " strncasecmp_l strncat strncmp strncpy strnlen strpbrk strrchr strspn"
    " strstr strverscmp"
    /* Wide strings.  */
    " wcpcpy wcpncpy wcscasecmp wcscat wcschr wcschrnul wcscmp wcscoll wcscpy"
    " wcslen wcsncasecmp wcsncat wcsncmp wcsncpy wcsnlen wcspbrk wcsrchr"
    " wcsspn wcsstr wmemchr wmemcmp wmemcpy wmemmove wmempcpy wmemset"
    /* Reading and writing.  */
    " copy_file_range eventfd_read eventfd_write getdents getrandom ioctl"
    " lseek pread preadv process_vm_readv process_vm_writev pwrite pwritev"
    " read readahead readv sendfile splice tee vmsplice write writev"
    /* Files.  */
    " access close creat faccessat fallocate fcntl fdatasync flock fstat"
    " fstatat fsync ftruncate link lockf lstat mkdir mkdirat open openat"
    " posix_fadvise posix_fallocate readlink readlinkat rename renameat rmdir"
    " stat statx symlink sync sync_file_range syncfs truncate unlink unlinkat"
    /* Sockets.  */
    " accept accept4 connect getsockopt recv recvfrom recvmmsg recvmsg send"
    " sendmmsg sendmsg sendto setsockopt shutdown socket"
    /* Mappings.  Not mmap or mremap: memory profilers replace them, as they do
       malloc, and charge the memory to the return address.  */
    " madvise mlock mprotect msync munmap"
    /* Waiting.  */
    " clock_nanosleep epoll_ctl epoll_pwait epoll_pwait2 epoll_wait"
    " mq_timedreceive mq_timedsend msgrcv msgsnd nanosleep pause poll ppoll"
    " pselect sched_yield select semop semtimedop sigsuspend sigtimedwait"
    " sigwait sigwaitinfo sleep syscall usleep wait wait3 wait4 waitid"
    " waitpid ";

/* LENGTH, less SUFFIX if the first LENGTH bytes of NAME end in it.  */
static size_t
without_suffix (const char *name, size_t length, const char *suffix)
{
  size_t size = strlen (suffix);
  return length > size && memcmp (name + length - size, suffix, size) == 0
             ? length - size
             : length;
}

bool
frameless_routine_p (const char *name)
{
  size_t length = strcspn (name, "@");
  if (strncmp (name, "__", 2) == 0)
    {
      name += 2;
      length = without_suffix (name, length - 2, "_chk");
      length = without_suffix (name, length, "_2");
    }
  length = without_suffix (name, length, "64");

  for (const char *at = frameless; at[1]; at = strchr (at + 1, ' '))
    if (strncmp (at + 1, name, length) == 0 && at[1 + length] == ' ')
      return true;
  return false;
}

bool
inspects_caller_p (const char *name)
{
  /* clang-format off */
  static const char *const globs[] = {
    /* They save the caller's registers, or share its stack.  */
    "*setjmp*", "*getcontext*", "*setcontext*", "*swapcontext*", "*vfork*",
    "clone", "clone[23@]*", "__clone*", "_ITM_*", "__morestack*",
    "__splitstack_*",
    /* They count frames, or ask where the call comes from.  */
    "*backtrace*", "_Unwind_*", "unw_*", "dl*open*", "dl*sym*",
    /* Instrumentation, and thread-local storage.  */
    "*mcount*", "__fentry__", "__cyg_profile_*", "__*san_*", "__sanitizer_*",
    "*tls_get_addr*", "__emutls_*",
  };
  /* clang-format on */
  for (size_t i = 0; i < sizeof globs / sizeof *globs; i++)
    if (fnmatch (globs[i], name, 0) == 0)
      return true;
  return false;
}

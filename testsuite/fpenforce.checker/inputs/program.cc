/* A program with what compilers add: cold parts, landing pads and thunks.
   SPDX-License-Identifier: GPL-3.0-or-later  */

extern "C" int printf (const char *, ...);
extern "C" [[noreturn]] void abort ();

struct Left
{
  virtual long left ();
  long weight = 2;
};

struct Right
{
  virtual long right (long, ...);
};

struct Both : Left, Right
{
  long right (long, ...) override;
};

struct Shared : Left, virtual Right
{
  long right (long, ...) override;
};

long
Left::left ()
{
  return printf ("left %ld\n", weight) + 1;
}
long
Right::right (long x, ...)
{
  return printf ("right %ld\n", x) + 1;
}
long
Both::right (long x, ...)
{
  return printf ("both %ld\n", x + weight) + 1;
}
long
Shared::right (long x, ...)
{
  return printf ("shared %ld\n", x + weight) + 1;
}

extern "C" __attribute__ ((noinline)) int
dispatch (const unsigned char *code)
{
  static void *const steps[] = { &&stop, &&print, &&fail };
  goto *steps[*code];
print:
  printf ("step\n");
  goto *steps[*++code];
fail:
  abort ();
stop:
  return printf ("stop\n") + 1;
}

extern "C" __attribute__ ((noinline)) int
choose (int x)
{
  switch (printf ("choose\n") + x)
    {
    case 0:
      return printf ("a") + 1;
    case 1:
      return printf ("b%d", x) + 2;
    case 2:
      return printf ("c%d%d", x, x) + 3;
    case 3:
      throw x;
    case 4:
      return printf ("e%f", 1.0) + 4;
    case 5:
      return printf ("f%p", &x) + 5;
    default:
      abort ();
    }
}

int
main (int argc, char **argv)
{
  try
    {
      return choose (argc) + dispatch ((unsigned char *)argv[0]);
    }
  catch (int x)
    {
      return printf ("caught %d\n", x);
    }
}

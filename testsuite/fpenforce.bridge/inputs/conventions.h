/* Functions that between them use every register for an argument or a result.
   SPDX-License-Identifier: GPL-3.0-or-later  */

struct pair
{
  long a, b;
};
struct floats
{
  double a, b;
};
struct big
{
  long a[9];
};

struct pair integers (long, long, long, long, long, long);
struct floats doubles (double, double, double, double, double, double, double,
                       double);
struct big in_memory (long);
_Complex long double extended (long);
double variadic (int, ...);
long on_stack (long, long, long, long, long, long, long, long, long, long);
long ping (long), pong (long);

#ifdef __x86_64__
#define OTHER_ABI __attribute__ ((ms_abi))
#else
#define OTHER_ABI __attribute__ ((aarch64_vector_pcs))
#endif
OTHER_ABI long other_abi (long, double, long, long);
OTHER_ABI long other_abi_on_stack (long, long, long, long, long);

#ifdef __AVX__
typedef double vector __attribute__ ((vector_size (32)));
#else
typedef double vector __attribute__ ((vector_size (16)));
#endif
vector vectors (vector, vector);

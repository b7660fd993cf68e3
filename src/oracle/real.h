/* Exact arithmetic on MPFR. Each result gets the precision that its operands need, so nothing is
 * rounded, and short numbers stay cheap. Numbers are immutable, and live in an arena. */
#ifndef SEPAX_ORACLE_REAL_H
#define SEPAX_ORACLE_REAL_H

#include <mpfr.h>

#include "sepax.h"

/* Like realloc for `count` items, but it ends the process when there is no memory. */
void *oracle_resize(void *items, size_t count, size_t item_size);

/* An arena: memory that is freed all at once. Start it from {0}. */
typedef struct real_arena {
    struct real_block *block;
    size_t used;
} real_arena;

void *real_arena_take(real_arena *arena, size_t bytes);
void real_arena_empty(real_arena *arena);
void real_arena_free(real_arena *arena);

typedef mpfr_srcptr real;

real real_of(real_arena *arena, double value);
real real_copy(real_arena *arena, real x);
real real_add(real_arena *arena, real x, real y);
real real_subtract(real_arena *arena, real x, real y);
real real_multiply(real_arena *arena, real x, real y);
real real_power_of_two(real_arena *arena, long exponent);
int real_sign(real x);

/* These two round to a number of bits, in the way given. real_end does not count that. */
real real_rounded_quotient(real_arena *arena, real top, real bottom, long bits, mpfr_rnd_t way);
real real_rounded_root(real_arena *arena, real square, long bits, mpfr_rnd_t way);

/* Rounds to at least `bits` bits, and not at all if the root has finitely many. */
real real_root(real_arena *arena, real square, long bits, mpfr_rnd_t way);

/* Rounds towards 0 by less than 2^exponent, to shorten x. real_end does not count that either. */
real real_truncate(real_arena *arena, real x, long exponent);

/* Each call of the oracle runs between these two. The first clears MPFR's flags and returns an empty
 * arena. The second frees it and returns `status`, or SX_ERROR_INTERNAL if any operation in between
 * has rounded or given NaN. */
real_arena real_begin(void);
sx_status real_end(real_arena *arena, sx_status status);

typedef struct real_vector {
    real at[3];
} real_vector;

/* Entries beyond `dimension` are 0. */
real_vector real_vector_of(real_arena *arena, const double *values, int dimension);
real_vector real_vector_copy(real_arena *arena, real_vector u);
real_vector real_vector_negate(real_arena *arena, real_vector u);
real_vector real_vector_add(real_arena *arena, real_vector u, real_vector v);
real_vector real_vector_subtract(real_arena *arena, real_vector u, real_vector v);
real_vector real_vector_scale(real_arena *arena, real_vector u, real factor);
real_vector real_cross(real_arena *arena, real_vector u, real_vector v);
real real_dot(real_arena *arena, real_vector u, real_vector v);
bool real_vector_is_zero(real_vector u);

/* Rounds each quotient to the nearest number of so many bits, as real_rounded_quotient does. */
real_vector real_vector_divide(real_arena *arena, real_vector top, real bottom, long bits);

#endif

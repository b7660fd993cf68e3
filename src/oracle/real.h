/* Exact arithmetic on MPFR. Each result gets the precision that its operands need, so nothing is
 * rounded, and time follows the numbers' real length. Numbers never change, and live in a pool. */
#ifndef SEPAX_ORACLE_REAL_H
#define SEPAX_ORACLE_REAL_H

#include <stdbool.h>
#include <stddef.h>

#include <mpfr.h>

/* Like realloc for `count` items, but it ends the process when there is no memory. */
void *oracle_resize(void *items, size_t count, size_t item_size);

/* Memory that is given back all at once. Start it from {0}. */
typedef struct real_pool {
    struct real_block *block;
    size_t used;
} real_pool;

void *real_pool_take(real_pool *pool, size_t bytes);
void real_pool_empty(real_pool *pool);
void real_pool_free(real_pool *pool);

typedef mpfr_srcptr real;

real real_of(real_pool *pool, double value);
real real_copy(real_pool *pool, real x);
real real_add(real_pool *pool, real x, real y);
real real_subtract(real_pool *pool, real x, real y);
real real_multiply(real_pool *pool, real x, real y);
int real_sign(real x);

/* Every call of the oracle runs between these two, which watch MPFR's inexact flag. */
void real_watch(void);
bool real_stayed_exact(void);

typedef struct real_vector {
    real at[3];
} real_vector;

/* Entries beyond `dimension` are 0. */
real_vector real_vector_of(real_pool *pool, const double *values, int dimension);
real_vector real_vector_copy(real_pool *pool, real_vector u);
real_vector real_vector_negate(real_pool *pool, real_vector u);
real_vector real_vector_add(real_pool *pool, real_vector u, real_vector v);
real_vector real_vector_subtract(real_pool *pool, real_vector u, real_vector v);
real_vector real_vector_scale(real_pool *pool, real_vector u, real factor);
real_vector real_cross(real_pool *pool, real_vector u, real_vector v);
real real_dot(real_pool *pool, real_vector u, real_vector v);
bool real_vector_is_zero(real_vector u);

#endif

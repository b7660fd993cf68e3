/* Exact signs, and outward rounding, of sums that hold up to three square roots. A curved pair's
 * push along a direction is such a sum: each shape brings a root, and so does the direction's
 * length. */
#ifndef LIBRARY_CURVED_ROOT_SUM_H
#define LIBRARY_CURVED_ROOT_SUM_H

#include "library/fast/small_integers/small.h"
#include "sepax.h"

/* plain + sqrt(squares[0]) + sqrt(squares[1]) + factor sqrt(radicand) */
typedef struct {
    small_number plain, squares[2], factor, radicand;
} root_sum;

/* The sign of plain + factor sqrt(radicand). */
int sign_with_root(limb_arena *arena, small_number plain, small_number factor,
                   small_number radicand);

int root_sum_sign(limb_arena *arena, const root_sum *sum);

/* Divides the sum by plain + factor sqrt(sum->radicand), which must be positive, and returns the
 * doubles on either side of the quotient. They are equal exactly when the quotient is a double.
 * The quotient must be less than DBL_MAX in magnitude. */
sx_interval root_sum_over(limb_arena *arena, const root_sum *sum, small_number plain,
                          small_number factor);

/* The sign of the number for which root_sum_over gave this interval. */
static inline int sign_between(sx_interval around)
{
    return (around.high > 0) - (around.low < 0);
}

/* Exactly x 2^exponent. x must be below 2^900 in magnitude. */
small_number small_scaled(limb_arena *arena, double x, int exponent);

/* x / y to about 50 bits, whatever its exponent, or 0 if y is 0. */
small_number rough_quotient(limb_arena *arena, small_number x, small_number y);

#endif

/* Why the wide tier is enough for every legal input.
 *
 * A legal double is a multiple of 2^-1074 below 2^997, so it spans at most 2,071 bits. A quaternion's
 * denominator is a sum of four squares of such: 4,144 bits. With two quaternions, a coordinate on the
 * grid has both denominators, the span of a point and a few carries: 10,364 bits. A matrix doubles
 * the span but brings no denominator, which comes to less.
 *
 * Everything later is a polynomial in coordinates. Its degree is 10 where two pushes are compared
 * (push^2 norm2, for an axis of degree 2), 9 in the check of closest points, and 8 in rounding,
 * where a shift adds up to 2,150 bits. */
#ifndef TESTS_EXACT_CAPACITY_H
#define TESTS_EXACT_CAPACITY_H

#include "tests/exact/numbers.h"

enum { LONGEST_COORDINATE = 10400, HIGHEST_DEGREE = 10, WIDE_TIER = BIG_CAPACITY > 1000 };

static void the_highest_degree_fits_the_wide_tier(void **state)
{
    (void)state;
    enum { BITS_FOR_SUMS = 32 };
    big one;
    big factor;
    big_set(&one, 1);
    big_shift_left(&factor, &one, LONGEST_COORDINATE + BITS_FOR_SUMS);
    big power = one;
    for (int degree = 0; degree < HIGHEST_DEGREE; degree++) {
        big lower = power;
        big_mul(&power, &lower, &factor);
    }
    assert_int_equal(big_is_exact(&power), WIDE_TIER);
}

#endif

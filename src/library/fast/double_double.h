/* Double-double arithmetic (Dekker, 1971), on four numbers at a time. A double-double is the
 * unevaluated sum hi + lo of two doubles, and carries about 106 bits.
 *
 * The error bounds of the stages are derived by hand from this table, and are not proved. With u =
 * 2^-53, say that a number is of class (m, k, e) if the exact value is at most m, `lo` is at most k
 * u m, and hi + lo is within e u^2 m of the exact value. To first order:
 *
 *   a double, or an exact sum or product of two    (m, 1, 0)
 *   a sum        (m1 + m2, max k + 1, max e + 2 max k + 1)
 *   a product    (m1 m2, k1 + k2 + 1, e1 + e2 + k1 k2 + 3 (k1 + k2) + 1)
 *
 * These errors are absolute, so cancellation does no harm and few results need normalising. */
#ifndef LIBRARY_FAST_DOUBLE_DOUBLE_H
#define LIBRARY_FAST_DOUBLE_DOUBLE_H

#include "library/fast/simd/lanes.h"

typedef struct {
    quad hi, lo;
} dd4;

#define DD4_PICK(x, a, b, c, d)                                                                    \
    ((dd4){QUAD_PICK((x).hi, a, b, c, d), QUAD_PICK((x).lo, a, b, c, d)})

/* Knuth's TwoSum: hi + lo is exactly x + y. */
static inline dd4 quad_two_sum(quad x, quad y)
{
    quad sum = quad_add(x, y);
    quad y_share = quad_subtract(sum, x);
    quad x_share = quad_subtract(sum, y_share);
    return (dd4){sum, quad_add(quad_subtract(x, x_share), quad_subtract(y, y_share))};
}

static inline dd4 quad_two_difference(quad x, quad y)
{
    quad difference = quad_subtract(x, y);
    quad y_share = quad_subtract(x, difference);
    quad x_share = quad_add(difference, y_share);
    return (dd4){difference, quad_add(quad_subtract(x, x_share), quad_subtract(y_share, y))};
}

/* TwoProduct: hi + lo is exactly x y, unless that underflows. */
static inline dd4 quad_two_product(quad x, quad y)
{
    quad product = quad_multiply(x, y);
    return (dd4){product, quad_product_error(x, y, product)};
}

/* The same value, with `hi` the nearest double to it. */
static inline dd4 dd4_normalise(dd4 x)
{
    return quad_two_sum(x.hi, x.lo);
}

static inline dd4 dd4_add(dd4 x, dd4 y)
{
    dd4 sum = quad_two_sum(x.hi, y.hi);
    return (dd4){sum.hi, quad_add(sum.lo, quad_add(x.lo, y.lo))};
}

/* Each factor must be 0 or a power of two, of either sign, so that nothing is rounded. */
static inline dd4 dd4_scale(dd4 x, quad factors)
{
    return (dd4){quad_multiply(x.hi, factors), quad_multiply(x.lo, factors)};
}

static inline dd4 dd4_subtract(dd4 x, dd4 y)
{
    dd4 difference = quad_two_difference(x.hi, y.hi);
    return (dd4){difference.hi, quad_add(difference.lo, quad_subtract(x.lo, y.lo))};
}

static inline dd4 dd4_times(dd4 x, quad y)
{
    dd4 product = quad_two_product(x.hi, y);
    return (dd4){product.hi, quad_add(product.lo, quad_multiply(x.lo, y))};
}

static inline dd4 dd4_multiply(dd4 x, dd4 y)
{
    dd4 product = quad_two_product(x.hi, y.hi);
    quad rest = quad_add(quad_multiply(x.hi, y.lo), quad_multiply(x.lo, y.hi));
    return (dd4){product.hi, quad_add(product.lo, rest)};
}

/* The cross product of the first three parts. The last part is 0 if it is 0 in both. */
static inline dd4 dd4_cross(dd4 u, dd4 v)
{
    dd4 zxy = dd4_subtract(dd4_multiply(u, DD4_PICK(v, 1, 2, 0, 3)),
                           dd4_multiply(DD4_PICK(u, 1, 2, 0, 3), v));
    return DD4_PICK(zxy, 1, 2, 0, 3);
}

/* The nearest doubles. They have the sign of hi + lo, which `hi` alone may not. */
static inline quad dd4_rounded(dd4 x)
{
    return quad_add(x.hi, x.lo);
}

static inline dd4 dd4_negate_where_negative(dd4 x, quad y)
{
    return (dd4){quad_negate_where_negative(x.hi, y), quad_negate_where_negative(x.lo, y)};
}

static inline dd4 dd4_abs(dd4 x)
{
    return dd4_negate_where_negative(x, dd4_rounded(x));
}

static inline dd4 dd4_with_last_of(dd4 x, dd4 y)
{
    return (dd4){quad_with_last_of(x.hi, y.hi), quad_with_last_of(x.lo, y.lo)};
}

/* The sum of the four parts, in each of them. */
static inline dd4 dd4_total(dd4 x)
{
    dd4 pairs = dd4_add(x, DD4_PICK(x, 1, 0, 3, 2));
    return dd4_add(pairs, DD4_PICK(pairs, 2, 3, 0, 1));
}

/* 1 - x, for an x within a few u of 1. */
static inline quad shortfall_from_one(dd4 x)
{
    return quad_subtract(quad_subtract(quad_all(1), x.hi), x.lo);
}

/* 1 / x, and below it 1 / sqrt(x), for an x that is a sum of squares. Each takes one step of
 * Newton's method from a double, and adds a relative error below 100 u^2. */
static inline dd4 dd4_inverse(dd4 x)
{
    quad guess = quad_inverse(x.hi);
    return (dd4){guess, quad_multiply(guess, shortfall_from_one(dd4_times(x, guess)))};
}

static inline dd4 dd4_inverse_root(dd4 x)
{
    quad guess = quad_inverse(quad_root(x.hi));
    quad shortfall = shortfall_from_one(dd4_multiply(x, quad_two_product(guess, guess)));
    return (dd4){guess, quad_multiply(quad_multiply(guess, quad_all(0.5)), shortfall)};
}

/* 1 / |(x, y, z)|, from the first three parts of a normalised number. */
static inline dd4 dd4_inverse_length(dd4 axis)
{
    dd4 squares = dd4_with_last_of(dd4_multiply(axis, axis), (dd4){quad_all(0), quad_all(0)});
    return dd4_inverse_root(dd4_total(squares));
}

#endif

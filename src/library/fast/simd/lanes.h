/* The two SIMD types of the floating-point stages, and their portable form.
 *
 * A `lane` holds LANE_COUNT doubles that are treated alike, such as one number from each of several
 * pairs. A `quad` always holds four doubles, its parts, such as the x, y and z of a vector and a
 * spare. In plain C a lane is one double and a quad is a struct. A translation unit that defines
 * LANES_HEADER gets both from that header instead. */
#ifndef LIBRARY_FAST_SIMD_LANES_H
#define LIBRARY_FAST_SIMD_LANES_H

#include "proved/filters/lane.h"

#include <math.h>
#include <stdint.h>

#ifndef LANES_HEADER

typedef uint64_t lane_bits;

static inline lane lane_all(double x)
{
    return x;
}

static inline lane lane_load(const double *from)
{
    return *from;
}

static inline void lane_store(double *to, lane x)
{
    *to = x;
}

static inline double lane_least(lane x)
{
    return x;
}

/* In each lane, `bit` where x <= y. */
static inline lane_bits lane_bit_if_at_most(lane x, lane y, unsigned bit)
{
    return (lane_bits)(x <= y) * bit;
}

/* Bit k is set where x <= y in lane k. */
static inline unsigned lanes_at_most(lane x, lane y)
{
    return x <= y;
}

typedef struct {
    double part[4];
} quad;

#define QUAD_PART(q, k) ((q).part[k])
#define QUAD_PICK(q, a, b, c, d) quad_of((q).part[a], (q).part[b], (q).part[c], (q).part[d])
#define QUAD_OF_EACH(part) quad_of(part(0), part(1), part(2), part(3))

static inline quad quad_of(double a, double b, double c, double d)
{
    return (quad){{a, b, c, d}};
}

static inline quad quad_of_couples(const double first[2], const double second[2])
{
    return quad_of(first[0], first[1], second[0], second[1]);
}

static inline quad quad_all(double x)
{
    return quad_of(x, x, x, x);
}

static inline void quad_store(double *to, quad x)
{
    to[0] = x.part[0];
    to[1] = x.part[1];
    to[2] = x.part[2];
    to[3] = x.part[3];
}

/* Three parts of x, and the last of y. */
static inline quad quad_with_last_of(quad x, quad y)
{
    return quad_of(x.part[0], x.part[1], x.part[2], y.part[3]);
}

#define SUM(k) (x.part[k] + y.part[k])
static inline quad quad_add(quad x, quad y)
{
    return QUAD_OF_EACH(SUM);
}

#define DIFFERENCE(k) (x.part[k] - y.part[k])
static inline quad quad_subtract(quad x, quad y)
{
    return QUAD_OF_EACH(DIFFERENCE);
}

#define PRODUCT(k) (x.part[k] * y.part[k])
static inline quad quad_multiply(quad x, quad y)
{
    return QUAD_OF_EACH(PRODUCT);
}

#define MAGNITUDE(k) fabs(x.part[k])
static inline quad quad_abs(quad x)
{
    return QUAD_OF_EACH(MAGNITUDE);
}

#define NEGATED(k) (y.part[k] < 0 ? -x.part[k] : x.part[k])
static inline quad quad_negate_where_negative(quad x, quad y)
{
    return QUAD_OF_EACH(NEGATED);
}

#define FLUSHED(k) (fabs(x.part[k]) <= y.part[k] ? 0.0 : x.part[k])
/* x, with 0 in each part where |x| <= y. */
static inline quad quad_zero_where_within(quad x, quad y)
{
    return QUAD_OF_EACH(FLUSHED);
}

/* False if any part is a NaN. */
static inline bool quad_is_zero(quad x)
{
    return x.part[0] == 0 && x.part[1] == 0 && x.part[2] == 0 && x.part[3] == 0;
}

#define INVERSE(k) (1 / x.part[k])
static inline quad quad_inverse(quad x)
{
    return QUAD_OF_EACH(INVERSE);
}

#define ROOT(k) sqrt(x.part[k])
static inline quad quad_root(quad x)
{
    return QUAD_OF_EACH(ROOT);
}

#ifdef FP_FAST_FMA
static inline double product_error(double x, double y, double product)
{
    return fma(x, y, -product);
}
#else
static inline double upper_half(double x)
{
    double spread = x * (0x1p27 + 1);
    return spread - (spread - x);
}

/* Dekker's product gives the same bits as fma unless it underflows, and is much faster than fma in
 * software. */
static inline double product_error(double x, double y, double product)
{
    if (fabs(product) < 0x1p-960 && x != 0 && y != 0) {
        return fma(x, y, -product);
    }
    double x1 = upper_half(x);
    double y1 = upper_half(y);
    double x2 = x - x1;
    double y2 = y - y1;
    return x1 * y1 - product + x1 * y2 + x2 * y1 + x2 * y2 + 0.0;
}
#endif

/* The rounding error x y - product, where `product` is x y rounded. No factor may exceed 2^990. */
#define PRODUCT_ERROR(k) product_error(x.part[k], y.part[k], product.part[k])
static inline quad quad_product_error(quad x, quad y, quad product)
{
    return QUAD_OF_EACH(PRODUCT_ERROR);
}

#endif
#endif

/* The Minkowski difference A - B: the set of all a - b, for a in A's core and b in B's. The cores
 * meet exactly when it contains the origin, and their distance or depth is the distance from the
 * origin to its boundary.
 *
 * It is never built. GJK and EPA ask only for support points, the points of A - B that lie furthest
 * along a direction n. Each is A's support point along n minus B's along -n, and its dot product
 * with n is the push along n. */
#ifndef LIBRARY_FAST_GJK_EPA_MINKOWSKI_H
#define LIBRARY_FAST_GJK_EPA_MINKOWSKI_H

#include "library/fast/gjk_epa/support.h"

/* Point number `a` of A minus point number `b` of B. `at` is its approximate position, and
 * exact_point gives the exact one. */
typedef struct {
    approx_vector at;
    uint16_t a, b;
} support_point;

/* No shape has a point with this number or a higher one. */
enum { FIRST_SEED = SX_MAX_SHAPE_POINTS };

/* A seed is not a point of A - B, but one of the four fixed directions of spec/certificates.md. It
 * is not scaled, so it is fit only for tests in which its length does not matter. */
static inline support_point seed_point(int dimension, int number)
{
    approx_vector at = {number == 0, number == 1, number == 2};
    uint16_t name = (uint16_t)(FIRST_SEED + number);
    return (support_point){number < 3 ? at : (approx_vector){-1, -1, 2 - dimension}, name, name};
}

enum { CACHED_POINTS = 48 };

/* Approximate points are those of A - B times `scale`, which brings them into [-1, 1]. Exact points
 * are those of A - B times `denominator`, which clears the rotations' fractions. */
typedef struct {
    const sx_shape *shapes[2];
    int dimension;
    support_shape cores[2];
    double scale;
    approx_vector shift;

    unsigned exact_planes; /* how many EPA has computed, to limit its work */
    bool has_exact_maps;
    small_vector exact_shift;
    small_number denominator;
    unsigned cached_count;
    uint32_t cached_keys[CACHED_POINTS];
    small_vector cached_points[CACHED_POINTS];
    limb_arena cache;   /* holds the exact numbers above, for the whole query */
    limb_arena scratch; /* holds the working numbers of GJK and EPA */
} minkowski_difference;

/* The caller first sets up the two arenas.
 * Returns false if the shapes are out of the filter's range. Every approximate point is then zero,
 * so the filter is never certain, and exact numbers decide everything. */
bool minkowski_init(minkowski_difference *d, convex_pair pair);

/* Computes the exact poses and the denominator, unless that is done. It is put off until they are
 * used, since most pairs that are apart never need them. */
void find_exact_maps(minkowski_difference *d);

static inline bool same_support_point(const support_point *one, const support_point *other)
{
    return one->a == other->a && one->b == other->b;
}

/* The direction that approx_support uses: this one, scaled so that its largest coordinate is from
 * 1/2 to 1. If it is out of range, any other stands in for it. */
approx_vector approx_direction(approx_vector direction);

/* The support point along a direction as doubles see it. */
support_point approx_support(const minkowski_difference *d, approx_vector direction);

/* A lower bound on the cores' distance times `scale`, which may be negative. `support` is what
 * approx_support gave for this direction. */
double certain_gap(const minkowski_difference *d, approx_vector direction,
                   const support_point *support);

/* An exact support point. The direction must not be zero. */
support_point exact_support(minkowski_difference *d, const small_vector *direction);

/* The exact position of a support point. It stays valid at least as long as what is now in
 * d->scratch. */
small_vector exact_point(minkowski_difference *d, const support_point *v);

#endif

/* The support function of one shape's core, for GJK and EPA. A support point along a direction is a
 * point of the shape whose extent, its dot product with the direction, is greatest. It is found by
 * scanning all the points, or by climbing a prepared shape's corner graph. */
#ifndef LIBRARY_FAST_GJK_EPA_SUPPORT_H
#define LIBRARY_FAST_GJK_EPA_SUPPORT_H

#include "library/fast/filter_input.h"
#include "library/fast/gjk_epa/corner_graph.h"
#include "library/fast/small_integers/small_vector.h"
#include "proved/filters/planes.h"

/* A shape's points, and the linear part of its pose in doubles and in exact numbers. */
typedef struct {
    const double *points;
    uint32_t count;
    int dimension;
    double corners[8 * 3];     /* a box's points */
    bool is_doubled;           /* half a side is not a double, so those are twice as far out */
    const corner_graph *graph; /* may be null */
    point_bounds bounds;
    double point_scale;
    sx_quaternion rotation; /* the pose's, if it has one, scaled to be near unit */
    approx_matrix map;
    small_matrix exact_map;
} support_shape;

/* Sets up `c` for a valid SX_BOX or SX_POINTS. Returns a bound on the coordinates of the mapped
 * points, measured from the centre, or infinity if the shape is out of range. The caller must then
 * scale `map`, and set `exact_map` before it asks for an exact support point. */
double support_shape_init(support_shape *c, const sx_shape *shape, const corner_graph *graph);

static inline const double *shape_point(const support_shape *c, size_t number)
{
    return c->points + number * (size_t)c->dimension;
}

static inline approx_vector scaled_point(const support_shape *c, size_t number)
{
    approx_vector point = approx_vector_of(shape_point(c, number), c->dimension);
    return approx_scale(approx_subtract(point, approx_vector_of(c->bounds.centre, 3)),
                        c->point_scale);
}

/* The index of the support point as doubles see it. Here and below, the direction's coordinates are in
 * [-1, 1]. */
uint32_t approx_shape_support(const support_shape *c, approx_vector direction);

/* The greatest extent, to within EXTENT_ERROR. `peak` is what approx_shape_support gave. */
double greatest_extent(const support_shape *c, approx_vector direction, uint32_t peak);

/* A corner, an edge or a triangle, as the indices of its points. */
typedef struct {
    uint32_t corners[4]; /* the last is spare */
    unsigned count;
} shape_feature;

/* Whether the feature's corners are certainly support points. The direction must be within 2^-52 of
 * one along which their extents are exactly equal, and a triangle must not be flat. */
bool is_certain_support(const support_shape *c, approx_vector direction,
                        const shape_feature *feature);

/* The index of an exact support point. `rounded` is the direction, scaled into [-1, 1] and
 * rounded. */
uint32_t exact_shape_support(limb_arena *arena, const support_shape *c,
                             const small_vector *direction, approx_vector rounded);

#endif

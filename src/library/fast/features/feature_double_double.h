/* The normal and the push of a pair's closest features, in double-doubles.
 *
 * Let w be A's posed corner minus B's. The axis is w if there is no edge, e x (w x e) for one edge e,
 * and the cross product of two edges. The cores' push is plus or minus axis . w / |axis|. */
#ifndef LIBRARY_FAST_FEATURES_FEATURE_DOUBLE_DOUBLE_H
#define LIBRARY_FAST_FEATURES_FEATURE_DOUBLE_DOUBLE_H

#include <string.h>

#include "library/fast/double_double_pose.h"
#include "library/fast/features/features.h"

/* By the table in double_double.h, each coordinate of w or of an edge is of class (m, 2^6, 2^11),
 * where m is that vector's size. Let B be the product of the sizes of the axis's factors. After two
 * cross products, a coordinate of the axis is within 2^17 u^2 B = 2^-89 B. So the unit axis is within
 * 2 sqrt(3) 2^-89 B / |axis|. The division adds 2^-98, and |axis| < 6 B, so the normal's error is below
 * this constant times B / |axis|.
 *
 * That moves the push by at most that error times |w|. The error of w, the last dot product and the
 * radii add less than 2^-91, and so less than this constant, times w's size plus the radii. */
#define FEATURE_ERROR 0x1p-85
/* Below this error bound, terms of second order are negligible. */
#define MOST_FEATURE_ERROR 0x1p-60

/* Each factor of a size is raised by the first of these, and the sum of the sizes may not pass the
 * second. So nothing overflows, and what underflows is far below the error bound. */
#define LEAST_FEATURE_FACTOR 0x1p-50
#define MOST_FEATURE_SIZE 0x1p100

typedef struct {
    dd4 at;
    double size; /* no coordinate is larger, and nor is any term of one */
} sized_vector;

static inline double size_of_parts(quad parts)
{
    quad sizes = quad_abs(parts);
    return (QUAD_PART(sizes, 0) + QUAD_PART(sizes, 1)) +
           (QUAD_PART(sizes, 2) + LEAST_FEATURE_FACTOR);
}

static inline dd4 matrix_column(const sx_pose *pose, int dimension, int k)
{
    const double(*rows)[3] = pose->matrix;
    quad column = pose->linear == SX_IDENTITY ? quad_of(k == 0, k == 1, k == 2, 0)
                  : dimension == 3            ? quad_of(rows[0][k], rows[1][k], rows[2][k], 0)
                  : k < 2                     ? quad_of(rows[0][k], rows[1][k], 0, 0)
                                              : quad_all(0);
    return (dd4){column, quad_all(0)};
}

/* The transpose of a pose's linear part, so that dots_with_columns applies the pose. `stretch` gets a
 * bound on its entries. */
static inline dd4_matrix transposed_map(const sx_shape *shape, const sx_quaternion *q,
                                        double *stretch)
{
    if (shape->pose.linear == SX_QUATERNION) {
        *stretch = 1;
        return dd4_rotation((sx_quaternion){-q->w, q->x, q->y, q->z}, quad_all(2));
    }
    dd4_matrix map = {matrix_column(&shape->pose, shape->dimension, 0),
                      matrix_column(&shape->pose, shape->dimension, 1),
                      matrix_column(&shape->pose, shape->dimension, 2),
                      {quad_all(1), quad_all(0)}};
    *stretch = size_of_parts(
        quad_add(quad_add(quad_abs(map.x.hi), quad_abs(map.y.hi)), quad_abs(map.z.hi)));
    return map;
}

/* Adds one side's posed corner to w, and poses that side's edges. */
static inline void pose_side(const closest_features *features, unsigned side, sized_vector *w,
                             sized_vector edges[2])
{
    const int dimension = features->shapes[0]->dimension;
    const unsigned count = features->edge_count;
    quad corner = quad_of_vector(features->corners[side], dimension);
    if (quad_is_zero(corner) && (count < 1 || features->edges[0].side != side) &&
        (count < 2 || features->edges[1].side != side)) {
        return; /* A ball's rotation has no effect. */
    }
    double stretch;
    dd4_matrix map = transposed_map(features->shapes[side], features->rotations[side], &stretch);
    corner = quad_multiply(corner, quad_all(side == 0 ? 1 : -1));
    dd4 two = dd4_add(dd4_times(map.x, QUAD_PICK(corner, 0, 0, 0, 0)),
                      dd4_times(map.y, QUAD_PICK(corner, 1, 1, 1, 1)));
    dd4 posed = dd4_add(two, dd4_times(map.z, QUAD_PICK(corner, 2, 2, 2, 2)));
    w->at = dd4_add(w->at, dd4_multiply(posed, map.weights));
    w->size += stretch * size_of_parts(corner);
    for (unsigned i = 0; i < count; i++) {
        if (features->edges[i].side == side) {
            dd4 edge = dd4_between(features->edges[i].tail, features->edges[i].head, dimension);
            edges[i] =
                (sized_vector){dots_with_columns(edge, &map), stretch * size_of_parts(edge.hi)};
        }
    }
}

static inline sized_vector sized_cross(sized_vector u, sized_vector v)
{
    return (sized_vector){dd4_cross(u.at, v.at), u.size * v.size};
}

/* The normal in the first three parts and the push in the last, with a bound on the error of each.
 * The bounds are infinite if the features are out of range or their axis may be zero. */
typedef struct {
    dd4 parts;
    quad errors;
} fine_push;

static inline fine_push push_of_features(const closest_features *features)
{
    const sx_shape *a = features->shapes[0];
    const sx_shape *b = features->shapes[1];
    quad sizes;
    dd4 shift = dd4_shift(&b->pose, &a->pose, a->dimension, &sizes);
    sized_vector w = {shift, size_of_parts(sizes)};
    sized_vector edges[2];
    edges[0] = edges[1] = w;
    pose_side(features, 0, &w, edges);
    pose_side(features, 1, &w, edges);
    sized_vector axis = w;
    if (features->edge_count > 0) {
        axis =
            sized_cross(edges[0], features->edge_count == 1 ? sized_cross(w, edges[0]) : edges[1]);
    }
    /* From here on, rounding errors are shares of the axis itself, which may be far below its size. */
    dd4 normalised = dd4_normalise(axis.at);
    dd4 norm2 = dd4_total(dd4_multiply(normalised, normalised));
    dd4 inverse = dd4_inverse_root(norm2);
    dd4 offset = features->edge_count == 0 ? norm2 : dd4_total(dd4_multiply(normalised, w.at));
    /* The push has the sign of normal . w, which is positive where the cores overlap. */
    quad sense = quad_multiply(dd4_rounded(offset), quad_all(features->cores_overlap ? 1 : -1));
    dd4 unit = dd4_multiply(dd4_negate_where_negative(dd4_with_last_of(normalised, offset), sense),
                            inverse);
    dd4 radii = quad_two_sum(quad_of(0, 0, 0, a->radius), quad_of(0, 0, 0, b->radius));

    double error = FEATURE_ERROR * axis.size * QUAD_PART(inverse.hi, 0);
    double size = w.size + (a->radius + b->radius);
    double push_error = error * size_of_parts(w.at.hi) + FEATURE_ERROR * size;
    quad rounded = dd4_rounded(unit);
    bool is_known = size + edges[0].size + edges[1].size <= MOST_FEATURE_SIZE &&
                    error <= MOST_FEATURE_ERROR && fabs(QUAD_PART(rounded, 3)) > 2 * push_error;
    return (fine_push){dd4_add(unit, radii),
                       is_known ? quad_of(error, error, error, push_error) : quad_all(INFINITY)};
}

static inline bool round_features(const closest_features *features, rounded_push *least)
{
    fine_push fine = push_of_features(features);
    quad above = quad_add(fine.parts.hi, quad_add(fine.parts.lo, fine.errors));
    quad below = quad_add(fine.parts.hi, quad_subtract(fine.parts.lo, fine.errors));
    quad nearest = dd4_rounded(fine.parts);
    double parts[4];
    quad_store(parts, nearest);
    memcpy(least, parts, sizeof *least);
    /* No error bound can show that a coordinate is exactly 0, so one that seems so is let through. */
    quad counts = quad_with_last_of(nearest, quad_all(1));
    return quad_is_zero(quad_multiply(quad_subtract(above, below), counts));
}

#endif

/* Converts a caller's vectors and quaternions for the filters, one number to a lane. */
#ifndef LIBRARY_FAST_FILTER_INPUT_H
#define LIBRARY_FAST_FILTER_INPUT_H

#include <math.h>

#include "library/fast/scale.h"
#include "proved/filters/rotation.h"
#include "sepax.h"

static inline approx_vector approx_vector_of(const double *parts, int dimension)
{
    return (approx_vector){parts[0], parts[1], dimension == 3 ? parts[2] : 0};
}

static inline approx_vector approx_between(const double *from, const double *to, int dimension)
{
    return approx_subtract(approx_vector_of(to, dimension), approx_vector_of(from, dimension));
}

static inline double size_of_vector(approx_vector v)
{
    return approx_total(approx_abs(v));
}

static inline double largest_part(approx_vector v)
{
    return lane_max(lane_max(fabs(v.x), fabs(v.y)), fabs(v.z));
}

static inline double approx_length(approx_vector v)
{
    return sqrt(approx_dot(v, v));
}

static inline approx_quaternion approx_quaternion_of(const sx_quaternion *q)
{
    return (approx_quaternion){q->w, q->x, q->y, q->z};
}

/* The filters need a quaternion whose squared length is from 1/2 to 2. Returns q if it is one, and
 * otherwise q times a power of two, stored in `spare`. That is the same rotation, except that parts
 * below 2^-1022 of the largest may underflow. An invalid or extreme q is returned as it is, and the
 * filters then decline it. */
static inline const sx_quaternion *near_unit_rotation(const sx_quaternion *q, sx_quaternion *spare)
{
    double norm2 = approx_norm2(approx_quaternion_of(q));
    if (approx_is_near_unit(approx_quaternion_of(q)) || !lane_within(norm2, 0x1p-1000, 0x1p1000)) {
        return q;
    }
    double scale = scale_below_one(sqrt(norm2 / 2));
    *spare = (sx_quaternion){q->w * scale, q->x * scale, q->y * scale, q->z * scale};
    return spare;
}

/* The same, but it returns null for a quaternion that is invalid or extreme. */
static inline const sx_quaternion *usable_rotation(const sx_quaternion *q, sx_quaternion *spare)
{
    if (approx_is_near_unit(approx_quaternion_of(q))) {
        return q;
    }
    const sx_quaternion *scaled = near_unit_rotation(q, spare);
    return approx_is_near_unit(approx_quaternion_of(scaled)) ? scaled : NULL;
}

/* The matrix of a pose. `rotation` is its quaternion, if it has one, and must be near unit. */
static inline approx_matrix approx_linear_part(const sx_shape *shape, const sx_quaternion *rotation)
{
    if (shape->pose.linear == SX_QUATERNION) {
        return approx_rotation(approx_quaternion_of(rotation));
    }
    if (shape->pose.linear == SX_IDENTITY) {
        return (approx_matrix){{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    }
    const double(*rows)[3] = shape->pose.matrix;
    return (approx_matrix){
        approx_vector_of(rows[0], shape->dimension), approx_vector_of(rows[1], shape->dimension),
        shape->dimension == 3 ? approx_vector_of(rows[2], 3) : (approx_vector){0}};
}

#endif

/* Exact vectors, matrices and poses, made of small integers. */
#ifndef LIBRARY_FAST_SMALL_INTEGERS_SMALL_VECTOR_H
#define LIBRARY_FAST_SMALL_INTEGERS_SMALL_VECTOR_H

#include "library/fast/small_integers/small.h"
#include "sepax.h"

typedef struct {
    small_number at[3];
} small_vector;

typedef struct {
    small_vector rows[3];
} small_matrix;

/* Reads `dimension` doubles. Any further coordinate is zero. */
small_vector small_vector_of(limb_arena *arena, const double *parts, int dimension);
small_vector small_basis_vector(int axis);

small_vector small_vector_add(limb_arena *arena, const small_vector *u, const small_vector *v);
small_vector small_vector_subtract(limb_arena *arena, const small_vector *u, const small_vector *v);
small_vector small_vector_scale(limb_arena *arena, const small_vector *v, small_number factor);
small_vector small_vector_negate(const small_vector *v);

static inline small_number small_dot(limb_arena *arena, const small_vector *u,
                                     const small_vector *v)
{
    return small_sum_of_products(arena, u->at, v->at);
}

small_vector small_cross(limb_arena *arena, const small_vector *u, const small_vector *v);
bool small_vector_is_zero(const small_vector *v);

small_vector small_vector_leading(const small_vector *v, int count);

/* The dot product with its exact sign and a relative error below 2^-189. For long numbers that
 * takes only their leading limbs, unless those cancel. */
small_number small_leading_dot(limb_arena *arena, const small_vector *u, const small_vector *v);

/* The sign of the dot product, where each coordinate of `u` may have such an error, or 0 if that
 * could change it. */
int small_certain_dot_sign(limb_arena *arena, const small_vector *u, const small_vector *v);

small_vector small_column(const small_matrix *m, int column);
small_vector small_apply(limb_arena *arena, const small_matrix *m, const small_vector *v);
small_vector small_apply_transposed(limb_arena *arena, const small_matrix *m,
                                    const small_vector *v);

/* A vector's direction in double-doubles: the vector times the power of two that takes its largest
 * coordinate to between 1/2 and 1. Each coordinate is within 2^-99 of the exact one. */
typedef struct {
    double hi[3], lo[3];
} small_direction;

small_direction small_direction_of(const small_vector *v);

/* ---- Poses ---- */

typedef struct {
    small_number w;
    small_vector vector;
} small_quaternion;

small_quaternion small_quaternion_of(limb_arena *arena, const sx_quaternion *q);

/* The linear part of a pose, as matrix / denominator. The denominator is positive. */
typedef struct {
    small_matrix matrix;
    small_number denominator;
} small_map;

small_map small_rotation(limb_arena *arena, const small_quaternion *q);
small_map small_map_of(limb_arena *arena, const sx_shape *shape);

/* The position plus the offset. */
small_vector small_origin(limb_arena *arena, const sx_shape *shape);

/* The vector from A's origin to B's. */
small_vector small_shift(limb_arena *arena, const sx_shape *a, const sx_shape *b);

#endif

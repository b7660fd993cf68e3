/* Poses in double-doubles: a quaternion's matrix, and the shift between two shapes. The classes in
 * the comments are those of double_double.h. */
#ifndef LIBRARY_FAST_DOUBLE_DOUBLE_POSE_H
#define LIBRARY_FAST_DOUBLE_DOUBLE_POSE_H

#include "library/fast/double_double.h"
#include "sepax.h"

static inline quad quad_of_three(const double parts[3])
{
    return quad_of(parts[0], parts[1], parts[2], 0);
}

/* A matrix whose column k is to be multiplied by part k of `weights`. */
typedef struct {
    dd4 x, y, z; /* rows */
    dd4 weights;
} dd4_matrix;

static inline dd4 matrix_row(double part, quad vector, quad w, quad turned, dd4 diagonal)
{
    dd4 products = dd4_add(quad_two_product(quad_all(part), vector), quad_two_product(w, turned));
    return dd4_add(products, diagonal);
}

/* The rotation matrix times |q|^2 / 2, with the weights factors / |q|^2. An entry is of class
 * (1.5 |q|^2, 4, 15), and a weight of class (factor / |q|^2, 6, 125). */
static inline dd4_matrix dd4_rotation(sx_quaternion rotation, quad factors)
{
    quad q = quad_of(rotation.w, rotation.x, rotation.y, rotation.z);
    dd4 norm2 = dd4_total(quad_two_product(q, q));
    quad vector = quad_multiply(QUAD_PICK(q, 1, 2, 3, 3), quad_of(1, 1, 1, 0));
    quad w = quad_all(rotation.w);
    quad x_turned = quad_multiply(QUAD_PICK(q, 0, 3, 2, 3), quad_of(1, -1, 1, 0));
    quad y_turned = quad_multiply(QUAD_PICK(q, 3, 0, 1, 3), quad_of(1, 1, -1, 0));
    quad z_turned = quad_multiply(QUAD_PICK(q, 2, 1, 0, 3), quad_of(-1, 1, 1, 0));
    return (dd4_matrix){
        matrix_row(rotation.x, vector, w, x_turned, dd4_scale(norm2, quad_of(-0.5, 0, 0, 0))),
        matrix_row(rotation.y, vector, w, y_turned, dd4_scale(norm2, quad_of(0, -0.5, 0, 0))),
        matrix_row(rotation.z, vector, w, z_turned, dd4_scale(norm2, quad_of(0, 0, -0.5, 0))),
        dd4_times(dd4_inverse(norm2), factors)};
}

/* This leaves out the weights. */
static inline dd4 dots_with_columns(dd4 n, const dd4_matrix *matrix)
{
    dd4 two = dd4_add(dd4_multiply(DD4_PICK(n, 0, 0, 0, 0), matrix->x),
                      dd4_multiply(DD4_PICK(n, 1, 1, 1, 1), matrix->y));
    return dd4_add(two, dd4_multiply(DD4_PICK(n, 2, 2, 2, 2), matrix->z));
}

static inline quad quad_of_vector(const double *parts, int dimension)
{
    return quad_of(parts[0], parts[1], dimension == 3 ? parts[2] : 0, 0);
}

/* The vector from one point to another, exactly. */
static inline dd4 dd4_between(const double *from, const double *to, int dimension)
{
    return quad_two_difference(quad_of_vector(to, dimension), quad_of_vector(from, dimension));
}

/* The shift from one pose's origin to the other's. Each coordinate is of class (m, 2, 3), where m is
 * its part of `sizes`. */
static inline dd4 dd4_shift(const sx_pose *from, const sx_pose *to, int dimension, quad *sizes)
{
    dd4 moved = dd4_between(from->position, to->position, dimension);
    dd4 slid = dd4_between(from->offset, to->offset, dimension);
    *sizes = quad_add(quad_abs(moved.hi), quad_abs(slid.hi));
    return dd4_add(moved, slid);
}

#endif

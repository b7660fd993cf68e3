#include "geometry/linear.h"

#include "exact/convert.h"

static linear_map identity_map(void)
{
    linear_map map;
    map.x = vector_of(1, 0, 0);
    map.y = vector_of(0, 1, 0);
    map.z = vector_of(0, 0, 1);
    big_set(&map.denominator, 1);
    map.exponent = 0;
    return map;
}

static big matrix_entry(const sx_shape *shape, int row, int column, int exponent)
{
    bool used = row < shape->dimension && column < shape->dimension;
    return big_of_double(used ? shape->pose.matrix[row][column] : 0.0, exponent);
}

static vector matrix_row(const sx_shape *shape, int row, int exponent)
{
    vector r;
    r.x = matrix_entry(shape, row, 0, exponent);
    r.y = matrix_entry(shape, row, 1, exponent);
    r.z = matrix_entry(shape, row, 2, exponent);
    return r;
}

static linear_map matrix_map(const sx_shape *shape)
{
    linear_map map;
    map.exponent = grid_linear_exponent(shape);
    map.x = matrix_row(shape, 0, map.exponent);
    map.y = matrix_row(shape, 1, map.exponent);
    map.z = matrix_row(shape, 2, map.exponent);
    big_set(&map.denominator, 1);
    return map;
}

static big two_squares(const big *a, const big *b)
{
    big aa;
    big bb;
    big sum;
    big_mul(&aa, a, a);
    big_mul(&bb, b, b);
    big_add(&sum, &aa, &bb);
    return sum;
}

/* a^2 + b^2 - c^2 - d^2 */
static big on_diagonal(const big *a, const big *b, const big *c, const big *d)
{
    big first = two_squares(a, b);
    big second = two_squares(c, d);
    big entry;
    big_sub(&entry, &first, &second);
    return entry;
}

/* 2 (ab + cd), or 2 (ab - cd) */
static big off_diagonal(const big *a, const big *b, sign between, const big *c, const big *d)
{
    big first;
    big second;
    big half;
    big_mul(&first, a, b);
    big_mul(&second, c, d);
    if (between == POSITIVE) {
        big_add(&half, &first, &second);
    } else {
        big_sub(&half, &first, &second);
    }
    big entry;
    big_add(&entry, &half, &half);
    return entry;
}

static linear_map rotation_map(const big *w, const big *x, const big *y, const big *z)
{
    linear_map map;
    map.x.x = on_diagonal(w, x, y, z);
    map.x.y = off_diagonal(x, y, NEGATIVE, w, z);
    map.x.z = off_diagonal(x, z, POSITIVE, w, y);
    map.y.x = off_diagonal(x, y, POSITIVE, w, z);
    map.y.y = on_diagonal(w, y, x, z);
    map.y.z = off_diagonal(y, z, NEGATIVE, w, x);
    map.z.x = off_diagonal(x, z, NEGATIVE, w, y);
    map.z.y = off_diagonal(y, z, POSITIVE, w, x);
    map.z.z = on_diagonal(w, z, x, y);
    big first = two_squares(w, x);
    big second = two_squares(y, z);
    big_add(&map.denominator, &first, &second);
    map.exponent = 0;
    return map;
}

/* A multiple of a quaternion is the same rotation, so it can be made of integers. */
static linear_map quaternion_map(const sx_shape *shape)
{
    int exponent = grid_linear_exponent(shape);
    big w = big_of_double(shape->pose.rotation.w, exponent);
    big x = big_of_double(shape->pose.rotation.x, exponent);
    big y = big_of_double(shape->pose.rotation.y, exponent);
    big z = big_of_double(shape->pose.rotation.z, exponent);
    return rotation_map(&w, &x, &y, &z);
}

linear_map linear_map_of(const sx_shape *shape)
{
    if (shape->pose.linear == SX_QUATERNION) {
        return quaternion_map(shape);
    }
    return shape->pose.linear == SX_MATRIX ? matrix_map(shape) : identity_map();
}

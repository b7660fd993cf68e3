/* The linear part of a pose, as integers. */
#ifndef GEOMETRY_LINEAR_H
#define GEOMETRY_LINEAR_H

#include "exact/vector.h"
#include "geometry/grid.h"

/* The matrix of these rows, over denominator * 2^exponent. */
typedef struct {
    vector x, y, z;
    big denominator;
    int exponent;
} linear_map;

TIERED linear_map linear_map_of(const sx_shape *shape);

#endif

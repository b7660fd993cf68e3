/* A whole pose as integers, and a shape's points under it. */
#ifndef GEOMETRY_PLACEMENT_H
#define GEOMETRY_PLACEMENT_H

#include "geometry/linear.h"

/* Takes a point times 2^exponent to the posed point times the scale. */
typedef struct {
    vector x, y, z; /* rows */
    vector translation;
    int exponent;
} placement;

/* For the scale map->denominator * factor * 2^exponent. */
TIERED placement placement_of(const sx_shape *shape, const linear_map *map, const big *factor,
                              int exponent);

TIERED vector placed_point(const sx_shape *shape, const placement *place, uint32_t i);

#endif

/* Looks at a shape from one direction, so that code that goes through a shape's points can take a
 * curved one too. */
#ifndef TOOL_JUDGE_FACING_H
#define TOOL_JUDGE_FACING_H

#include "sepax.h"
#include "tool/generate/vector.h"

enum { MOST_FACING_POINTS = 8 };

typedef struct facing_room {
    double coordinates[MOST_FACING_POINTS * 3];
} facing_room;

/* Returns a shape of a few points of a curved one, with its pose and radius. To rounding, they
 * include its support point for this direction, and they span an edge or a face there where the
 * curved shape has one. They are kept in `room`. Any other shape is returned as it is. */
sx_shape facing_polytope(const sx_shape *shape, vec3 direction, facing_room *room);

/* Whether any shape turns an edge or a face to a unit direction: two of its points that are more than
 * `least_length` apart lie in its supporting plane, to within `rounding`. */
bool is_flat_towards(const sx_shape *shape, vec3 outwards, double rounding, double least_length);

#endif

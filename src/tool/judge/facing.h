/* Lets code that goes through a shape's points look at a curved shape from one direction. */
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

#endif

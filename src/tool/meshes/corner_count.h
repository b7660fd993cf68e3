/* Tells quickly that a large mesh's hull has more corners than a shape may have. */
#ifndef TOOL_MESHES_CORNER_COUNT_H
#define TOOL_MESHES_CORNER_COUNT_H

#include <stdbool.h>
#include <stddef.h>

/* True is certain. False says nothing, and the hull must then be found. The points are (x, y, z),
 * and no coordinate's magnitude is above SX_MAX_MAGNITUDE. */
bool surely_has_too_many_corners(const double *points, size_t count);

#endif

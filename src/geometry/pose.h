/* From the caller's doubles to integer points. Shapes are boxes or points, and have been validated. */
#ifndef GEOMETRY_POSE_H
#define GEOMETRY_POSE_H

#include "exact/tier.h"
#include "geometry/grid.h"

/* `memory` is as large as pose_memory_needed says, and must outlive `posed`. False on overflow. */
TIERED bool pose_pair(posed_pair *posed, const sx_shape *a, const sx_shape *b, pose_memory memory);

typedef enum { WITHIN_LIMIT, BEYOND_LIMIT, LIMIT_OVERFLOWED } limit_test;

/* Whether every coordinate after the pose is within SX_MAX_MAGNITUDE. */
TIERED limit_test pose_test_limit(const sx_shape *shape);

#endif

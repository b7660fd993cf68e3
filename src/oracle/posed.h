/* A shape's points after its pose, as exact numbers over a common denominator. */
#ifndef SEPAX_ORACLE_POSED_H
#define SEPAX_ORACLE_POSED_H

#include "oracle/real.h"

typedef struct posed_shape {
    size_t count;
    real_vector *points;      /* each times `scale` */
    real scale;               /* positive */
    double (*approximate)[3]; /* each point minus the first, by real_approximate */
} posed_shape;

/* Returns the first fault among some input numbers, or SX_OK. */
sx_status oracle_check_numbers(const double *numbers, size_t count);

/* The same for a direction, which may have any finite length but 0. */
sx_status oracle_check_direction(const double *direction, int dimension);

/* A shape of points that are already posed. It keeps the array, and the rest lives in `arena`. */
posed_shape oracle_shape_of_points(real_arena *arena, real_vector *points, size_t count,
                                   real scale);

bool oracle_is_curved(sx_form form);

/* Checks a shape and applies its pose. The result lives in `arena`. A curved shape is refused. */
sx_status oracle_pose(real_arena *arena, const sx_shape *shape, posed_shape *posed);

/* Does the same, but for a curved shape gives the corners of the box that it just fits in. */
sx_status oracle_pose_or_box(real_arena *arena, const sx_shape *shape, posed_shape *posed);

/* Whether a move carries a coordinate of the shape past SX_MAX_MAGNITUDE. */
bool oracle_moves_too_far(real_arena *arena, const posed_shape *shape, real_vector move);

/* Returns a support point: one of those that lie farthest along a direction. */
real_vector oracle_support_point(real_arena *scratch, const posed_shape *shape,
                                 real_vector direction);

#endif

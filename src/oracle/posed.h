/* A shape's points after its pose, exactly. */
#ifndef SEPAX_ORACLE_POSED_H
#define SEPAX_ORACLE_POSED_H

#include "oracle/real.h"
#include "sepax.h"

typedef struct posed_shape {
    size_t count;
    real_vector *points; /* each times `scale` */
    real scale;          /* positive */
    double (*sketch)[3]; /* of the points less the first one */
} posed_shape;

/* The first fault among some input numbers, or SX_OK. */
sx_status oracle_check_numbers(const double *numbers, size_t count);

/* Checks the shape too. The result lives in `pool`. */
sx_status oracle_pose(real_pool *pool, const sx_shape *shape, posed_shape *posed);

/* One of the points that lie farthest along a direction. */
real_vector oracle_farthest(real_pool *scratch, const posed_shape *shape, real_vector direction);

#endif

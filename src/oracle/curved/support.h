/* The support function of any shape, curved or not, bounded from both sides. */
#ifndef SEPAX_ORACLE_CURVED_SUPPORT_H
#define SEPAX_ORACLE_CURVED_SUPPORT_H

#include "oracle/posed.h"

/* A shape without its radius. All its coordinates are multiplied by posed.scale. */
typedef struct curved_shape {
    sx_form form;
    posed_shape posed; /* of a curved form, the corners of its box */
    /* A curved form is centre + u[0] axes[0] + u[1] axes[1] + u[2] axes[2], for the points u of the
     * ball, cylinder or cone that just fits between -1 and 1. */
    real_vector centre, axes[3];
} curved_shape;

/* Checks a shape and applies its pose. The result lives in `arena`. */
sx_status curved_shape_pose(real_arena *arena, const sx_shape *shape, curved_shape *posed);

typedef struct curved_support {
    real_vector point; /* is in the shape, and very nearly the farthest along the direction */
    real height;       /* no point of the shape has a greater dot product with the direction */
} curved_support;

curved_support curved_support_along(real_arena *scratch, const curved_shape *shape,
                                    real_vector direction);

#endif

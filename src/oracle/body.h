/* One body of the oracle's scene. */
#ifndef SEPAX_ORACLE_BODY_H
#define SEPAX_ORACLE_BODY_H

#include "oracle/posed.h"

typedef struct oracle_body {
    uint32_t id;
    bool grouped;
    uint32_t group;
    sx_place set_at; /* its entry in the frame being applied, if it has one */
    /* A plain body has bounds, and its shape is their corners, from the least to the greatest. */
    bool plain;
    sx_shape shape; /* pose.offset is the group's */
    /* The bounds in the world, each rounded to nearest. Rounding keeps order, so bodies that these
     * set strictly apart are apart. */
    double low[3], high[3];
} oracle_body;

/* Checks what was given. The points go into `pool`. */
sx_status oracle_body_read(oracle_body *body, const sx_body *given, int dimension, real_pool *pool);
void oracle_body_own_points(oracle_body *body, real_pool *pool);

sx_status oracle_body_place(oracle_body *body, const double offset[3]);
sx_status oracle_bodies_meet(const oracle_body *a, const oracle_body *b, bool *meet);

#endif

/* Certain bounds on the least push of A and of all that B covers between two times. */
#ifndef SEPAX_ORACLE_CURVED_SEARCH_H
#define SEPAX_ORACLE_CURVED_SEARCH_H

#include "oracle/curved/support.h"

/* The precision of the bounds, and of all that is worked out from them. */
enum { CURVED_BITS = 120 };

typedef struct curved_pair {
    real_arena arena; /* lasts as long as the pair, and holds every result */
    int dimension;
    curved_shape a, b;
    real_vector motion;
    real radius_a, radius_b, radii; /* the last is the sum */
    real scale;           /* the product of the shapes' scales */
    real size;            /* a power of two near the larger curved shape's size, or 0 */
} curved_pair;

/* The motion may be null. real_end must follow for pair->arena, whatever this returns. */
sx_status curved_pair_open(curved_pair *pair, const sx_shape *a, const sx_shape *b,
                           const double *motion);

typedef struct push_bounds {
    real low, high;     /* radii included */
    real_vector normal; /* the push along it is at most `high` */
    real_vector points[2]; /* only for WANT_ANSWER: estimates of the witness points */
} push_bounds;

/* Bounds the push along one direction, at time 0. */
push_bounds curved_push_along(curved_pair *pair, real_vector direction);

/* The less that is wanted, the sooner a search ends. */
typedef enum curved_goal {
    WANT_HIT,   /* only whether the shapes meet */
    WANT_GAP,   /* and if they do not, the first few digits of their distance */
    WANT_ANSWER /* bounds as near as doubles can tell apart, and witness points */
} curved_goal;

push_bounds curved_least_push(curved_pair *pair, real from, real to, curved_goal goal);

#endif

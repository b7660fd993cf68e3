/* Two posed shapes and B's motion, and certain bounds on their push along one direction. */
#ifndef SEPAX_ORACLE_CURVED_PAIR_H
#define SEPAX_ORACLE_CURVED_PAIR_H

#include "oracle/curved/support.h"
#include "oracle/minkowski.h"

/* The precision of the bounds, and of all that is worked out from them. */
enum { CURVED_BITS = 120 };

typedef struct curved_pair {
    real_arena arena; /* lasts as long as the pair, and holds every result */
    int dimension;
    curved_shape a, b;
    real_vector motion;
    real radius_a, radius_b, radii; /* the last is the sum */
    real scale;                     /* the product of the shapes' scales */
    real size;                      /* a power of two near the larger curved shape's size, or 0 */
} curved_pair;

/* The motion may be null. real_end must follow for pair->arena, whatever this returns. */
sx_status curved_pair_open(curved_pair *pair, const sx_shape *a, const sx_shape *b,
                           const double *motion);

/* A support point of the Minkowski difference, with the points that it comes from. */
typedef struct pair_support {
    real_vector point; /* times pair->scale */
    real_vector on_a;  /* times A's scale */
    real_vector on_b;  /* times B's scale */
    real height;       /* as in curved_support */
} pair_support;

/* With B moved by `time` times its motion. */
pair_support curved_pair_support(real_arena *scratch, const curved_pair *pair, real time,
                                 real_vector direction);

/* Returns the push that a plane stands for, radii included, rounded up or down. */
real curved_push_of(real_arena *arena, const curved_pair *pair, real_plane plane, mpfr_rnd_t way);

typedef struct push_bounds {
    real low, high;        /* radii included */
    real_vector normal;    /* the push along it is at most `high` */
    real_vector points[2]; /* only for WANT_ANSWER: estimates of the witness points */
} push_bounds;

/* Bounds the push along one direction, at time 0. */
push_bounds curved_push_along(curved_pair *pair, real_vector direction);

#endif

/* The checker of 2D hulls. It takes time in proportion to the number of points. */
#ifndef GEOMETRY_HULL2D_CHECK_H
#define GEOMETRY_HULL2D_CHECK_H

#include "filter/turn.h"
#include "sepax.h"

/* Points, and what is claimed to be their hull. */
typedef struct {
    const double *xy;
    uint32_t point_count;
    const uint32_t *corners;
    uint32_t corner_count;
    uint32_t top; /* the corner with the greatest (x, y) */
} hull2d;

/* The edges below and above a point. They only spare the checker a search. */
typedef struct {
    uint32_t lower, upper;
} edge_hint;

#include "spec/hull2d.acsl"

/*@ requires valid: ValidHull2d(h) && \valid_read(hints + (0 .. h.point_count - 1));
    assigns \nothing;
    ensures input_points: \result != 0 ==> CornersArePoints(h);
    ensures strictly_convex: \result != 0 ==> StrictlyConvex(h);
    ensures once_round: \result != 0 ==> OnceRound(h);
    ensures encloses: \result != 0 ==> \forall integer p; 0 <= p < h.point_count ==> Encloses(h, p);
    ensures lowest_numbers: \result != 0 ==>
      \forall integer p; 0 <= p < h.point_count ==> LosesTies(h, p); */
bool check_hull2d(hull2d h, const edge_hint *hints);

#endif

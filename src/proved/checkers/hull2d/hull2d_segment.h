/* The checker of a 2D hull that is one segment or one point. It promises all that check_hull2d
 * does, but needs no hints, and makes at most one orientation test for each point. */
#ifndef PROVED_CHECKERS_HULL2D_HULL2D_SEGMENT_H
#define PROVED_CHECKERS_HULL2D_HULL2D_SEGMENT_H

#include "proved/checkers/hull2d/hull2d.h"

/* A list of more than two corners is always rejected. */
/*@ requires valid: ValidHull2d(h);
    assigns \nothing;
    ensures input_points: \result != 0 ==> CornersArePoints(h);
    ensures strictly_convex: \result != 0 ==> StrictlyConvex(h);
    ensures once_round: \result != 0 ==> OnceRound(h);
    ensures encloses: \result != 0 ==> \forall integer p; 0 <= p < h.point_count ==> Encloses(h, p);
    ensures lowest_numbers: \result != 0 ==>
      \forall integer p; 0 <= p < h.point_count ==> LosesTies(h, p); */
bool check_hull2d_segment(hull2d h);

#endif

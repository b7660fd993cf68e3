/* Storing posed points in the caller's limbs, each number in just as many as it needs. */
#ifndef GEOMETRY_KEEP_H
#define GEOMETRY_KEEP_H

#include "geometry/placement.h"

/* Limbs are handed out in order. */
typedef struct {
    uint32_t *limbs;
    uint32_t used, count;
    bool intact; /* no number so far has overflowed, or found no room */
} limb_supply;

typedef struct {
    stored number;
    limb_supply rest;
} kept_number;

#include "proofs/lemmas/supply.acsl"

/*@
predicate HoldsPoint{L}(stored_point p, sx_shape s, placement place, integer i) =
  \forall real scale; Places(place, s, scale) && scale > 0 ==>
    IsPosedPoint(Stored(p.x), Stored(p.y), Stored(p.z), s, i, scale);
*/

/*@ requires valid: ValidSupply(supply);
    assigns SPARE(supply);
    ensures follows: Follows(supply, \result.rest);
    ensures earlier: TakenKept{Pre, Post}(supply);
    ensures exact: \result.rest.intact ==> Exact(number) && Taken(\result.number, \result.rest) &&
                                           Stored(\result.number) == Value(number); */
TIERED kept_number keep_number(limb_supply supply, big number);

/*@ requires valid: ValidSupply(supply) && ValidShape(shape) && LocalExponent(place);
    requires valid: \valid(points + (0 .. PointCount(shape) - 1));
    requires apart: \separated(points + (0 .. PointCount(shape) - 1), WHOLE(supply));
    assigns points[0 .. PointCount(shape) - 1], SPARE(supply);
    ensures follows: Follows(supply, \result);
    ensures earlier: TakenKept{Pre, Post}(supply);
    ensures posed: \result.intact ==> \forall integer i; 0 <= i < PointCount(shape) ==>
      TakenPoint(points[i], \result) && HoldsPoint(points[i], shape, place, i); */
TIERED limb_supply keep_cloud(stored_point *points, limb_supply supply, sx_shape shape,
                              placement place);

#endif

#include "geometry/keep.h"

typedef struct {
    stored_point point;
    limb_supply rest;
} kept_point;

kept_number keep_number(limb_supply supply, big number)
{
    kept_number kept = {0};
    kept.rest = supply;
    if (big_is_exact(&number) && number.length <= (int64_t)(supply.count - supply.used)) {
        kept.number = big_store(supply.limbs + supply.used, &number);
        kept.rest.used += kept.number.length;
    } else {
        kept.rest.intact = false;
    }
    //@ assert frame: SameUsed{Pre, Here}(supply) && UsedSuffice{Pre, Here}(supply);
    return kept;
}

/*@ requires valid: ValidSupply(supply);
    assigns SPARE(supply);
    ensures follows: Follows(supply, \result.rest);
    ensures earlier: TakenKept{Pre, Post}(supply);
    ensures taken: \result.rest.intact ==> ExactVector(v) && TakenPoint(\result.point, \result.rest);
    ensures exact: \result.rest.intact ==>
      Equal(Stored(\result.point.x), Stored(\result.point.y), Stored(\result.point.z), OF(v)); */
static kept_point keep_point(limb_supply supply, vector v)
{
    kept_number x = keep_number(supply, v.x);
    kept_number y = keep_number(x.rest, v.y);
    kept_number z = keep_number(y.rest, v.z);
    kept_point kept;
    kept.point.x = x.number;
    kept.point.y = y.number;
    kept.point.z = z.number;
    kept.rest = z.rest;
    return kept;
}

/*@ requires valid: ValidSupply(supply) && ValidShape(shape) && i < PointCount(shape);
    requires valid: \valid(slot) && \valid_read(place) && LocalExponent(*place);
    requires apart: \separated(slot, WHOLE(supply));
    assigns *slot, SPARE(supply);
    ensures follows: Follows(supply, \result);
    ensures earlier: TakenKept{Pre, Post}(supply);
    ensures taken: \result.intact ==> TakenPoint(*slot, \result);
    ensures posed: \result.intact ==> HoldsPoint(*slot, shape, \old(*place), i); */
static limb_supply keep_posed_point(stored_point *slot, limb_supply supply, sx_shape shape,
                                    const placement *place, uint32_t i)
{
    kept_point kept = keep_point(supply, placed_point(shape, place, i));
    //@ ghost Kept: ;
    *slot = kept.point;
    //@ assert frame: SameUsed{Kept, Here}(kept.rest) && UsedSuffice{Kept, Here}(kept.rest);
    return kept.rest;
}

limb_supply keep_cloud(stored_point *points, limb_supply supply, sx_shape shape, placement place)
{
    //@ assert frame: SameUsed{Pre, Here}(supply) && UsedSuffice{Pre, Here}(supply);
    uint32_t count = shape_point_count(shape);
    limb_supply rest = supply;
    /*@ loop invariant follows: 0 <= i <= count && Follows(supply, rest);
        loop invariant earlier: TakenKept{Pre, Here}(supply);
        loop invariant taken: rest.intact ==>
          \forall integer j; 0 <= j < i ==> TakenPoint(points[j], rest);
        loop invariant posed: rest.intact ==>
          \forall integer j; 0 <= j < i ==> HoldsPoint(points[j], shape, \at(place, Pre), j);
        loop assigns i, rest, points[0 .. count - 1], SPARE(supply);
        loop variant count - i; */
    for (uint32_t i = 0; i < count && rest.intact; i++) {
        rest = keep_posed_point(points + i, rest, shape, &place, i);
    }
    return rest;
}

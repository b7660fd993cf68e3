#include "geometry/pose.h"

#include "geometry/keep.h"
#include "proofs/lemmas/scaling.acsl"

/* Both poses on one grid, whose scale is denominator * 2^exponent. */
typedef struct {
    placement a, b;
    big denominator, radii;
    int exponent;
} pair_layout;

/*@
logic real LayoutScale(pair_layout l) = Times(Value(l.denominator), Power(l.exponent));
predicate LaysOut(pair_layout l, sx_shape a, sx_shape b) =
  LocalExponent(l.a) && LocalExponent(l.b) &&
  (Exact(l.denominator) && Exact(l.radii) ==>
     LayoutScale(l) > 0 && Places(l.a, a, LayoutScale(l)) && Places(l.b, b, LayoutScale(l)) &&
     Value(l.radii) == Times(LayoutScale(l), a.radius + b.radius));
*/

/* Each shape is scaled by the other's denominator as well as its own. */
/*@ requires valid: \valid_read(a_map) && \valid_read(b_map) && GridExponent(exponent);
    requires maps: IsMapOf(*a_map, a) && IsMapOf(*b_map, b);
    assigns \nothing;
    ensures layout: LaysOut(\result, a, b); */
static pair_layout lay_out_maps(sx_shape a, sx_shape b, const linear_map *a_map,
                                const linear_map *b_map, int exponent)
{
    //@ assert swaps: MulIsTimes(Value(a_map->denominator), Value(b_map->denominator));
    pair_layout layout;
    layout.a = placement_of(a, a_map, &b_map->denominator, exponent);
    layout.b = placement_of(b, b_map, &a_map->denominator, exponent);
    layout.denominator = common_denominator(&a_map->denominator, &b_map->denominator);
    layout.radii = scaled_sum(a.radius, b.radius, layout.denominator, exponent);
    layout.exponent = exponent;
    return layout;
}

/*@ requires valid: ValidShape(a) && ValidShape(b);
    assigns \nothing;
    ensures layout: LaysOut(\result, a, b); */
static pair_layout lay_out(sx_shape a, sx_shape b)
{
    linear_map a_map = linear_map_of(a);
    linear_map b_map = linear_map_of(b);
    return lay_out_maps(a, b, &a_map, &b_map, grid_exponent(a, b));
}

/*@
predicate KeptCloud{L}(cloud c, limb_supply u, sx_shape s, placement place) =
  c.count == PointCount(s) && \forall integer i; 0 <= i < c.count ==>
    TakenPoint(c.points[i], u) && HoldsPoint(c.points[i], s, place, i);
*/

typedef struct {
    cloud_pair clouds;
    limb_supply rest;
} kept_clouds;

/*@ requires valid: ValidSupply(supply) && ValidShape(a) && ValidShape(b);
    requires valid: LocalExponent(layout.a) && LocalExponent(layout.b);
    requires valid: \valid(points + (0 .. PointCount(a) + PointCount(b) - 1));
    requires apart: \separated(points + (0 .. PointCount(a) + PointCount(b) - 1), WHOLE(supply));
    assigns points[0 .. PointCount(a) + PointCount(b) - 1], SPARE(supply);
    ensures follows: Follows(supply, \result.rest) && \result.clouds.dimension == a.dimension;
    ensures earlier: TakenKept{Pre, Post}(supply);
    ensures views: \result.clouds.a.points == points &&
                   \result.clouds.b.points == points + PointCount(a);
    ensures first: \result.rest.intact ==> KeptCloud(\result.clouds.a, \result.rest, a, layout.a);
    ensures second: \result.rest.intact ==> KeptCloud(\result.clouds.b, \result.rest, b, layout.b); */
static kept_clouds keep_clouds(stored_point *points, limb_supply supply, sx_shape a, sx_shape b,
                               pair_layout layout)
{
    uint32_t a_count = shape_point_count(a);
    limb_supply rest = keep_cloud(points, supply, a, layout.a);
    kept_clouds kept;
    kept.rest = keep_cloud(points + a_count, rest, b, layout.b);
    kept.clouds.dimension = (uint32_t)a.dimension;
    kept.clouds.a.points = points;
    kept.clouds.a.count = a_count;
    kept.clouds.b.points = points + a_count;
    kept.clouds.b.count = shape_point_count(b);
    return kept;
}

posing pose_pair(sx_shape a, sx_shape b, pose_memory memory)
{
    pair_layout layout = lay_out(a, b);
    limb_supply supply = {memory.limbs, 0, memory.limb_count, true};
    kept_number denominator = keep_number(supply, layout.denominator);
    kept_number radii = keep_number(denominator.rest, layout.radii);
    kept_clouds kept = keep_clouds(memory.points, radii.rest, a, b, layout);
    posing posed;
    posed.found = kept.rest.intact;
    posed.pair.clouds = kept.clouds;
    posed.pair.radii = radii.number;
    posed.pair.denominator = denominator.number;
    posed.pair.exponent = layout.exponent;
    //@ assert stored: CoordinatesAreStored(kept.clouds.a) && CoordinatesAreStored(kept.clouds.b);
    //@ assert scale: posed.found ==> Scale(posed.pair) == LayoutScale(layout);
    return posed;
}

#include "geometry/placement.h"

#include "exact/convert.h"
#include "proofs/lemmas/scaling.acsl"
#include "proofs/lemmas/surds.acsl"

/*@ requires range: GridExponent(exponent);
    assigns \nothing;
    ensures exact: Exact(\result) ==>
      Value(\result) == Times(x, Power(exponent)) + Times(y, Power(exponent)); */
static big shifted_sum(double x, double y, int exponent)
{
    big first = big_of_double(x, exponent);
    big second = big_of_double(y, exponent);
    big sum;
    big_add(&sum, &first, &second);
    return sum;
}

big common_denominator(const big *a, const big *b)
{
    big product;
    big_mul(&product, a, b);
    if (big_sign(&product) != POSITIVE) {
        big_spoil(&product);
    }
    return product;
}

big scaled_sum(double x, double y, big denominator, int exponent)
{
    //@ assert positive: Value(denominator) > 0 ==> DivisorIsPositive(Value(denominator), exponent);
    big sum = shifted_sum(x, y, exponent);
    /*@ assert scales: MulIsTimes(Value(denominator), Value(sum)) &&
                       SumScales(x, y, Value(denominator), Power(exponent)); */
    big scaled;
    big_mul(&scaled, &denominator, &sum);
    return scaled;
}

/*@ requires valid: \valid_read(denominator) && \valid_read(factor);
    requires range: 0 <= k < 3 && GridExponent(exponent);
    assigns \nothing;
    ensures exact: Exact(\result) ==> Exact(*denominator) && Value(\result) ==
      Times(Times(Mul(Value(*denominator), Value(*factor)), Power(exponent)),
            Translation(shape, k)); */
static big scaled_translation(sx_shape shape, int k, const big *denominator, const big *factor,
                              int exponent)
{
    big product;
    big_mul(&product, denominator, factor);
    if (k >= shape.dimension) {
        return scaled_sum(0.0, 0.0, product, exponent);
    }
    return scaled_sum(shape.pose.position[k], shape.pose.offset[k], product, exponent);
}

/*@ requires valid: \valid_read(map) && \valid_read(row) && \valid_read(factor);
    requires range: 0 <= k < 3 && GridExponent(exponent);
    assigns \nothing;
    ensures exact: ExactAxis(\result) ==> ExactVector(*row) && Exact(map->denominator);
    ensures moves: ExactAxis(\result) && IsRow(OF(*row), MapScale(*map), shape, k) ==>
      Moves(OF(\result.row), Value(\result.translation), Power(exponent - map->exponent), shape, k,
            Times(Mul(Value(map->denominator), Value(*factor)), Power(exponent))); */
static placed_axis place_axis(sx_shape shape, int k, const linear_map *map, const vector *row,
                              const big *factor, int exponent)
{
    placed_axis axis;
    axis.row = vector_scale(factor, row);
    axis.translation = scaled_translation(shape, k, &map->denominator, factor, exponent);
    /*@ assert real: \let f = Value(*factor); MulIsTimes(Value(map->denominator), f) &&
          MulIsTimes(f, Value(row->x)) && MulIsTimes(f, Value(row->y)) &&
          MulIsTimes(f, Value(row->z)); */
    /*@ assert scales: PowersAdd(map->exponent, exponent - map->exponent) &&
          FactorsLeave(OF(*row), Value(*factor), Power(exponent - map->exponent)) &&
          ScalesJoin(Value(map->denominator), Power(map->exponent), Value(*factor),
                     Power(exponent - map->exponent), Translation(shape, k)); */
    return axis;
}

placement placement_of(sx_shape shape, const linear_map *map, const big *factor, int exponent)
{
    placement place;
    place.x = place_axis(shape, 0, map, &map->x, factor, exponent);
    place.y = place_axis(shape, 1, map, &map->y, factor, exponent);
    place.z = place_axis(shape, 2, map, &map->z, factor, exponent);
    place.local_exponent = exponent - map->exponent;
    //@ assert zero: ZeroScale(Value(*factor), Power(exponent));
    return place;
}

/*@ requires range: -2 * MAX_GRID_EXPONENT <= exponent <= 2 * MAX_GRID_EXPONENT;
    assigns \nothing;
    ensures exact: Exact(\result) ==>
      Value(\result) == Times(positive ? side / 2 : -side / 2, Power(exponent)); */
static big half_side(double side, bool positive, int exponent)
{
    //@ assert halves: PowerDoubles(exponent - 1) && HalfMoves(side, Power(exponent - 1));
    big half = big_of_double(side, exponent - 1);
    if (positive) {
        return half;
    }
    big opposite;
    big_negate(&opposite, &half);
    return opposite;
}

/*@ requires valid: ValidShape(shape) && i < PointCount(shape) && 0 <= k < 3;
    requires range: -2 * MAX_GRID_EXPONENT <= exponent <= 2 * MAX_GRID_EXPONENT;
    assigns \nothing;
    ensures exact: Exact(\result) ==> Value(\result) == Times(Local(shape, i, k), Power(exponent)); */
static big local_coordinate(sx_shape shape, uint32_t i, int k, int exponent)
{
    if (k >= shape.dimension) {
        return big_of_double(0.0, exponent);
    }
    if (shape.form == SX_BOX) {
        uint32_t from_bit = k == 0 ? i : k == 1 ? i / 2 : i / 4;
        return half_side(shape.sides[k], from_bit % 2 == 1, exponent);
    }
    return big_of_double(shape.points[shape.dimension * (int)i + k], exponent);
}

/*@ requires valid: \valid_read(axis) && \valid_read(local);
    assigns \nothing;
    ensures exact: Exact(\result) ==> ExactAxis(*axis) && ExactVector(*local) &&
      Value(\result) == RealDot(OF(axis->row), OF(*local)) + Value(axis->translation); */
static big placed_coordinate(const placed_axis *axis, const vector *local)
{
    //@ assert real: DotIsReal(OF(axis->row), OF(*local));
    big turned = vector_dot(&axis->row, local);
    big sum;
    big_add(&sum, &turned, &axis->translation);
    return sum;
}

/*@ requires valid: \valid_read(place);
    assigns \nothing;
    ensures exact: ExactVector(\result) ==> ExactVector(local) &&
      ExactAxis(place->x) && ExactAxis(place->y) && ExactAxis(place->z) &&
      Value(\result.x) == RealDot(OF(place->x.row), OF(local)) + Value(place->x.translation) &&
      Value(\result.y) == RealDot(OF(place->y.row), OF(local)) + Value(place->y.translation) &&
      Value(\result.z) == RealDot(OF(place->z.row), OF(local)) + Value(place->z.translation); */
static vector moved_point(const placement *place, vector local)
{
    vector point;
    point.x = placed_coordinate(&place->x, &local);
    point.y = placed_coordinate(&place->y, &local);
    point.z = placed_coordinate(&place->z, &local);
    return point;
}

vector placed_point(sx_shape shape, const placement *place, uint32_t i)
{
    vector local;
    local.x = local_coordinate(shape, i, 0, place->local_exponent);
    local.y = local_coordinate(shape, i, 1, place->local_exponent);
    local.z = local_coordinate(shape, i, 2, place->local_exponent);
    return moved_point(place, local);
}

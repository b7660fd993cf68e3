#include "geometry/pose.h"

#include "exact/convert.h"
#include "geometry/placement.h"

/* Limbs are handed out in order. */
typedef struct {
    uint32_t *limbs;
    uint32_t used, count;
} limb_supply;

static bool keep_number(stored *kept, limb_supply *supply, const big *number)
{
    if (!big_is_exact(number) || (uint32_t)number->length > supply->count - supply->used) {
        return false;
    }
    *kept = big_store(supply->limbs + supply->used, number);
    supply->used += kept->length;
    return true;
}

static bool keep_cloud(stored_point *points, limb_supply *supply, const sx_shape *shape,
                       const placement *place)
{
    uint32_t count = shape_point_count(shape);
    for (uint32_t i = 0; i < count; i++) {
        vector point = placed_point(shape, place, i);
        if (!keep_number(&points[i].x, supply, &point.x) ||
            !keep_number(&points[i].y, supply, &point.y) ||
            !keep_number(&points[i].z, supply, &point.z)) {
            return false;
        }
    }
    return true;
}

static big scaled_length(double length, const big *denominator, int exponent)
{
    big shifted = big_of_double(length, exponent);
    big scaled;
    big_mul(&scaled, denominator, &shifted);
    return scaled;
}

bool pose_pair(posed_pair *posed, const sx_shape *a, const sx_shape *b, pose_memory memory)
{
    int exponent = grid_exponent(a, b);
    linear_map a_map = linear_map_of(a);
    linear_map b_map = linear_map_of(b);
    placement a_place = placement_of(a, &a_map, &b_map.denominator, exponent);
    placement b_place = placement_of(b, &b_map, &a_map.denominator, exponent);
    big denominator;
    big_mul(&denominator, &a_map.denominator, &b_map.denominator);
    big a_radius = scaled_length(a->radius, &denominator, exponent);
    big b_radius = scaled_length(b->radius, &denominator, exponent);
    big radii;
    big_add(&radii, &a_radius, &b_radius);

    uint32_t a_count = shape_point_count(a);
    posed_pair pair = {.clouds = {(uint32_t)a->dimension,
                                  {memory.points, a_count},
                                  {memory.points + a_count, shape_point_count(b)}},
                       .exponent = exponent};
    limb_supply supply = {memory.limbs, 0, memory.limb_count};
    if (big_sign(&denominator) != POSITIVE ||
        !keep_number(&pair.denominator, &supply, &denominator) ||
        !keep_number(&pair.radii, &supply, &radii) ||
        !keep_cloud(memory.points, &supply, a, &a_place) ||
        !keep_cloud(memory.points + a_count, &supply, b, &b_place)) {
        return false;
    }
    *posed = pair;
    return true;
}

static limit_test test_coordinate(const big *coordinate, const big *limit)
{
    big lowest;
    big_negate(&lowest, limit);
    sign above = big_compare(coordinate, limit);
    sign below = big_compare(&lowest, coordinate);
    if (above == OVERFLOWED || below == OVERFLOWED) {
        return LIMIT_OVERFLOWED;
    }
    return above == POSITIVE || below == POSITIVE ? BEYOND_LIMIT : WITHIN_LIMIT;
}

limit_test pose_test_limit(const sx_shape *shape)
{
    int exponent = grid_exponent(shape, shape);
    exponent = exponent < 0 ? 0 : exponent; /* so that the limit is on the grid too */
    big one;
    big_set(&one, 1);
    linear_map map = linear_map_of(shape);
    placement place = placement_of(shape, &map, &one, exponent);
    big limit = scaled_length(SX_MAX_MAGNITUDE, &map.denominator, exponent);
    uint32_t count = shape_point_count(shape);
    limit_test test = WITHIN_LIMIT;
    for (uint32_t i = 0; i < count && test == WITHIN_LIMIT; i++) {
        vector point = placed_point(shape, &place, i);
        test = test_coordinate(&point.x, &limit);
        test = test == WITHIN_LIMIT ? test_coordinate(&point.y, &limit) : test;
        test = test == WITHIN_LIMIT ? test_coordinate(&point.z, &limit) : test;
    }
    return test;
}

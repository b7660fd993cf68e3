#include "geometry/placement.h"

#include "exact/convert.h"

static big translation_along(const sx_shape *shape, int axis, int exponent)
{
    bool used = axis < shape->dimension;
    big position = big_of_double(used ? shape->pose.position[axis] : 0.0, exponent);
    big offset = big_of_double(used ? shape->pose.offset[axis] : 0.0, exponent);
    big sum;
    big_add(&sum, &position, &offset);
    return sum;
}

static vector scaled_translation(const sx_shape *shape, const big *denominator, int exponent)
{
    vector translation;
    translation.x = translation_along(shape, 0, exponent);
    translation.y = translation_along(shape, 1, exponent);
    translation.z = translation_along(shape, 2, exponent);
    return vector_scale(denominator, &translation);
}

placement placement_of(const sx_shape *shape, const linear_map *map, const big *factor,
                       int exponent)
{
    big denominator;
    big_mul(&denominator, &map->denominator, factor);
    placement place;
    place.x = vector_scale(factor, &map->x);
    place.y = vector_scale(factor, &map->y);
    place.z = vector_scale(factor, &map->z);
    place.translation = scaled_translation(shape, &denominator, exponent);
    place.exponent = exponent - map->exponent;
    return place;
}

static big box_coordinate(double side, bool positive, int exponent)
{
    big half = big_of_double(side, exponent - 1);
    if (positive) {
        return half;
    }
    big opposite;
    big_negate(&opposite, &half);
    return opposite;
}

static big local_coordinate(const sx_shape *shape, uint32_t i, int axis, int exponent)
{
    if (axis >= shape->dimension) {
        return big_of_double(0.0, exponent);
    }
    if (shape->form == SX_BOX) {
        uint32_t from_axis = axis == 0 ? i : axis == 1 ? i / 2 : i / 4;
        return box_coordinate(shape->sides[axis], from_axis % 2 == 1, exponent);
    }
    return big_of_double(shape->points[shape->dimension * (int)i + axis], exponent);
}

static big placed_coordinate(const vector *row, const vector *local, const big *translation)
{
    big turned = vector_dot(row, local);
    big sum;
    big_add(&sum, &turned, translation);
    return sum;
}

vector placed_point(const sx_shape *shape, const placement *place, uint32_t i)
{
    vector local;
    local.x = local_coordinate(shape, i, 0, place->exponent);
    local.y = local_coordinate(shape, i, 1, place->exponent);
    local.z = local_coordinate(shape, i, 2, place->exponent);
    vector point;
    point.x = placed_coordinate(&place->x, &local, &place->translation.x);
    point.y = placed_coordinate(&place->y, &local, &place->translation.y);
    point.z = placed_coordinate(&place->z, &local, &place->translation.z);
    return point;
}

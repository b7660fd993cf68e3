/* Reads the keys "cylinder", "cone" and "ellipsoid". */
#include "tool/cases/curved.h"

#include "tool/cases/fields.h"

const char *curved_key(sx_form form)
{
    return form == SX_CYLINDER ? "cylinder" : form == SX_CONE ? "cone" : "ellipsoid";
}

static bool double_radius(double *radius, problem *why)
{
    if (*radius < 0) {
        return refuse(why, "the radius is negative; give 0 or more");
    }
    *radius *= 2;
    return *radius <= SX_MAX_MAGNITUDE ||
           refuse(why, "the diameter is above 1e300; scale the case down");
}

static bool read_cylinder_or_cone(const json_node *value, sx_shape *shape, problem *why)
{
    enum { RADIUS, HEIGHT, KEY_COUNT };
    static const char *const keys[] = {"radius", "height", NULL};
    const json_node *values[KEY_COUNT] = {0};
    if (!node_is(value, JSON_OBJECT)) {
        return refuse_value(why, "a radius and a full height, such as {\"radius\":1,\"height\":2}",
                            value);
    }
    if (!read_members(value, keys, values, why)) {
        return false;
    }
    double *sides = shape->sides;
    if (!read_number(values[RADIUS], &sides[0], why) || !double_radius(&sides[0], why)) {
        return refuse_within(why, "radius");
    }
    if (!read_number(values[HEIGHT], &sides[2], why) ||
        (sides[2] < 0 && !refuse(why, "the height is negative; give a full height of 0 or more"))) {
        return refuse_within(why, "height");
    }
    sides[1] = sides[0];
    shape->dimension = 3;
    return true;
}

static bool read_radii(const json_node *value, sx_shape *shape, problem *why)
{
    if (!read_vector(value, &shape->dimension, shape->sides, why)) {
        return false;
    }
    for (int k = 0; k < shape->dimension; k++) {
        if (!double_radius(&shape->sides[k], why)) {
            return refuse_within(why, "[%d]", k);
        }
    }
    return true;
}

static bool read_ellipsoid(const json_node *value, sx_shape *shape, problem *why)
{
    static const char *const keys[] = {"radii", NULL};
    const json_node *radii = NULL;
    if (!node_is(value, JSON_OBJECT)) {
        return refuse_value(why, "a radius for each axis, such as {\"radii\":[1,2,3]}", value);
    }
    return read_members(value, keys, &radii, why) &&
           (read_radii(radii, shape, why) || refuse_within(why, "radii"));
}

bool read_curved(sx_form form, const json_node *value, sx_shape *shape, problem *why)
{
    shape->form = form;
    return form == SX_ELLIPSOID ? read_ellipsoid(value, shape, why)
                                : read_cylinder_or_cone(value, shape, why);
}

void settle_curved(sx_shape *shape)
{
    if (!is_curved(shape)) {
        return;
    }
    const bool has_axis = shape->form != SX_ELLIPSOID;
    for (int k = 0; k < (has_axis ? 2 : shape->dimension); k++) {
        shape->sides[k] = shape->sides[has_axis ? 0 : k] / 2 * 2;
    }
}

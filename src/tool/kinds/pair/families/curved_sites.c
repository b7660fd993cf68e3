/* Picks a place on the surface of a cylinder, a cone or an ellipsoid, with the normal there. */
#include "tool/kinds/pair/families/own_poses.h"

/* On a face means at the end of an axis, and on an edge means in the plane of two axes. */
static site site_on_ellipsoid(draft *self, const case_shape *shape, feature_sort sort)
{
    const int axis = roll_integer(&self->dice, 0, self->dimension - 1);
    site found = {.along = vec3_axis((axis + 1) % self->dimension, 1)};
    if (sort == ON_FACE) {
        found.normal = vec3_axis(axis, roll_sign(&self->dice));
    } else if (sort == ON_EDGE && self->dimension == 3) {
        found.normal = random_perpendicular(self, found.along);
    } else {
        found.normal = random_direction(self);
        found.along = random_perpendicular(self, found.normal);
    }
    found.point = curved_farthest(&shape->shape, found.normal);
    return found;
}

/* Returns a unit vector at right angles to z. A third are along x or y. */
static vec3 random_outwards(draft *self)
{
    if (!roll_one_in(&self->dice, 3)) {
        return point_on_circle(roll_real(&self->dice, 0, FULL_TURN));
    }
    const int axis = roll_integer(&self->dice, 0, 1);
    return vec3_axis(axis, roll_sign(&self->dice));
}

static vec3 random_blend(draft *self, vec3 from, vec3 to)
{
    return vec3_unit(vec3_between(from, to, roll_real(&self->dice, 0.1, 0.9)));
}

/* The side is made of straight lines, each from a point of the rim to the apex or the other rim. */
static site site_round_axis(draft *self, const sx_shape *shape, feature_sort sort)
{
    const bool is_cone = shape->form == SX_CONE;
    const vec3 outwards = random_outwards(self);
    const vec3 tangent = vec3_cross(vec3_axis(2, 1), outwards);
    const vec3 end_normal = vec3_axis(2, is_cone ? -1 : roll_sign(&self->dice));
    const vec3 end = vec3_scale(end_normal, shape->sides[2] / 2);
    const vec3 rim = vec3_add(end, vec3_scale(outwards, shape->sides[0] / 2));
    const vec3 line = is_cone ? vec3_subtract(vec3_scale(end, -1), rim) : vec3_scale(end, -2);
    const vec3 along = is_cone && vec3_length(line) > 0 ? vec3_unit(line) : vec3_axis(2, 1);
    const vec3 side_normal = vec3_cross(tangent, along);
    if (sort == ON_FACE) {
        const double share = roll_one_in(&self->dice, 4) ? 0 : roll_real(&self->dice, 0, 0.9);
        return (site){vec3_between(end, rim, share), end_normal, tangent};
    }
    if (sort == ON_EDGE) {
        const vec3 point = vec3_add(rim, vec3_scale(line, roll_real(&self->dice, 0.1, 0.9)));
        return (site){point, side_normal, along};
    }
    if (is_cone && (sort == ON_APEX || (sort == ON_CORNER && roll_one_in(&self->dice, 2)))) {
        const vec3 up = vec3_axis(2, 1);
        const vec3 normal = roll_one_in(&self->dice, 3) ? up : random_blend(self, up, side_normal);
        return (site){vec3_scale(end, -1), normal, tangent};
    }
    const bool nearer_side = is_cone && roll_one_in(&self->dice, 3);
    return (site){rim, random_blend(self, outwards, nearer_side ? side_normal : end_normal),
                  tangent};
}

site random_curved_site(draft *self, const case_shape *shape, feature_sort sort)
{
    return shape->shape.form == SX_ELLIPSOID ? site_on_ellipsoid(self, shape, sort)
                                             : site_round_axis(self, &shape->shape, sort);
}

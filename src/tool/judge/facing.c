/* Chooses points on a curved shape's rims, or on an ellipsoid, in plain doubles. */
#include "tool/judge/facing.h"

#include "oracle/oracle.h"
#include "tool/cases/curved.h"
#include "tool/draw/skeleton.h"
#include "tool/generate/moves.h"
#include "tool/judge/measure.h"

#include <string.h>

/* An ellipsoid shows a face to a direction in which it is thinner than this share of its width. */
#define THIN_SHARE 1e-3

static void add_point(sx_shape *polytope, facing_room *room, vec3 point)
{
    const size_t dimension = (size_t)polytope->dimension;
    memcpy(&room->coordinates[polytope->point_count++ * dimension], point.at,
           dimension * sizeof(double));
}

/* Adds a square in the rim at this height, with one corner towards `own`. */
static void add_rim(sx_shape *polytope, facing_room *room, vec3 own, double height)
{
    const vec3 aside = direction_of(vec3_of(own.at, 2));
    vec3 spoke =
        vec3_scale(vec3_length(aside) > 0 ? aside : vec3_axis(0, 1), polytope->sides[0] / 2);
    for (int corner = 0; corner < 4; corner++) {
        add_point(polytope, room, (vec3){{spoke.at[0], spoke.at[1], height}});
        spoke = (vec3){{-spoke.at[1], spoke.at[0], 0}};
    }
}

static vec3 stretched(vec3 v, vec3 factors)
{
    return (vec3){{v.at[0] * factors.at[0], v.at[1] * factors.at[1], v.at[2] * factors.at[2]}};
}

static void add_ellipsoid(sx_shape *polytope, facing_room *room, vec3 own)
{
    const vec3 radii = vec3_scale(vec3_of(polytope->sides, polytope->dimension), 0.5);
    const vec3 on_ball = stretched(own, radii);
    add_point(polytope, room, stretched(direction_of(on_ball), radii));
    const bool is_thin = length_of(on_ball.at) <= THIN_SHARE * largest_magnitude(radii.at, 3);
    for (int k = 0; is_thin && k < polytope->dimension; k++) {
        add_point(polytope, room, vec3_axis(k, radii.at[k]));
        add_point(polytope, room, vec3_axis(k, -radii.at[k]));
    }
}

sx_shape facing_polytope(const sx_shape *shape, vec3 direction, facing_room *room)
{
    sx_shape polytope = *shape;
    if (!is_curved(shape)) {
        return polytope;
    }
    polytope.form = SX_POINTS;
    polytope.points = room->coordinates;
    polytope.point_count = 0;
    vec3 axes[3];
    shape_axes(&(case_shape){.shape = *shape}, axes);
    const vec3 own = direction_of(columns_dot(axes, direction_of(direction)));
    const double top = shape->sides[2] / 2;
    if (shape->form == SX_ELLIPSOID) {
        add_ellipsoid(&polytope, room, own);
    } else if (shape->form == SX_CONE) {
        add_rim(&polytope, room, own, -top);
        add_point(&polytope, room, vec3_axis(2, top));
    } else {
        add_rim(&polytope, room, own, -top);
        add_rim(&polytope, room, own, top);
    }
    return polytope;
}

bool is_flat_towards(const sx_shape *shape, vec3 outwards, double rounding, double least_length)
{
    facing_room room;
    const case_shape whole = {.shape = facing_polytope(shape, outwards, &room)};
    const size_t count = oracle_point_count(&whole.shape);
    vec3 top = shape_turn(&whole, shape_point(&whole, 0));
    for (size_t i = 1; i < count; i++) {
        const vec3 point = shape_turn(&whole, shape_point(&whole, i));
        top = vec3_dot(vec3_subtract(point, top), outwards) > 0 ? point : top;
    }
    bool is_flat = false;
    for (size_t i = 0; i < count && !is_flat; i++) {
        const vec3 to_top = vec3_subtract(top, shape_turn(&whole, shape_point(&whole, i)));
        is_flat = vec3_dot(to_top, outwards) <= rounding && length_of(to_top.at) > least_length;
    }
    return is_flat;
}

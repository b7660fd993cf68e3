/* The closed forms for the support points of a ball, a cylinder and a cone. Each has one square
 * root. Rounding it up raises the height and draws the point inwards, so both stay certain. */
#include "oracle/curved/support.h"

/* A point's coordinates, from -1 to 1 before the pose, have this many bits after the point. */
enum { POINT_BITS = 76, ROOT_BITS = 120 };

sx_status curved_shape_pose(real_arena *arena, const sx_shape *shape, curved_shape *posed)
{
    sx_status status = oracle_pose_or_box(arena, shape, &posed->posed);
    if (status) {
        return status;
    }
    posed->form = shape->form;
    if (oracle_is_curved(shape->form)) {
        const real_vector *corners = posed->posed.points;
        real half = real_of(arena, 0.5);
        posed->centre = corners[0];
        for (int k = 0; k < 3; k++) {
            real_vector end = corners[k < shape->dimension ? 1 << k : 0];
            posed->axes[k] =
                real_vector_scale(arena, real_vector_subtract(arena, end, corners[0]), half);
            posed->centre = real_vector_add(arena, posed->centre, posed->axes[k]);
        }
    }
    return SX_OK;
}

static curved_support support_of_ball(real_arena *scratch, real_vector direction)
{
    real square = real_dot(scratch, direction, direction);
    curved_support support = {direction, real_root(scratch, square, ROOT_BITS, MPFR_RNDU)};
    for (int k = 0; k < 3 && real_sign(square) > 0; k++) {
        real part =
            real_rounded_quotient(scratch, direction.at[k], support.height, ROOT_BITS, MPFR_RNDZ);
        support.point.at[k] = real_truncate(scratch, part, -POINT_BITS);
    }
    return support;
}

/* Of a disc at right angles to z, at the level -1 or 1. */
static curved_support support_of_disc(real_arena *scratch, real_vector direction, double level)
{
    real_vector flat = {{direction.at[0], direction.at[1], real_of(scratch, 0)}};
    curved_support support = support_of_ball(scratch, flat);
    support.point.at[2] = real_of(scratch, level);
    support.height = real_add(scratch, support.height,
                              real_multiply(scratch, support.point.at[2], direction.at[2]));
    return support;
}

static curved_support support_before_pose(real_arena *scratch, sx_form form, real_vector direction)
{
    if (form == SX_ELLIPSOID) {
        return support_of_ball(scratch, direction);
    }
    if (form == SX_CYLINDER) {
        return support_of_disc(scratch, direction, real_sign(direction.at[2]) < 0 ? -1 : 1);
    }
    curved_support base = support_of_disc(scratch, direction, -1);
    curved_support apex = {real_vector_of(scratch, (double[]){0, 0, 1}, 3), direction.at[2]};
    return mpfr_greater_p(base.height, apex.height) ? base : apex;
}

curved_support curved_support_along(real_arena *scratch, const curved_shape *shape,
                                    real_vector direction)
{
    if (!oracle_is_curved(shape->form)) {
        real_vector point = oracle_support_point(scratch, &shape->posed, direction);
        return (curved_support){point, real_dot(scratch, point, direction)};
    }
    real_vector unposed;
    for (int k = 0; k < 3; k++) {
        unposed.at[k] = real_dot(scratch, shape->axes[k], direction);
    }
    const curved_support unit = support_before_pose(scratch, shape->form, unposed);
    curved_support support = {
        shape->centre, real_add(scratch, real_dot(scratch, shape->centre, direction), unit.height)};
    for (int k = 0; k < 3; k++) {
        support.point = real_vector_add(
            scratch, support.point, real_vector_scale(scratch, shape->axes[k], unit.point.at[k]));
    }
    return support;
}

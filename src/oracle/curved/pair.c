/* Adds the two shapes' support functions, exactly, and then divides with directed rounding. */
#include "oracle/curved/pair.h"

static real size_of(real_arena *arena, const curved_shape *shape, real at_least)
{
    real size = at_least;
    for (int i = 0; i < 9 && oracle_is_curved(shape->form); i++) {
        real part = shape->axes[i / 3].at[i % 3];
        if (real_sign(part) != 0) {
            real power =
                real_power_of_two(arena, mpfr_get_exp(part) - mpfr_get_exp(shape->posed.scale));
            size = mpfr_greater_p(power, size) ? power : size;
        }
    }
    return size;
}

sx_status curved_pair_open(curved_pair *pair, const sx_shape *a, const sx_shape *b,
                           const double *motion)
{
    *pair = (curved_pair){.arena = real_begin()};
    real_arena *arena = &pair->arena;
    sx_status status = curved_shape_pose(arena, a, &pair->a);
    status = status ? status : curved_shape_pose(arena, b, &pair->b);
    status = !status && a->dimension != b->dimension ? SX_ERROR_DIMENSION : status;
    status = status || !motion ? status : oracle_check_numbers(motion, (size_t)a->dimension);
    if (status) {
        return status;
    }
    pair->dimension = a->dimension;
    pair->motion = real_vector_of(arena, motion ? motion : (double[3]){0}, a->dimension);
    pair->radius_a = real_of(arena, a->radius);
    pair->radius_b = real_of(arena, b->radius);
    pair->radii = real_add(arena, pair->radius_a, pair->radius_b);
    pair->scale = real_multiply(arena, pair->a.posed.scale, pair->b.posed.scale);
    pair->size = size_of(arena, &pair->a, size_of(arena, &pair->b, real_of(arena, 0)));
    return oracle_moves_too_far(arena, &pair->b.posed, pair->motion) ? SX_ERROR_MOTION : SX_OK;
}

pair_support curved_pair_support(real_arena *scratch, const curved_pair *pair, real time,
                                 real_vector direction)
{
    real scale_a = pair->a.posed.scale;
    real scale_b = pair->b.posed.scale;
    real_vector back = real_vector_negate(scratch, direction);
    curved_support a = curved_support_along(scratch, &pair->a, direction);
    curved_support b = curved_support_along(scratch, &pair->b, back);
    if (real_sign(time) != 0) {
        real_vector move =
            real_vector_scale(scratch, pair->motion, real_multiply(scratch, time, scale_b));
        b.point = real_vector_add(scratch, b.point, move);
        b.height = real_add(scratch, b.height, real_dot(scratch, move, back));
    }
    return (pair_support){real_vector_subtract(scratch,
                                               real_vector_scale(scratch, a.point, scale_b),
                                               real_vector_scale(scratch, b.point, scale_a)),
                          a.point, b.point,
                          real_add(scratch, real_multiply(scratch, a.height, scale_b),
                                   real_multiply(scratch, b.height, scale_a))};
}

real curved_push_of(real_arena *arena, const curved_pair *pair, real_plane plane, mpfr_rnd_t way)
{
    const bool needs_longer_normal = (way == MPFR_RNDD) == (real_sign(plane.height) > 0);
    real length = real_root(arena, real_dot(arena, plane.normal, plane.normal), CURVED_BITS,
                            needs_longer_normal ? MPFR_RNDU : MPFR_RNDD);
    real of_cores = real_rounded_quotient(
        arena, plane.height, real_multiply(arena, length, pair->scale), CURVED_BITS, way);
    return real_add(arena, of_cores, pair->radii);
}

push_bounds curved_push_along(curved_pair *pair, real_vector direction)
{
    real_arena *arena = &pair->arena;
    const pair_support support = curved_pair_support(arena, pair, real_of(arena, 0), direction);
    const real_plane inner = {direction, real_dot(arena, direction, support.point)};
    const real_plane outer = {direction, support.height};
    return (push_bounds){.low = curved_push_of(arena, pair, inner, MPFR_RNDD),
                         .high = curved_push_of(arena, pair, outer, MPFR_RNDU),
                         .normal = direction};
}

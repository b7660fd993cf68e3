/* The oracle's pair answers: GJK for the distance, or else EPA for the depth, and then the
 * radii. */
#include "oracle/minkowski.h"

#include "oracle/nearest.h"
#include "oracle/oracle.h"

real_vector oracle_minkowski_vertex(oracle_minkowski *set, real_vector direction, real_vector *on_a)
{
    real_arena *scratch = &set->scratch;
    *on_a = oracle_support_point(scratch, &set->a, direction);
    real_vector b = oracle_support_point(scratch, &set->b, real_vector_negate(scratch, direction));
    return real_vector_subtract(&set->arena, real_vector_scale(scratch, *on_a, set->b.scale),
                                real_vector_scale(scratch, b, set->a.scale));
}

real_vector oracle_minkowski_support(oracle_minkowski *set, real_vector direction)
{
    real_vector on_a;
    return oracle_minkowski_vertex(set, direction, &on_a);
}

bool real_beyond(real_arena *scratch, real_plane plane, real_vector point)
{
    return mpfr_greater_p(real_dot(scratch, plane.normal, point), plane.height);
}

bool oracle_point_beyond(oracle_minkowski *set, real_plane plane, real_vector *point,
                         real_vector *on_a)
{
    if (set->point_beyond) {
        return set->point_beyond(set, plane, point);
    }
    *point = oracle_minkowski_vertex(set, plane.normal, on_a);
    return real_beyond(&set->scratch, plane, *point);
}

real_vector real_normal(real_arena *arena, const real_vector *corners, int dimension)
{
    real_vector first = real_vector_subtract(arena, corners[1], corners[0]);
    real_vector second = dimension == 3 ? real_vector_subtract(arena, corners[2], corners[0])
                                        : real_vector_of(arena, (double[]){0, 0, 1}, 3);
    return real_cross(arena, first, second);
}

sx_status oracle_minkowski_open(oracle_minkowski *set, const sx_shape *a, const sx_shape *b)
{
    *set = (oracle_minkowski){.dimension = a ? a->dimension : 0, .arena = real_begin()};
    sx_status status = oracle_pose(&set->arena, a, &set->a);
    status = status ? status : oracle_pose(&set->arena, b, &set->b);
    return !status && b->dimension != set->dimension ? SX_ERROR_DIMENSION : status;
}

sx_status oracle_minkowski_close(oracle_minkowski *set, sx_status status)
{
    real_arena_free(&set->scratch);
    return real_end(&set->arena, status);
}

/* Returns the push along the normal of a supporting plane, in the shapes' own units. */
static real_rounded push_of(oracle_minkowski *set, real_plane plane, double radius_a,
                            double radius_b)
{
    real_arena *arena = &set->arena;
    real scale = real_multiply(arena, set->a.scale, set->b.scale);
    real_vector scaled = real_vector_scale(arena, plane.normal, scale);
    real radii = real_add(arena, real_of(arena, radius_a), real_of(arena, radius_b));
    return real_nearest(plane.height, real_dot(arena, scaled, scaled), radii);
}

real_plane oracle_least_plane(oracle_minkowski *set)
{
    real_plane plane;
    real_simplex simplex;
    if (!oracle_gjk(set, &plane, &simplex)) {
        return oracle_epa(set, simplex, NULL, NULL);
    }
    return (real_plane){real_vector_copy(&set->arena, plane.normal),
                        real_copy(&set->arena, plane.height)};
}

sx_answer oracle_answer_along(oracle_minkowski *set, real_plane plane, double radius_a,
                              double radius_b)
{
    real_rounded push = push_of(set, plane, radius_a, radius_b);
    sx_answer answer = {.state = SX_TOUCHING};
    if (push.sign < 0) {
        answer = (sx_answer){.state = SX_SEPARATED, .distance = 0 - push.value};
    } else if (push.sign > 0) {
        answer = (sx_answer){.state = SX_OVERLAPPING, .depth = push.value};
    }
    real square = real_dot(&set->arena, plane.normal, plane.normal);
    for (int k = 0; k < 3; k++) {
        answer.normal[k] = real_nearest(plane.normal.at[k], square, NULL).value;
        answer.mtv[k] = answer.depth * answer.normal[k] + 0.0;
    }
    return answer;
}

sx_status oracle_collide(const sx_shape *a, const sx_shape *b, sx_answer *answer)
{
    if (!answer) {
        return SX_ERROR_ARGUMENT;
    }
    oracle_minkowski set;
    sx_status status = oracle_minkowski_open(&set, a, b);
    if (status) {
        return oracle_minkowski_close(&set, status);
    }
    sx_answer found = oracle_answer_along(&set, oracle_least_plane(&set), a->radius, b->radius);
    status = oracle_minkowski_close(&set, SX_OK);
    if (!status) {
        *answer = found;
    }
    return status;
}

sx_status oracle_push(const sx_shape *a, const sx_shape *b, const double direction[3], double *push)
{
    if (!direction || !push) {
        return SX_ERROR_ARGUMENT;
    }
    oracle_minkowski set;
    sx_status status = oracle_minkowski_open(&set, a, b);
    status = status ? status : oracle_check_direction(direction, set.dimension);
    if (status) {
        return oracle_minkowski_close(&set, status);
    }
    real_plane plane = {.normal = real_vector_of(&set.arena, direction, set.dimension)};
    plane.height = real_dot(&set.arena, plane.normal, oracle_minkowski_support(&set, plane.normal));
    double found = push_of(&set, plane, a->radius, b->radius).value;
    status = oracle_minkowski_close(&set, SX_OK);
    if (!status) {
        *push = found;
    }
    return status;
}

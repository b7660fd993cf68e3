/* The oracle's bodies: their checks, their AABBs, and the exact test of whether two meet. */
#include "oracle/body.h"

#include <math.h>
#include <string.h>

#include "oracle/nearest.h"
#include "oracle/oracle.h"

void oracle_body_own_points(oracle_body *body, real_arena *arena)
{
    sx_shape *shape = &body->shape;
    if (shape->form == SX_POINTS) {
        size_t bytes = shape->point_count * (size_t)shape->dimension * sizeof(double);
        shape->points = memcpy(real_arena_take(arena, bytes), shape->points, bytes);
    }
}

static sx_status read_aabb(oracle_body *body, const sx_body *given, size_t dimension,
                           real_arena *arena)
{
    sx_status status = oracle_check_numbers(given->min, dimension);
    status = status ? status : oracle_check_numbers(given->max, dimension);
    for (size_t k = 0; k < dimension && !status; k++) {
        body->min[k] = given->min[k];
        body->max[k] = given->max[k];
        status = given->min[k] > given->max[k] ? SX_ERROR_MIN_ABOVE_MAX : SX_OK;
    }
    size_t count = (size_t)1 << dimension;
    double *corners = real_arena_take(arena, count * dimension * sizeof *corners);
    for (size_t i = 0; i < count; i++) {
        for (size_t k = 0; k < dimension; k++) {
            corners[i * dimension + k] = (i >> k) & 1 ? given->max[k] : given->min[k];
        }
    }
    body->shape = (sx_shape){
        .dimension = (int)dimension, .form = SX_POINTS, .points = corners, .point_count = count};
    return status;
}

static sx_status read_shape(oracle_body *body, const sx_shape *shape, int dimension,
                            real_arena *arena)
{
    if (shape->dimension != dimension) {
        return SX_ERROR_DIMENSION;
    }
    for (int k = 0; k < dimension; k++) {
        if (shape->pose.offset[k] != 0) {
            return SX_ERROR_ARGUMENT;
        }
    }
    sx_status status = oracle_shape_validate(shape);
    status = !status && oracle_is_curved(shape->form) ? SX_ERROR_CURVED : status;
    if (!status) {
        body->shape = *shape;
        oracle_body_own_points(body, arena);
    }
    return status;
}

sx_status oracle_body_read(oracle_body *body, const sx_body *given, int dimension,
                           real_arena *arena)
{
    *body = (oracle_body){
        .id = given->id, .grouped = given->grouped, .group = given->group, .plain = !given->shape};
    return given->shape ? read_shape(body, given->shape, dimension, arena)
                        : read_aabb(body, given, (size_t)dimension, arena);
}

static sx_status aabb_of_plain(oracle_body *body)
{
    bool near_limit = false;
    for (int k = 0; k < body->shape.dimension; k++) {
        body->low[k] = body->min[k] + body->shape.pose.offset[k];
        body->high[k] = body->max[k] + body->shape.pose.offset[k];
        near_limit = near_limit || fmax(-body->low[k], body->high[k]) >= SX_MAX_MAGNITUDE;
    }
    return near_limit ? oracle_shape_validate(&body->shape) : SX_OK;
}

static double reach(real_arena *arena, const posed_shape *posed, double radius, int axis,
                    double sign)
{
    double direction[3] = {0};
    direction[axis] = sign;
    real_vector farthest = oracle_support_point(arena, posed, real_vector_of(arena, direction, 3));
    real square = real_multiply(arena, posed->scale, posed->scale);
    return real_nearest(farthest.at[axis], square, real_of(arena, sign * radius)).value;
}

static sx_status aabb_of_shape(oracle_body *body)
{
    real_arena arena = real_begin();
    posed_shape posed;
    sx_status status = oracle_pose(&arena, &body->shape, &posed);
    for (int k = 0; k < body->shape.dimension && !status; k++) {
        body->low[k] = reach(&arena, &posed, body->shape.radius, k, -1);
        body->high[k] = reach(&arena, &posed, body->shape.radius, k, 1);
    }
    return real_end(&arena, status);
}

sx_status oracle_body_place(oracle_body *body, const double offset[3])
{
    memcpy(body->shape.pose.offset, offset, sizeof body->shape.pose.offset);
    return body->plain ? aabb_of_plain(body) : aabb_of_shape(body);
}

/* Whether plain body a ends before b starts. Exact sums are needed only if the rounded ones tie. */
static bool ends_before(real_arena *arena, const oracle_body *a, const oracle_body *b, int k)
{
    if (a->high[k] != b->low[k]) {
        return a->high[k] < b->low[k];
    }
    real end = real_add(arena, real_of(arena, a->max[k]), real_of(arena, a->shape.pose.offset[k]));
    real start =
        real_add(arena, real_of(arena, b->min[k]), real_of(arena, b->shape.pose.offset[k]));
    return mpfr_less_p(end, start);
}

sx_status oracle_bodies_meet(const oracle_body *a, const oracle_body *b, bool *meet)
{
    int dimension = a->shape.dimension;
    *meet = false;
    for (int k = 0; k < dimension; k++) {
        if (a->high[k] < b->low[k] || b->high[k] < a->low[k]) {
            return SX_OK;
        }
    }
    if (a->plain && b->plain) {
        real_arena arena = real_begin();
        *meet = true;
        for (int k = 0; k < dimension; k++) {
            *meet = *meet && !ends_before(&arena, a, b, k) && !ends_before(&arena, b, a, k);
        }
        return real_end(&arena, SX_OK);
    }
    sx_answer answer = {0};
    sx_status status = oracle_collide(&a->shape, &b->shape, &answer);
    *meet = answer.state != SX_SEPARATED;
    return status;
}

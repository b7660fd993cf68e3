/* Measures a cast by putting pairs to the library and to the oracle.
 *
 * Neither B at a subject's time nor its sweep is a shape of doubles. So the exact gauge builds them
 * from the oracle's exact points, and runs its GJK and EPA on them. The quick gauge rounds their
 * points, and calls sx_collide. Where both can measure a separation, the exact gauge checks that they
 * agree. The bounded gauge needs neither, since the library bounds any sweep. */
#include "tool/kinds/cast/gauge.h"

#include "oracle/minkowski.h"
#include "oracle/oracle.h"
#include "tool/base/memory.h"
#include "tool/cases/curved.h"
#include "tool/draw/skeleton.h"
#include "tool/generate/moves.h"
#include "tool/kinds/cast/cast.h"
#include "tool/kinds/pair/flat.h"

#include <float.h>
#include <stdlib.h>
#include <string.h>

/* The estimate's error covers the posed points. Moving one, or a push, takes a few more roundings,
 * each of at most 2^-53 of the motion and the span. */
#define ERROR_PER_MOTION 0x1p-47

cast_gauge gauge_of(const test_case *item)
{
    cast_gauge self = {&item->a.shape, &item->b.shape, .motion = motion_of_case(item),
                       .is_bounded = has_curved_shape(item)};
    self.has_estimate = estimate_pair(self.a, self.b, &self.estimate);
    self.error = self.estimate.error + ERROR_PER_MOTION * largest_magnitude(self.motion.at, 3);
    return self;
}

static void note_status(cast_gauge *self, sx_status status)
{
    self->status = self->status != SX_OK ? self->status : status;
}

/* One side of a pair to measure: a shape's sweep, or else a point. A's times are 0. */
typedef struct operand {
    const sx_shape *shape;
    double from, to;
    vec3 point;
} operand;

static double radius_of(operand side)
{
    return side.shape ? side.shape->radius : 0;
}

static size_t copies_in(operand side)
{
    return side.from == side.to ? 1 : 2;
}

/* ---- In doubles ---- */

/* The caller frees the points. */
static sx_shape round_operand(const cast_gauge *self, operand side)
{
    const size_t dimension = (size_t)self->a->dimension;
    const size_t count = side.shape ? oracle_point_count(side.shape) : 1;
    const size_t total = count * copies_in(side);
    const estimated_shape *pose = side.shape == self->a ? &self->estimate.a : &self->estimate.b;
    const case_shape whole = {.shape = *pose->shape};
    double *points = must_allocate(total * dimension, sizeof *points);
    for (size_t i = 0; i < total; i++) {
        vec3 point = side.point;
        if (side.shape) {
            point =
                vec3_add(columns_times(pose->columns, shape_point(&whole, i % count)), pose->shift);
            point = vec3_add(point, vec3_scale(self->motion, i < count ? side.from : side.to));
        }
        memcpy(&points[i * dimension], point.at, dimension * sizeof *points);
    }
    return (sx_shape){self->a->dimension, SX_POINTS, .points = points, .point_count = total,
                      .radius = radius_of(side)};
}

static sx_status collide_rounded(const cast_gauge *self, operand one, operand other,
                                 sx_answer *answer)
{
    const sx_shape a = round_operand(self, one);
    const sx_shape b = round_operand(self, other);
    const sx_status status = sx_collide(&a, &b, answer);
    free((void *)a.points);
    free((void *)b.points);
    return status;
}

/* ---- Exactly ---- */

static sx_status pose_operand(const cast_gauge *self, operand side, real_arena *arena,
                              posed_shape *posed)
{
    if (!side.shape) {
        real_vector *point = real_arena_take(arena, sizeof *point);
        *point = real_vector_of(arena, side.point.at, 3);
        *posed = oracle_shape_of_points(arena, point, 1, real_of(arena, 1));
        return SX_OK;
    }
    const sx_status status = oracle_pose(arena, side.shape, posed);
    if (status != SX_OK || (side.from == 0 && side.to == 0)) {
        return status;
    }
    const real_vector motion =
        real_vector_scale(arena, real_vector_of(arena, self->motion.at, 3), posed->scale);
    const real_vector moves[] = {real_vector_scale(arena, motion, real_of(arena, side.from)),
                                 real_vector_scale(arena, motion, real_of(arena, side.to))};
    const size_t total = posed->count * copies_in(side);
    real_vector *points = real_arena_take(arena, total * sizeof *points);
    for (size_t i = 0; i < total; i++) {
        points[i] =
            real_vector_add(arena, posed->points[i % posed->count], moves[i / posed->count]);
    }
    *posed = oracle_shape_of_points(arena, points, total, posed->scale);
    return SX_OK;
}

/* Poses both operands in a new Minkowski difference. oracle_minkowski_close must follow, whatever
 * this returns. */
static sx_status open_set(const cast_gauge *self, operand one, operand other, oracle_minkowski *set)
{
    *set = (oracle_minkowski){.dimension = self->a->dimension, .arena = real_begin()};
    const sx_status status = pose_operand(self, one, &set->arena, &set->a);
    return status != SX_OK ? status : pose_operand(self, other, &set->arena, &set->b);
}

/* Gives the answer along a direction, or if that is null, along the one of least push. */
static sx_answer collide_exactly(cast_gauge *self, operand one, operand other,
                                 const vec3 *direction)
{
    oracle_minkowski set;
    sx_answer answer = {0};
    const sx_status status = open_set(self, one, other, &set);
    if (status == SX_OK) {
        real_plane plane;
        if (direction) {
            plane.normal = real_vector_of(&set.arena, direction->at, 3);
            plane.height =
                real_dot(&set.arena, plane.normal, oracle_minkowski_support(&set, plane.normal));
        } else {
            plane = oracle_least_plane(&set);
        }
        answer = oracle_answer_along(&set, plane, radius_of(one), radius_of(other));
    }
    note_status(self, oracle_minkowski_close(&set, status));
    return answer;
}

/* ---- By bounds ---- */

static separation bound_separation(cast_gauge *self, const sx_shape *still, operand moving)
{
    sx_bounded_answer found = {0};
    const sx_interval times = {moving.from, moving.to};
    note_status(self,
                measure_sweep_bounds(still, moving.shape, times.high > 0 ? self->motion.at : NULL,
                                     times, self->confirms_bounds, &found));
    return (separation){found.answer.distance - found.answer.depth, found.answer.state,
                        vec3_of(found.answer.normal, 3), bounds_negated(found.push)};
}

/* A subject's point may be beyond the library's limit. Bringing it back takes it no further from a
 * shape's core, so the lower bound still holds. */
static sx_interval bound_height(cast_gauge *self, operand side, vec3 point)
{
    const bool is_beyond = largest_magnitude(point.at, 3) > SX_MAX_MAGNITUDE;
    for (int k = 0; k < 3; k++) {
        point.at[k] = fmax(-SX_MAX_MAGNITUDE, fmin(point.at[k], SX_MAX_MAGNITUDE));
    }
    const sx_shape dot = {self->a->dimension, SX_POINTS, .points = point.at, .point_count = 1};
    const sx_interval height = bound_separation(self, &dot, side).bounds;
    return (sx_interval){height.low, is_beyond ? DBL_MAX : height.high};
}

static sx_interval bound_push_at(cast_gauge *self, double time, vec3 direction)
{
    sx_interval push = {0};
    note_status(self,
                measure_push_bounds(self->a, self->b, direction, self->confirms_bounds, &push));
    const double advance = time * vec3_dot(self->motion, direction_of(direction));
    const double rounding = 4 * DBL_EPSILON * time * length_of(self->motion.at);
    return bounds_minus(push, (sx_interval){advance - rounding, advance + rounding});
}

/* ---- The measurements ---- */

static double separation_in(const sx_answer *answer)
{
    /* A subject's point may be further away than the largest double. */
    return fmin(answer->distance, DBL_MAX) - answer->depth;
}

static separation measure(cast_gauge *self, operand one, operand other)
{
    sx_answer answer = {0};
    const sx_status rounded_status =
        self->has_estimate ? collide_rounded(self, one, other, &answer) : SX_ERROR_MAGNITUDE;
    if (self->is_quick) {
        note_status(self, rounded_status);
    } else {
        const double estimate = separation_in(&answer);
        answer = collide_exactly(self, one, other, NULL);
        if (rounded_status == SX_OK && fabs(estimate - separation_in(&answer)) >
                                           self->error + 2 * DBL_EPSILON * fabs(estimate)) {
            note_status(self, SX_ERROR_INTERNAL);
        }
    }
    return (separation){separation_in(&answer), answer.state, vec3_of(answer.normal, 3),
                        exactly(separation_in(&answer))};
}

static operand still_a(const cast_gauge *self)
{
    return (operand){.shape = self->a};
}

static operand swept_b(const cast_gauge *self, double from, double to)
{
    return (operand){self->b, .from = from, .to = to};
}

separation gauge_sweep(cast_gauge *self, double from, double to)
{
    return self->is_bounded ? bound_separation(self, self->a, swept_b(self, from, to))
                            : measure(self, still_a(self), swept_b(self, from, to));
}

double gauge_flat_depth(cast_gauge *self, double to)
{
    if (self->is_bounded) {
        return 0;
    }
    oracle_minkowski set;
    flat_overlap overlap = {0};
    const sx_status status = open_set(self, still_a(self), swept_b(self, 0, to), &set);
    note_status(self, status != SX_OK ? oracle_minkowski_close(&set, status)
                                      : measure_posed_flat_overlap(&set.arena, &set.a, &set.b,
                                                                   set.dimension, &overlap));
    return fmax(overlap.depth - overlap.error, 0);
}

sx_interval gauge_push(cast_gauge *self, double time, vec3 direction)
{
    if (self->is_bounded) {
        return bound_push_at(self, time, direction);
    }
    if (self->is_quick) {
        return exactly(estimate_most_push(&self->estimate, direction.at) - self->estimate.error -
                       time * vec3_dot(self->motion, direction_of(direction)));
    }
    const sx_answer along =
        collide_exactly(self, still_a(self), swept_b(self, time, time), &direction);
    return exactly(-separation_in(&along));
}

static sx_interval measure_height(cast_gauge *self, operand side, vec3 point)
{
    return self->is_bounded ? bound_height(self, side, point)
                            : measure(self, side, (operand){.point = point}).bounds;
}

sx_interval gauge_height_above_a(cast_gauge *self, vec3 point)
{
    return measure_height(self, still_a(self), point);
}

sx_interval gauge_height_above_b(cast_gauge *self, double time, vec3 point)
{
    return measure_height(self, swept_b(self, time, time), point);
}

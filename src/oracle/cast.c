/* The oracle's casts. They use nothing but exact distances between shapes that stand still.
 *
 * The shapes meet if the distance from A to the sweep, the hull of B at both ends, is at most the
 * sum of the radii. The distance of the cores is a convex function of time, so Newton's method
 * nears the first contact from below. Each step is rounded down, to keep the times short. */
#include "oracle/cast.h"

#include <float.h>
#include <limits.h>

#include "oracle/nearest.h"
#include "oracle/oracle.h"

enum { GUARD_BITS = 100, STEP_BITS = 64 };

/* ---- The input ---- */

static posed_shape moved_by(real_arena *arena, posed_shape shape, real_vector move)
{
    return oracle_moved_shape(arena, shape, move, real_of(arena, 1));
}

/* The greatest magnitude among the coordinates, times the shape's scale. */
static real largest_coordinate(real_arena *arena, posed_shape shape)
{
    real largest = shape.points[0].at[0];
    for (size_t i = 0; i < 3 * shape.count; i++) {
        real coordinate = shape.points[i / 3].at[i % 3];
        largest = mpfr_cmpabs(coordinate, largest) > 0 ? coordinate : largest;
    }
    return real_multiply(arena, largest, real_of(arena, real_sign(largest)));
}

static long last_bit(real x)
{
    return mpfr_get_exp(x) - mpfr_min_prec(x);
}

/* The exponent of a power of two that divides every coordinate of `shape` times `factor`. */
static long finest_bit(posed_shape shape, real factor)
{
    long finest = INT_MAX;
    for (size_t i = 0; i < 3 * shape.count; i++) {
        real coordinate = shape.points[i / 3].at[i % 3];
        if (real_sign(coordinate) != 0 && last_bit(coordinate) < finest) {
            finest = last_bit(coordinate);
        }
    }
    return finest + last_bit(factor);
}

static real greater(real x, real y)
{
    return mpfr_greater_p(x, y) ? x : y;
}

static real magnitude_of(real_arena *arena, posed_shape shape, real radius)
{
    real largest = largest_coordinate(arena, shape);
    return greater(radius,
                   real_rounded_quotient(arena, largest, shape.scale, STEP_BITS, MPFR_RNDU));
}

/* Chooses how closely the first time must be known for the point of contact to be accurate.
 *
 * Let the coordinates of A - B be whole numbers below L. Each triangle of them is then about 1 / L
 * high or more, so its barycentric weights change by about L times a move, and a point of A that
 * has those weights moves by about L^2 times as much. */
static void choose_precision(solved_cast *cast)
{
    real_arena *arena = &cast->start.arena;
    const posed_shape a = cast->start.a;
    const posed_shape b = cast->start.b;
    cast->magnitude = greater(
        greater(magnitude_of(arena, a, cast->radius_a), magnitude_of(arena, b, cast->radius_b)),
        real_power_of_two(arena, DBL_MIN_EXP - DBL_MANT_DIG));
    long top = mpfr_get_exp(cast->magnitude) + mpfr_get_exp(a.scale) + mpfr_get_exp(b.scale);
    long in_a = top - finest_bit(a, b.scale);
    long in_b = top - finest_bit(b, a.scale);
    long width = in_a > in_b ? in_a : in_b;
    cast->bits = 2 * (width > 0 ? width : 0) + GUARD_BITS + 16;
}

static sx_status read_cast(solved_cast *cast, const sx_shape *a, const sx_shape *b,
                           const double *motion)
{
    sx_status status = oracle_minkowski_open(&cast->start, a, b);
    if (!motion) {
        return SX_ERROR_ARGUMENT;
    }
    status = status ? status : oracle_check_numbers(motion, (size_t)cast->start.dimension);
    if (status) {
        return status;
    }
    real_arena *arena = &cast->start.arena;
    cast->motion = real_vector_of(arena, motion, cast->start.dimension);
    cast->radius_a = real_of(arena, a->radius);
    cast->radius_b = real_of(arena, b->radius);
    cast->radii = real_add(arena, cast->radius_a, cast->radius_b);
    choose_precision(cast);
    return oracle_moves_too_far(arena, &cast->start.b, cast->motion) ? SX_ERROR_MOTION : SX_OK;
}

/* ---- Trying one time ---- */

/* Sets cast->moment to the gap between A and `b`, once that has moved to the time top / bottom. */
static void visit(solved_cast *cast, posed_shape b, real top, real bottom)
{
    core_gap_free(&cast->moment);
    real_arena *scratch = &cast->start.scratch;
    real_arena_empty(scratch);
    b = oracle_moved_shape(scratch, b, real_vector_scale(scratch, cast->motion, top), bottom);
    cast->moment = core_gap_between(cast->start.dimension, cast->start.a, b);
}

static void visit_time(solved_cast *cast, posed_shape b, real time)
{
    visit(cast, b, time, real_of(&cast->start.arena, 1));
}

/* How fast the height of the moment's plane rises, where the cores are apart. It is positive if
 * they are closing. */
static real closing_speed(solved_cast *cast)
{
    real_arena *arena = &cast->start.arena;
    real along =
        real_dot(arena, cast->moment.plane.normal, real_vector_negate(arena, cast->motion));
    return real_multiply(arena, along, cast->moment.scale);
}

static double nearest_quotient(real_arena *arena, real top, real bottom)
{
    return real_nearest(top, real_multiply(arena, bottom, bottom), NULL).value;
}

/* ---- The first time at which two cores meet ---- */

/* The cores of A and `b` must be apart at time 0, and meet later. The plane that parts them at an
 * earlier time gives a rational bound, which is the first time itself as soon as the nearest
 * features hold the point of contact. Leaves `cast->moment` at that time, with B itself. */
static void find_time_of_cores(solved_cast *cast, posed_shape b)
{
    real_arena *arena = &cast->start.arena;
    for (real time = real_of(arena, 0);;) {
        visit_time(cast, b, time);
        real_vector normal = real_vector_copy(arena, cast->moment.plane.normal);
        real gap = real_subtract(arena, real_of(arena, 0), cast->moment.plane.height);
        real speed = closing_speed(cast);
        real bound = real_add(arena, real_multiply(arena, time, speed), gap);
        visit(cast, b, bound, speed);
        if (!cast->moment.apart) {
            cast->time = nearest_quotient(arena, bound, speed);
            if (real_sign(cast->radii) > 0) {
                visit(cast, cast->start.b, bound, speed);
            } else {
                cast->moment.plane = (real_plane){normal, real_of(arena, 0)};
            }
            return;
        }
        time =
            real_add(arena, time, real_rounded_quotient(arena, gap, speed, STEP_BITS, MPFR_RNDD));
    }
}

/* If A only touches the sweep, then at every time of contact the same vector joins the cores'
 * nearest points. Moved by that vector, B's core meets A's at just those times. */
static void find_time_of_touch(solved_cast *cast, core_gap *to_sweep)
{
    real_arena *arena = &cast->start.arena;
    posed_shape b = cast->start.b;
    if (to_sweep->apart) {
        real factor = real_multiply(arena, to_sweep->plane.height, to_sweep->scale);
        b = oracle_moved_shape(arena, b, real_vector_scale(arena, to_sweep->plane.normal, factor),
                               to_sweep->square);
    }
    find_time_of_cores(cast, b);
}

/* ---- The first time at which round shapes meet, if they go on to overlap ---- */

/* Returns the sign of this time minus the first. The distance falls strictly until after that. */
static int compare_with_first(solved_cast *cast, real time)
{
    visit_time(cast, cast->start.b, time);
    bool closing = cast->moment.apart && real_sign(closing_speed(cast)) > 0;
    return closing ? -core_gap_compare(&cast->moment, cast->radii) : 1;
}

/* The exponent of a time so short that it changes the nearest points and the normal by no more than
 * solved_cast allows, and holds at most one midpoint of two doubles near `time`. */
static long negligible_exponent(solved_cast *cast, real time)
{
    real_arena *arena = &cast->start.arena;
    long for_points = mpfr_get_exp(cast->magnitude) - cast->bits;
    long for_normal = mpfr_get_exp(cast->radii) - GUARD_BITS - 4;
    long speed = mpfr_get_exp(real_dot(arena, cast->motion, cast->motion)) / 2 + 1;
    long for_place = (for_points < for_normal ? for_points : for_normal) - speed;
    long for_rounding = mpfr_get_exp(time) - STEP_BITS;
    return for_place < for_rounding ? for_place : for_rounding;
}

/* From the moment, which is before the first contact. */
static real newton_step(solved_cast *cast, long bits)
{
    return real_rounded_quotient(&cast->start.arena,
                                 core_gap_excess(&cast->moment, cast->radii, bits),
                                 closing_speed(cast), bits, MPFR_RNDD);
}

/* The first time lies between these two, which round to the same double or to neighbours. */
static double round_between(solved_cast *cast, real early, real late)
{
    real_arena *arena = &cast->start.arena;
    real one = real_of(arena, 1);
    double low = nearest_quotient(arena, early, one);
    double high = nearest_quotient(arena, late, one);
    if (low == high) {
        return low;
    }
    real sum = real_add(arena, real_of(arena, low), real_of(arena, high));
    real midpoint = real_multiply(arena, sum, real_of(arena, 0.5));
    int side = compare_with_first(cast, midpoint);
    if (side == 0) {
        return nearest_quotient(arena, midpoint, one);
    }
    return side < 0 ? high : low;
}

/* Once the steps are negligible, a longer one passes the first time and so brackets it. */
static void find_time_of_entry(solved_cast *cast)
{
    real_arena *arena = &cast->start.arena;
    real early = real_of(arena, 0);
    real late = early;
    int side;
    while ((side = compare_with_first(cast, late)) < 0) {
        early = late;
        real step = newton_step(cast, STEP_BITS);
        real next = real_add(arena, early, step);
        long needed = mpfr_get_exp(step) - negligible_exponent(cast, next);
        long known = mpfr_get_exp(next) - mpfr_get_exp(step);
        if (needed < 0) {
            step = real_power_of_two(arena, negligible_exponent(cast, next));
        } else {
            /* A step can double the bits that are known, and on a face it can give them all. */
            step = newton_step(cast, STEP_BITS + (2 * known < needed ? 2 * known : needed));
        }
        late = real_add(arena, early, step);
    }
    early = side == 0 ? late : early;
    cast->time = round_between(cast, early, late);
    visit_time(cast, cast->start.b, early);
}

/* ---- The whole cast ---- */

static posed_shape sweep_of(solved_cast *cast)
{
    real_arena *arena = &cast->start.arena;
    const posed_shape b = cast->start.b;
    const posed_shape end = moved_by(arena, b, cast->motion);
    real_vector *points = real_arena_take(arena, 2 * b.count * sizeof *points);
    for (size_t i = 0; i < b.count; i++) {
        points[2 * i] = b.points[i];
        points[2 * i + 1] = end.points[i];
    }
    return oracle_shape_of_points(arena, points, 2 * b.count, b.scale);
}

static void solve(solved_cast *cast)
{
    core_gap *moment = &cast->moment;
    *moment = core_gap_between(cast->start.dimension, cast->start.a, cast->start.b);
    int side = core_gap_compare(moment, cast->radii);
    if (side <= 0) {
        if (!moment->apart) {
            moment->plane = oracle_epa(&moment->set, moment->simplex, NULL, NULL);
        }
        cast->hit = true;
        cast->overlaps = side < 0 || real_sign(moment->plane.height) > 0;
        return;
    }
    core_gap to_sweep = core_gap_between(cast->start.dimension, cast->start.a, sweep_of(cast));
    side = core_gap_compare(&to_sweep, cast->radii);
    cast->hit = side <= 0;
    if (side == 0) {
        find_time_of_touch(cast, &to_sweep);
    } else if (side < 0) {
        find_time_of_entry(cast);
    }
    core_gap_free(&to_sweep);
}

sx_status oracle_cast_open(solved_cast *cast, const sx_shape *a, const sx_shape *b,
                           const double *motion)
{
    *cast = (solved_cast){0};
    sx_status status = read_cast(cast, a, b, motion);
    if (!status) {
        solve(cast);
    }
    return status;
}

sx_status oracle_cast_close(solved_cast *cast, sx_status status)
{
    core_gap_free(&cast->moment);
    return oracle_minkowski_close(&cast->start, status);
}

static sx_impact impact_of(solved_cast *cast)
{
    real_arena *arena = &cast->start.arena;
    sx_impact impact = {.hit = true, .time = cast->time};
    real_vector normal = cast->moment.plane.normal;
    real square = real_dot(arena, normal, normal);
    real_vector point = core_gap_point(&cast->moment, cast->radius_a, GUARD_BITS);
    for (int k = 0; k < 3; k++) {
        impact.normal[k] = real_nearest(normal.at[k], square, NULL).value;
        impact.point[k] = nearest_quotient(arena, point.at[k], real_of(arena, 1));
    }
    return impact;
}

sx_status oracle_cast(const sx_shape *a, const sx_shape *b, const double *motion, sx_impact *impact)
{
    if (!impact) {
        return SX_ERROR_ARGUMENT;
    }
    solved_cast cast;
    sx_status status = oracle_cast_open(&cast, a, b, motion);
    sx_impact found = cast.hit ? impact_of(&cast) : (sx_impact){0};
    status = oracle_cast_close(&cast, status);
    if (!status) {
        *impact = found;
    }
    return status;
}

/* Runs the oracle's exact GJK and EPA on points that are inside the shapes. The least push of such
 * points is a lower bound, and the push along any direction is an upper bound. The search ends when
 * the two are near enough, or when its steps run out, as they do where many directions tie. */
#include "oracle/curved/search.h"

#include <stdlib.h>

#include "oracle/gap.h"

/* Without a curved shape there is no limit, since the search then ends by itself. */
enum { MOST_STEPS = 600 };

/* These are powers of two. The first three are fractions of the pair's size. */
enum {
    WIDTH = -52,               /* of the bounds */
    WIDTH_AROUND_ZERO = -68,   /* of bounds that leave the state in doubt */
    TRUNCATION = -180,         /* the farthest that a point is moved to shorten its numbers */
    WIDTH_OVER_PUSH = -56,     /* bounds as near as this are near enough too */
    WIDTH_OVER_ROUGH_GAP = -10 /* and so are these, for WANT_GAP */
};

/* ---- The pair ---- */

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

/* ---- One direction ---- */

/* A support point of the Minkowski difference, with the points that it comes from. */
typedef struct pair_support {
    real_vector point; /* times pair->scale */
    real_vector on_a;  /* times A's scale */
    real_vector on_b;  /* times B's scale */
    real height;       /* as in curved_support */
} pair_support;

static pair_support support_at(real_arena *scratch, const curved_pair *pair, real time,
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
    return (pair_support){
        real_vector_subtract(scratch, real_vector_scale(scratch, a.point, scale_b),
                             real_vector_scale(scratch, b.point, scale_a)),
        a.point, b.point,
        real_add(scratch, real_multiply(scratch, a.height, scale_b),
                 real_multiply(scratch, b.height, scale_a))};
}

/* Returns the push that a plane stands for, radii included, rounded up or down. */
static real push_of(real_arena *arena, const curved_pair *pair, real_plane plane, mpfr_rnd_t way)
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
    const pair_support support = support_at(arena, pair, real_of(arena, 0), direction);
    const real_plane inner = {direction, real_dot(arena, direction, support.point)};
    const real_plane outer = {direction, support.height};
    return (push_bounds){.low = push_of(arena, pair, inner, MPFR_RNDD),
                         .high = push_of(arena, pair, outer, MPFR_RNDU),
                         .normal = direction};
}

/* ---- The search ---- */

typedef struct curved_search {
    oracle_minkowski set; /* comes first, so that next_point can find the rest */
    curved_pair *pair;
    real from, to;
    curved_goal goal;
    push_bounds bounds; /* the best so far, in set.arena */
    bool truncated;     /* whether any point has been moved */
    size_t steps;
    real_vector *on_a, *on_b; /* for WANT_ANSWER, the points of each step */
} curved_search;

static real times_power_of_two(real_arena *arena, real x, long exponent)
{
    return real_multiply(arena, x, real_power_of_two(arena, exponent));
}

/* Finds a support point of the sweep, and keeps the upper bound that comes with it. */
static real_vector try_direction(curved_search *search, real_vector direction)
{
    real_arena *arena = &search->set.arena;
    real_arena *scratch = &search->set.scratch;
    const curved_pair *pair = search->pair;
    const bool closing = real_sign(real_dot(scratch, direction, pair->motion)) < 0;
    const pair_support support =
        support_at(scratch, pair, closing ? search->to : search->from, direction);
    real high = push_of(scratch, pair, (real_plane){direction, support.height}, MPFR_RNDU);
    if (search->steps == 0 || mpfr_less_p(high, search->bounds.high)) {
        search->bounds.high = real_copy(arena, high);
        search->bounds.normal = real_vector_copy(arena, direction);
    }
    if (search->goal == WANT_ANSWER) {
        search->on_a = oracle_resize(search->on_a, search->steps + 1, sizeof(real_vector));
        search->on_b = oracle_resize(search->on_b, search->steps + 1, sizeof(real_vector));
        search->on_a[search->steps] = real_vector_copy(arena, support.on_a);
        search->on_b[search->steps] = real_vector_copy(arena, support.on_b);
    }
    search->steps++;
    return support.point;
}

/* Cuts a point's numbers short, so that a step takes little time whatever the input. That moves it
 * by less than the pair's size times 2^TRUNCATION. Returns whether it has moved at all. */
static bool shorten(curved_search *search, real_vector *point)
{
    const curved_pair *pair = search->pair;
    if (real_sign(pair->size) == 0) {
        *point = real_vector_copy(&search->set.arena, *point);
        return false;
    }
    /* Each of two exponents is 1 above its number's logarithm, and three coordinates move. */
    const long exponent = mpfr_get_exp(pair->size) + mpfr_get_exp(pair->scale) + TRUNCATION - 3;
    bool moved = false;
    for (int k = 0; k < 3; k++) {
        real cut = real_truncate(&search->set.arena, point->at[k], exponent);
        moved = moved || !mpfr_equal_p(cut, point->at[k]);
        point->at[k] = cut;
    }
    return moved;
}

/* Moving points by some distance changes no push by more than that. */
static real lower_bound(curved_search *search, real_plane plane)
{
    real_arena *scratch = &search->set.scratch;
    real low = push_of(scratch, search->pair, plane, MPFR_RNDD);
    if (search->truncated) {
        real distance = times_power_of_two(scratch, search->pair->size, TRUNCATION);
        low = real_subtract(scratch, low, distance);
    }
    return real_copy(&search->set.arena, low);
}

static bool is_narrower(real_arena *scratch, const push_bounds *bounds, real length, long exponent)
{
    real width = real_subtract(scratch, bounds->high, bounds->low);
    return mpfr_cmpabs(width, times_power_of_two(scratch, length, exponent)) <= 0;
}

static bool is_finished(curved_search *search)
{
    real_arena *scratch = &search->set.scratch;
    const push_bounds *bounds = &search->bounds;
    real size = search->pair->size;
    const bool meet = real_sign(bounds->low) >= 0;
    const bool apart = real_sign(bounds->high) < 0;
    if ((meet && search->goal != WANT_ANSWER) || (apart && search->goal == WANT_HIT) ||
        (search->steps >= MOST_STEPS && real_sign(size) != 0)) {
        return true;
    }
    if (!apart && real_sign(bounds->low) <= 0) {
        return is_narrower(scratch, bounds, size, WIDTH_AROUND_ZERO);
    }
    if (search->goal == WANT_GAP) {
        return is_narrower(scratch, bounds, bounds->high, WIDTH_OVER_ROUGH_GAP) ||
               is_narrower(scratch, bounds, size, WIDTH_AROUND_ZERO);
    }
    return is_narrower(scratch, bounds, bounds->high, WIDTH_OVER_PUSH) ||
           is_narrower(scratch, bounds, size, WIDTH);
}

static bool next_point(oracle_minkowski *set, real_plane plane, real_vector *point)
{
    curved_search *search = (curved_search *)set;
    search->bounds.low = lower_bound(search, plane);
    *point = try_direction(search, plane.normal);
    if (is_finished(search)) {
        return false;
    }
    search->truncated |= shorten(search, point);
    return real_beyond(&set->scratch, plane, *point);
}

static real_vector unit_of(real_arena *arena, real_vector direction)
{
    real length = real_root(arena, real_dot(arena, direction, direction), CURVED_BITS, MPFR_RNDN);
    return real_vector_divide(arena, direction, length, CURVED_BITS);
}

/* Once B has been pushed clear, the nearest points of the two cores give the witness points. The
 * hulls of the points that the search has visited stand in for the cores, so each estimate is in its
 * own shape. The results live in pair->arena. */
static void estimate_witnesses(curved_search *search, real_vector points[2])
{
    curved_pair *pair = search->pair;
    real_arena *arena = &pair->arena;
    real_vector normal = unit_of(arena, search->bounds.normal);
    real depth = real_subtract(arena, search->bounds.high, pair->radii);
    real_vector move =
        real_vector_scale(arena, normal, real_sign(depth) > 0 ? depth : real_of(arena, 0));
    posed_shape a = oracle_shape_of_points(arena, search->on_a, search->steps, pair->a.posed.scale);
    posed_shape b = oracle_shape_of_points(arena, search->on_b, search->steps, pair->b.posed.scale);
    core_gap gap =
        core_gap_between(pair->dimension, a, oracle_moved_shape(arena, b, move, real_of(arena, 1)));
    real_vector on_a = core_gap_point(&gap, real_of(arena, 0), CURVED_BITS);
    real_vector on_b = real_vector_subtract(arena, on_a, move);
    if (gap.apart) {
        real_vector back =
            real_vector_scale(arena, gap.plane.normal, real_multiply(arena, gap.plane.height, gap.scale));
        on_b = real_vector_subtract(arena, on_b,
                                    real_vector_divide(arena, back, gap.square, CURVED_BITS));
        /* Across a gap that is well known, the radii must follow the line of these two points. */
        if (real_sign(depth) < 0 && is_narrower(arena, &search->bounds, depth, WIDTH_OVER_ROUGH_GAP)) {
            normal = unit_of(arena, gap.plane.normal);
        }
    }
    points[0] = real_vector_add(arena, on_a, real_vector_scale(arena, normal, pair->radius_a));
    points[1] = real_vector_subtract(arena, on_b, real_vector_scale(arena, normal, pair->radius_b));
    core_gap_free(&gap);
}

push_bounds curved_least_push(curved_pair *pair, real from, real to, curved_goal goal)
{
    curved_search search = {.set = {.dimension = pair->dimension, .point_beyond = next_point},
                            .pair = pair,
                            .from = from,
                            .to = to,
                            .goal = goal};
    oracle_minkowski *set = &search.set;
    real_simplex simplex = {.count = 1};
    simplex.corners[0] =
        try_direction(&search, real_vector_of(&set->scratch, (double[]){1, 0, 0}, 3));
    search.truncated = shorten(&search, &simplex.corners[0]);
    real_plane plane;
    if (!oracle_gjk_from(set, &plane, &simplex)) {
        oracle_epa(set, simplex, NULL, NULL);
    }
    push_bounds bounds = {.low = real_copy(&pair->arena, search.bounds.low),
                          .high = real_copy(&pair->arena, search.bounds.high),
                          .normal = real_vector_copy(&pair->arena, search.bounds.normal)};
    if (goal == WANT_ANSWER) {
        estimate_witnesses(&search, bounds.points);
    }
    free(search.on_a);
    free(search.on_b);
    real_arena_free(&set->scratch);
    real_arena_free(&set->arena);
    return bounds;
}

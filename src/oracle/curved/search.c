/* Runs the oracle's exact GJK and EPA on points that are inside the shapes. The least push of such
 * points is a lower bound, and the push along any direction is an upper bound. The search ends when
 * the two are near enough, or when its steps run out, as they do where many directions tie. */
#include "oracle/curved/search.h"

#include <stdlib.h>

#include "oracle/gap.h"

/* A step costs more where the points keep all their bits. */
enum { MOST_STEPS = 600, MOST_EXACT_STEPS = 40 };

/* These are powers of two. The first three are fractions of the pair's size. */
enum {
    WIDTH = -52,               /* of the bounds */
    WIDTH_AROUND_ZERO = -68,   /* of bounds that leave the state in doubt */
    TRUNCATION = -180,         /* the farthest that a point is moved to shorten its numbers */
    WIDTH_OVER_PUSH = -56,     /* bounds as near as this are near enough too */
    WIDTH_OVER_ROUGH_GAP = -10 /* and so are these, for WANT_GAP */
};

typedef struct curved_search {
    oracle_minkowski set; /* comes first, so that next_point can find the rest */
    curved_pair *pair;
    real from, to;
    curved_goal goal;
    bool may_truncate;
    size_t most_steps;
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
        curved_pair_support(scratch, pair, closing ? search->to : search->from, direction);
    real high = curved_push_of(scratch, pair, (real_plane){direction, support.height}, MPFR_RNDU);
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
    if (!search->may_truncate) {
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
    real low = curved_push_of(scratch, search->pair, plane, MPFR_RNDD);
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
        search->steps >= search->most_steps) {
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
        real_vector back = real_vector_scale(arena, gap.plane.normal,
                                             real_multiply(arena, gap.plane.height, gap.scale));
        on_b = real_vector_subtract(arena, on_b,
                                    real_vector_divide(arena, back, gap.square, CURVED_BITS));
        /* Across a gap that is well known, the radii must follow the line of these two points. */
        if (real_sign(depth) < 0 &&
            is_narrower(arena, &search->bounds, depth, WIDTH_OVER_ROUGH_GAP)) {
            normal = unit_of(arena, gap.plane.normal);
        }
    }
    points[0] = real_vector_add(arena, on_a, real_vector_scale(arena, normal, pair->radius_a));
    points[1] = real_vector_subtract(arena, on_b, real_vector_scale(arena, normal, pair->radius_b));
    core_gap_free(&gap);
}

/* The result lives in pair->arena. */
static push_bounds run_search(curved_search search)
{
    real_arena *arena = &search.pair->arena;
    oracle_minkowski *set = &search.set;
    *set = (oracle_minkowski){.dimension = search.pair->dimension, .point_beyond = next_point};
    real_simplex simplex = {.count = 1};
    simplex.corners[0] =
        try_direction(&search, real_vector_of(&set->scratch, (double[]){1, 0, 0}, 3));
    search.truncated = shorten(&search, &simplex.corners[0]);
    real_plane plane;
    if (!oracle_gjk_from(set, &plane, &simplex)) {
        oracle_epa(set, simplex, NULL, NULL);
    }
    push_bounds bounds = {.low = real_copy(arena, search.bounds.low),
                          .high = real_copy(arena, search.bounds.high),
                          .normal = real_vector_copy(arena, search.bounds.normal)};
    if (search.goal == WANT_ANSWER) {
        estimate_witnesses(&search, bounds.points);
    }
    free(search.on_a);
    free(search.on_b);
    real_arena_free(&set->scratch);
    real_arena_free(&set->arena);
    return bounds;
}

push_bounds curved_least_push(curved_pair *pair, real from, real to, curved_goal goal)
{
    /* Without a curved shape, the exact search ends by itself. */
    const bool is_curved = real_sign(pair->size) != 0;
    curved_search search = {.pair = pair,
                            .from = from,
                            .to = to,
                            .goal = goal,
                            .may_truncate = is_curved,
                            .most_steps = is_curved ? MOST_STEPS : SIZE_MAX};
    push_bounds bounds = run_search(search);
    /* Truncation may be all that hides a hit, as between two flat shapes in one plane. */
    real hidden = times_power_of_two(&pair->arena, pair->size, TRUNCATION + 2);
    if (real_sign(bounds.low) < 0 && real_sign(bounds.high) >= 0 &&
        mpfr_cmpabs(bounds.low, hidden) <= 0) {
        search.goal = WANT_HIT;
        search.may_truncate = false;
        search.most_steps = MOST_EXACT_STEPS;
        real low = run_search(search).low;
        bounds.low = mpfr_greater_p(low, bounds.low) ? low : bounds.low;
    }
    return bounds;
}

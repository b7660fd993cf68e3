/* Bounds on the time of a cast's first contact.
 *
 * The push along a fixed direction changes linearly with time, and the shapes are apart while it is
 * negative. So a direction gives a lower bound on the time, or shows a miss. Shapes inside the
 * pair's meet no sooner than those do, so their proved cast gives an upper bound. */
#include "library/curved/bounds.h"

#include "library/curved/contact.h"
#include "library/curved/search.h"

typedef struct {
    bounds_workspace *work;
    bool misses, hits; /* for certain */
    bool starts_apart; /* likewise */
    sx_interval time;
    approx_vector normal; /* the direction that gave time.low */
    sx_impact estimate;
} cast_bounds;

static void offer_axis(cast_bounds *best, const small_vector *axis)
{
    exact_pair *pair = &best->work->pair;
    limb_arena *arena = &pair->arena;
    const size_t used = arena->used;
    const exact_push push = push_along(pair, pair->shapes, axis);
    if (!best->misses && root_sum_sign(arena, &push.at_start) < 0) {
        const root_sum at_end = push_at_time(pair, &push, 1);
        best->starts_apart = true;
        best->misses = root_sum_sign(arena, &at_end) < 0;
        /* Unless it is a miss, the push rises through 0 by time 1. */
        const double closes =
            best->misses
                ? 0
                : fabs(root_sum_over(arena, &push.at_start, push.rate, (small_number){0}).high);
        if (closes >= best->time.low) {
            best->time.low = closes;
            best->normal = unit_direction(axis);
        }
    }
    arena->used = used;
}

/* Offers a rounded normal, and the exact directions that it may stand for. */
static void offer_normal(cast_bounds *best, approx_vector normal, bool may_miss)
{
    exact_pair *pair = &best->work->pair;
    const size_t used = pair->arena.used;
    small_vector axes[8] = {exact_direction(pair, normal)};
    size_t count = 1 + own_axes_near(pair, normal, NEARLY_PARALLEL, axes + 1);
    if (may_miss) {
        /* On a very long motion, only an axis exactly across it stays open all the way. */
        axes[count++] = part_across(pair, &axes[0], &pair->motion);
    }
    for (size_t i = 0; i < count && !best->misses; i++) {
        offer_axis(best, &axes[i]);
    }
    pair->arena.used = used;
}

/* A line that only grazes the pair gives a normal that hardly closes. A pair that is grown a little
 * gives a better one. */
static void bound_by_line(cast_bounds *best)
{
    sampled_pair *samples = &best->work->samples;
    approx_vector normal;
    start_line(samples);
    const line_result result = search_line(samples, 0, &normal);
    offer_normal(best, normal, result != LINE_ENTERS);
    if (result == LINE_GRAZES && !best->misses) {
        (void)search_line(samples, 8 * SEARCH_TOLERANCE, &normal);
        offer_normal(best, normal, false);
    }
}

/* The proved time is the nearest double to the inner shapes' exact one. The pair at that moment
 * shows which is the earlier: the exact one is later only if they are still apart, and closing. */
static void settle_last_bit(cast_bounds *best, const sx_shape inner[2], double time)
{
    exact_pair *pair = &best->work->pair;
    proved_contact contact;
    if (prove_contact_at(pair, inner, time, &contact)) {
        const bool is_closing = small_dot(&pair->arena, &contact.axis, &pair->motion).sign < 0;
        if (contact.answer.state != SX_SEPARATED || !is_closing) {
            best->time.high = time;
        }
        offer_axis(best, &contact.axis);
    }
}

static void bound_by_inner(cast_bounds *best, const sx_shape inner[2])
{
    exact_pair *pair = &best->work->pair;
    sx_impact *impact = &best->estimate;
    if (!goes_well(pair, SX_OK) ||
        !goes_well(pair, sx_cast_proved(&inner[0], &inner[1], pair->given_motion, impact)) ||
        !impact->hit) {
        return;
    }
    best->hits = true;
    best->time.high = nextafter(impact->time, 1);
    if (!pair->is_curved) {
        best->time.low = nextafter(impact->time, 0);
    } else if (best->time.low < impact->time) {
        offer_normal(best, approx_vector_of(impact->normal, 3), false);
    }
    if (nextafter(best->time.low, 1) >= impact->time) {
        settle_last_bit(best, inner, impact->time);
    }
}

/* Returns whether B certainly meets A during these times, which start at the lower bound. */
static bool bound_by_sweep(cast_bounds *best, sx_interval times)
{
    limb_arena *arena = &best->work->pair.arena;
    const size_t used = arena->used;
    small_vector axis;
    const sx_bounded_answer swept = bound_sweep(best->work, times, &axis);
    const bool hits = swept.has_hit && swept.hit;
    offer_axis(best, &axis);
    arena->used = used;
    if (swept.has_hit && !swept.hit && times.high == 1) {
        best->misses = true;
    }
    if (hits || !best->hits) {
        best->estimate.time = times.low;
        memcpy(best->estimate.point, swept.point_a, sizeof swept.point_a);
    }
    if (!best->starts_apart && times.high == 0) {
        best->normal = approx_vector_of(swept.answer.normal, 3);
    }
    if (hits) {
        best->hits = true;
        best->time.high = lane_min(best->time.high, times.high);
    }
    return hits;
}

static void bound_curved_cast(cast_bounds *best)
{
    bounds_workspace *work = best->work;
    const bool moves = !small_vector_is_zero(&work->pair.motion);
    if (moves) {
        bound_by_line(best);
    } else {
        best->time.high = 0;
    }
    if (moves && !best->misses) {
        inscribe_polytopes(&work->inner, &work->samples);
        bound_by_inner(best, work->inner.shapes);
    }
    if (!best->starts_apart) {
        (void)bound_by_sweep(best, (sx_interval){0, 0});
    }
    if (moves && !best->misses && !best->hits) {
        (void)bound_by_sweep(best, best->time);
    }
    /* The inner polytopes can be poor, as when the sides are subnormal. Ever longer sweeps from the
     * lower bound then look for an earlier hit. */
    for (int bits = 42; bits > 10 && best->hits; bits -= 10) {
        const double span = ldexp(1, -bits);
        if (best->time.high - best->time.low <= 16 * span ||
            bound_by_sweep(best, (sx_interval){best->time.low, best->time.low + span})) {
            break;
        }
    }
}

sx_bounded_impact bound_cast(bounds_workspace *work)
{
    exact_pair *pair = &work->pair;
    cast_bounds best = {work, .time = {0, 1}};
    if (pair->is_curved) {
        bound_curved_cast(&best);
        best.estimate.hit = true;
        best.estimate.time = lane_min(lane_max(best.estimate.time, best.time.low), best.time.high);
        write_vector(best.estimate.normal, best.normal);
    } else {
        bound_by_inner(&best, pair->shapes);
        best.misses = !best.hits;
    }
    if (goes_well(pair, SX_OK) && best.hits && (best.misses || best.time.low > best.time.high)) {
        (void)goes_well(pair, SX_ERROR_INTERNAL);
    }
    return best.misses ? (sx_bounded_impact){.has_hit = true}
                       : (sx_bounded_impact){best.hits, best.time, .impact = best.estimate};
}

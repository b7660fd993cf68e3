/* The oracle's calls for curved shapes. A cast's time is bounded from below by conservative
 * advancement (Mirtich, 1996), and from above by a sweep that is certain to meet A. */
#include "oracle/curved/search.h"
#include "oracle/nearest.h"
#include "oracle/oracle.h"

/* A step at least halves the time that is left, even where B only grazes A. */
enum { MOST_ADVANCES = 80 };

/* A time is known well enough once this many of its bits are. */
enum { TIME_BITS = 56 };

static sx_interval interval_of(real low, real high)
{
    return (sx_interval){real_to_double(low, MPFR_RNDD), real_to_double(high, MPFR_RNDU)};
}

static void write_unit(real_arena *arena, real_vector direction, double unit[3])
{
    real square = real_dot(arena, direction, direction);
    for (int k = 0; k < 3; k++) {
        unit[k] = real_nearest(direction.at[k], square, NULL).value;
    }
}

/* ---- Pairs ---- */

static sx_bounded_answer answer_of(real_arena *arena, push_bounds bounds)
{
    const int low = real_sign(bounds.low);
    const int high = real_sign(bounds.high);
    real middle =
        real_multiply(arena, real_add(arena, bounds.low, bounds.high), real_of(arena, 0.5));
    const double push = real_to_double(middle, MPFR_RNDN);
    sx_bounded_answer found = {.push = interval_of(bounds.low, bounds.high),
                               .has_hit = low >= 0 || high < 0,
                               .hit = real_sign(middle) >= 0,
                               .has_state = low == high,
                               .answer.state = SX_TOUCHING};
    sx_answer *answer = &found.answer;
    if (real_sign(middle) < 0) {
        *answer = (sx_answer){.state = SX_SEPARATED, .distance = 0 - push};
    } else if (real_sign(middle) > 0) {
        *answer = (sx_answer){.state = SX_OVERLAPPING, .depth = push};
    }
    write_unit(arena, bounds.normal, answer->normal);
    for (int k = 0; k < 3; k++) {
        answer->mtv[k] = answer->depth * answer->normal[k] + 0.0;
        found.point_a[k] = real_to_double(bounds.points[0].at[k], MPFR_RNDN);
        found.point_b[k] = real_to_double(bounds.points[1].at[k], MPFR_RNDN);
    }
    return found;
}

sx_status oracle_sweep_bounded(const sx_shape *a, const sx_shape *b, const double *motion,
                               sx_interval times, sx_bounded_answer *answer)
{
    times = motion ? times : (sx_interval){0, 0};
    if (!answer || !(times.low >= 0 && times.low <= times.high && times.high <= 1)) {
        return SX_ERROR_ARGUMENT;
    }
    curved_pair pair;
    real_arena *arena = &pair.arena;
    sx_status status = curved_pair_open(&pair, a, b, motion);
    if (status) {
        return real_end(arena, status);
    }
    const sx_bounded_answer found =
        answer_of(arena, curved_least_push(&pair, real_of(arena, times.low),
                                           real_of(arena, times.high), WANT_ANSWER));
    status = real_end(arena, SX_OK);
    if (!status) {
        *answer = found;
    }
    return status;
}

sx_status oracle_push_bounded(const sx_shape *a, const sx_shape *b, const double *direction,
                              sx_interval *push)
{
    if (!direction || !push) {
        return SX_ERROR_ARGUMENT;
    }
    curved_pair pair;
    real_arena *arena = &pair.arena;
    sx_status status = curved_pair_open(&pair, a, b, NULL);
    status = status ? status : oracle_check_direction(direction, pair.dimension);
    if (status) {
        return real_end(arena, status);
    }
    const push_bounds bounds =
        curved_push_along(&pair, real_vector_of(arena, direction, pair.dimension));
    const sx_interval found = interval_of(bounds.low, bounds.high);
    status = real_end(arena, SX_OK);
    if (!status) {
        *push = found;
    }
    return status;
}

/* ---- Casts ---- */

typedef struct advance {
    real time;          /* the shapes do not meet before it */
    real step;          /* the last one, or null if the shapes may meet at time 0 */
    real_vector normal; /* the separating axis that allowed the last step */
} advance;

/* Moves B on for as long as a separating axis stays one. Returns false if that is past time 1. */
static bool advance_to_contact(curved_pair *pair, advance *at)
{
    real_arena *arena = &pair->arena;
    *at = (advance){.time = real_of(arena, 0)};
    for (int i = 0; i < MOST_ADVANCES; i++) {
        const push_bounds bounds = curved_least_push(pair, at->time, at->time, WANT_GAP);
        if (real_sign(bounds.high) >= 0) {
            break;
        }
        /* The push and this rate are both negative, and so their quotient is the step. */
        real rate = real_dot(arena, bounds.normal, pair->motion);
        if (real_sign(rate) >= 0) {
            return false;
        }
        real square = real_dot(arena, bounds.normal, bounds.normal);
        real length = real_root(arena, square, CURVED_BITS, MPFR_RNDD);
        at->step = real_rounded_quotient(arena, real_multiply(arena, bounds.high, length), rate,
                                         CURVED_BITS, MPFR_RNDD);
        at->time = real_add(arena, at->time, at->step);
        at->normal = bounds.normal;
        if (mpfr_cmp_ui(at->time, 1) > 0) {
            return false;
        }
        if (mpfr_get_exp(at->step) < mpfr_get_exp(at->time) - TIME_BITS) {
            break;
        }
    }
    return true;
}

/* Returns a time by which the shapes have met, given that they do so between `early` and 1. Each
 * sweep starts at 0, since one that starts at a flat shape would only touch it. */
static real time_after_contact(curved_pair *pair, real early)
{
    real_arena *arena = &pair->arena;
    real late = early;
    long exponent = (real_sign(early) > 0 ? mpfr_get_exp(early) : 0) - TIME_BITS;
    for (long stride = 2; mpfr_cmp_ui(late, 1) < 0; exponent += stride++) {
        if (real_sign(curved_least_push(pair, real_of(arena, 0), late, WANT_HIT).low) >= 0) {
            return late;
        }
        late = real_add(arena, early, real_power_of_two(arena, exponent));
    }
    return real_of(arena, 1);
}

static sx_bounded_impact impact_of(curved_pair *pair)
{
    real_arena *arena = &pair->arena;
    real end = real_of(arena, 1);
    const push_bounds sweep = curved_least_push(pair, real_of(arena, 0), end, WANT_HIT);
    advance at;
    if (real_sign(sweep.high) < 0 || !advance_to_contact(pair, &at)) {
        return (sx_bounded_impact){.has_hit = true};
    }
    const bool certain = real_sign(sweep.low) >= 0;
    sx_bounded_impact found = {
        .has_hit = certain,
        .time = interval_of(at.time, certain ? time_after_contact(pair, at.time) : end),
        .impact = {.hit = true, .time = real_to_double(at.time, MPFR_RNDN)}};
    const push_bounds contact = curved_least_push(pair, at.time, at.time, WANT_ANSWER);
    write_unit(arena, at.step ? at.normal : contact.normal, found.impact.normal);
    for (int k = 0; k < 3; k++) {
        found.impact.point[k] = real_to_double(contact.points[0].at[k], MPFR_RNDN);
    }
    return found;
}

sx_status oracle_cast_bounded(const sx_shape *a, const sx_shape *b, const double *motion,
                              sx_bounded_impact *impact)
{
    if (!motion || !impact) {
        return SX_ERROR_ARGUMENT;
    }
    curved_pair pair;
    sx_status status = curved_pair_open(&pair, a, b, motion);
    const sx_bounded_impact found = status ? (sx_bounded_impact){0} : impact_of(&pair);
    status = real_end(&pair.arena, status);
    if (!status) {
        *impact = found;
    }
    return status;
}

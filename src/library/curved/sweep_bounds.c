/* Bounds on the least push of a pair, or of a sweep. Each step offers a bound that is certain by
 * itself, and the best are kept. */
#include "library/curved/bounds.h"

#include "library/curved/contact.h"
#include "library/curved/search.h"
#include "library/fast/answers.h"

/* An exact bound, rounded outwards. Its sign tells an exact 0 from a number that rounds to 0. */
typedef struct {
    double value;
    int sign;
} bound;

typedef struct {
    bounds_workspace *work;
    sx_interval times;
    bound low, high;
    small_vector direction; /* its push is `high` */
    bool high_is_exact;     /* that push is a double */
    approx_vector points[2];
} best_bounds;

static bool is_at_most(bound x, bound y)
{
    return x.value < y.value || (x.value == y.value && x.sign <= y.sign);
}

static void offer_low(best_bounds *best, sx_interval around)
{
    const bound low = {around.low, sign_between(around)};
    best->low = is_at_most(best->low, low) ? low : best->low;
}

/* A later direction wins a tie. Returns the doubles around its push. */
static sx_interval offer_direction(best_bounds *best, const small_vector *direction)
{
    exact_pair *pair = &best->work->pair;
    const sx_interval around = rounded_push(pair, pair->shapes, direction, best->times);
    const bound high = {around.high, sign_between(around)};
    if (is_at_most(high, best->high)) {
        best->high = high;
        best->high_is_exact = around.low == around.high;
        best->direction = *direction;
    }
    return around;
}

static bool decides_state(const best_bounds *best)
{
    return best->low.sign == best->high.sign;
}

/* ---- From the samples ---- */

/* The witness points of the samples, split between the shapes, and taken back to the world. */
static void estimate_points(best_bounds *best, const proved_contact *contact, approx_vector normal)
{
    exact_pair *pair = &best->work->pair;
    const sampled_pair *samples = &best->work->samples;
    for (int i = 0; i < 2; i++) {
        approx_vector sum = {0, 0, 0};
        for (size_t t = 0; t < contact->term_count; t++) {
            const rounded_term *term = &contact->terms[t];
            approx_vector point =
                shape_support_point(samples, i, samples->directions[term->numbers[0]]);
            if (i == 1) {
                point =
                    approx_add(point, approx_add(samples->start, samples->path[term->numbers[1]]));
            }
            sum = approx_add(sum, approx_scale(point, term->weight));
        }
        const double from_centre[3] = {sum.x, sum.y, sum.z};
        double core[3];
        for (int k = 0; k < 3; k++) {
            core[k] = small_ratio(samples->centres[0].at[k], pair->denominator) +
                      ldexp(from_centre[k], samples->exponent);
        }
        const double radius = i == 0 ? pair->shapes[0].radius : -pair->shapes[1].radius;
        best->points[i] = approx_add(approx_vector_of(core, 3), approx_scale(normal, radius));
    }
}

/* Runs the proved call on the samples. Where facets tie, it may choose another than the search did.
 * The witness points go with its choice, so a few more samples are spent to make that a good one.
 * If they do, `normal` becomes the proved call's. */
static bool prove_samples(sampled_pair *samples, bool has_converged, approx_vector *normal,
                          proved_contact *contact)
{
    enum { MOST_TRIES = 4 };
    for (int tries = 1;; tries++) {
        sx_shape shapes[2];
        double ends[6];
        samples_as_shapes(samples, shapes, ends);
        if (!prove_contact(samples->pair, shapes, contact)) {
            return false;
        }
        const approx_vector proved = approx_vector_of(contact->answer.normal, 3);
        if (has_converged && sample_gain(samples, proved) <= 2 * SEARCH_TOLERANCE * samples->size) {
            *normal = proved;
            return true;
        }
        if (!has_converged || tries == MOST_TRIES || samples->count == MOST_SAMPLES) {
            return true;
        }
        (void)add_sample(samples, proved);
    }
}

/* Returns whether the search converged. */
static bool bound_by_samples(best_bounds *best)
{
    exact_pair *pair = &best->work->pair;
    sampled_pair *samples = &best->work->samples;
    limb_arena *arena = &pair->arena;
    const small_number times[2] = {small_of(arena, best->times.low),
                                   small_of(arena, best->times.high)};
    samples_start(samples, times, false);
    approx_vector normal = {0, 0, 0};
    const bool has_converged = search_least_push(&best->work->room, samples, &normal);
    proved_contact contact;
    if (!prove_samples(samples, has_converged, &normal, &contact)) {
        (void)goes_well(pair, SX_ERROR_INTERNAL);
        return true;
    }
    const small_number of_cores = small_subtract(
        arena,
        small_scaled(arena, contact.answer.depth - contact.answer.distance, samples->exponent),
        small_scaled(arena, SAMPLE_ERROR * samples->size, samples->exponent));
    const root_sum low = {.plain = small_add(arena, of_cores, pair->radii)};
    offer_low(best, root_sum_over(arena, &low, small_one(), (small_number){0}));

    small_vector directions[7] = {exact_direction(pair, normal)};
    const size_t count =
        1 + own_axes_near(pair, normal, has_converged ? NEARLY_PARALLEL : 0, directions + 1);
    for (size_t i = 0; i < count; i++) {
        (void)offer_direction(best, &directions[i]);
    }
    /* The directions that tie round a cylinder are all exactly across its axis. */
    for (int i = 0; i < 2 && !has_converged; i++) {
        const small_vector axis = small_column(&pair->maps[i].matrix, 2);
        const small_vector across = part_across(pair, &directions[0], &axis);
        if (pair->shapes[i].form == SX_CYLINDER && !small_vector_is_zero(&across)) {
            (void)offer_direction(best, &across);
        }
    }
    estimate_points(best, &contact, normal);
    return has_converged;
}

/* ---- From shapes inside the pair's ---- */

/* The least push of inner shapes, at any one of the times, is a lower bound. It is their push along
 * the checked axis, which unlike the rounded answer shows on which side the exact value lies. */
static bool bound_by_inner(best_bounds *best, const sx_shape inner[2], double time,
                           proved_contact *contact)
{
    exact_pair *pair = &best->work->pair;
    if (!prove_contact_at(pair, inner, time, contact)) {
        return false;
    }
    const sx_interval least = rounded_push(pair, inner, &contact->axis, (sx_interval){time, time});
    const double proved = contact->answer.depth - contact->answer.distance;
    if (goes_well(pair, SX_OK) && proved != least.low && proved != least.high) {
        (void)goes_well(pair, SX_ERROR_INTERNAL);
    }
    offer_low(best, least);
    if (offer_direction(best, &contact->axis).high == least.high) {
        best->points[0] = contact->points[0];
        best->points[1] = contact->points[1];
    }
    return true;
}

/* Tries the ends of the sweep, until the bounds meet. */
static void bound_at_both_ends(best_bounds *best, bool moves)
{
    proved_contact contact;
    (void)bound_by_inner(best, best->work->inner.shapes, best->times.low, &contact);
    if (moves && !is_at_most(best->high, best->low)) {
        (void)bound_by_inner(best, best->work->inner.shapes, best->times.high, &contact);
    }
}

/* Witness points for a normal that is not the inner shapes' own. Those overlap by at least the lower
 * bound, so they still share a point once B has moved nearly so far along the normal. */
static void estimate_shared_point(best_bounds *best, const sx_shape inner[2])
{
    exact_pair *pair = &best->work->pair;
    const approx_vector move =
        approx_scale(unit_direction(&best->direction), best->low.value * (1 - 0x1p-40));
    const approx_vector whole_motion = approx_vector_of(pair->given_motion, 3);
    const approx_vector start = approx_add(move, approx_scale(whole_motion, best->times.low));
    sx_shape moved = inner[1];
    double motion[3];
    write_vector(moved.pose.offset,
                 approx_add(approx_vector_of(moved.pose.offset, pair->dimension), start));
    write_vector(motion, approx_scale(whole_motion, best->times.high - best->times.low));
    sx_impact shared = {0};
    const sx_status status = sx_cast(&inner[0], &moved, motion, &shared);
    if (!is_past_limit(status) && goes_well(pair, status) && shared.hit) {
        best->points[0] = approx_vector_of(shared.point, 3);
        best->points[1] = approx_subtract(best->points[0], move);
    }
}

/* Capsules may fit a tie better than the samples do. */
static void bound_tie(best_bounds *best, bool moves)
{
    inner_pair *inner = &best->work->inner;
    const double by_samples = best->low.value;
    if (inscribe_capsules(inner, &best->work->pair)) {
        bound_at_both_ends(best, moves);
    }
    if (best->low.value == by_samples) {
        inscribe_polytopes(inner, &best->work->samples);
    }
    if (best->low.value > 0) {
        estimate_shared_point(best, inner->shapes);
    }
}

/* ---- The answer ---- */

/* The estimate is the upper bound, so that it is the push along the normal. */
static sx_bounded_answer answer_of(const best_bounds *best)
{
    static const sx_state states[] = {SX_SEPARATED, SX_TOUCHING, SX_OVERLAPPING};
    double normal[3];
    write_vector(normal, unit_direction(&best->direction));
    sx_bounded_answer answer = {
        .push = {best->low.value, best->high.value},
        .has_hit = best->low.sign >= 0 || best->high.sign < 0,
        .hit = best->high.sign >= 0,
        .has_state = decides_state(best),
        .answer = whole_answer(states[best->high.sign + 1], fabs(best->high.value), normal)};
    write_vector(answer.point_a, best->points[0]);
    write_vector(answer.point_b, best->points[1]);
    return answer;
}

sx_bounded_answer bound_sweep(bounds_workspace *work, sx_interval times, small_vector *direction)
{
    exact_pair *pair = &work->pair;
    best_bounds best = {work, times, .low = {-INFINITY, -1}, .high = {INFINITY, 1}};
    const bool moves = times.low != times.high && !small_vector_is_zero(&pair->motion);
    proved_contact exact;
    const bool is_exact =
        !pair->is_curved && !moves && bound_by_inner(&best, pair->shapes, times.low, &exact);
    if (!is_exact) {
        const bool has_converged = bound_by_samples(&best);
        if (!has_converged) {
            bound_tie(&best, moves);
        }
        if (!decides_state(&best) || (has_converged && best.high_is_exact)) {
            inscribe_polytopes(&work->inner, &work->samples);
            bound_at_both_ends(&best, moves);
        }
    }
    if (goes_well(pair, SX_OK) && !is_at_most(best.low, best.high)) {
        (void)goes_well(pair, SX_ERROR_INTERNAL);
    }
    sx_bounded_answer answer = answer_of(&best);
    answer.answer = is_exact ? exact.answer : answer.answer;
    *direction = best.direction;
    return answer;
}

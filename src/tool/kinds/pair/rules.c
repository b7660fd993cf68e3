/* The rules by which a pair's hit, lengths and normal are judged. The table in fields.c joins each
 * rule to its field. spec/subjects.md states the same rules for users.
 *
 * The "push" along a direction is how far B must move that way to clear A. The least push over all
 * directions is the depth, or minus the distance. The "allowance" is the error that a length may
 * have. Each length is an interval, which has no width unless a shape is curved (judge/bounds.h). */
#include "oracle/oracle.h"
#include "tool/kinds/pair/judgement.h"
#include "tool/kinds/pair/normal_angle.h"

#include <math.h>

/* ---- Hit and state must be exact, unless the shapes are within the allowance of touching ---- */

/* Returns false, after giving the finding for a claim that flat shapes are apart. */
static bool deny_flat_miss(judgement *self, const char *claim)
{
    const flat_overlap *flat = &pair_of(self)->flat;
    self->result.error = flat->depth;
    return WRONG(&self->result, "%s, but the shapes overlap by %.9g %s", claim, flat->depth,
                 flat->span == 1 ? "along their line" : "within their plane");
}

static sx_interval distance_of(const judgement *self)
{
    return bounds_at_least(bounds_negated(pair_of(self)->least_push), 0);
}

bool check_no_missed_hit(judgement *self)
{
    const pair_judgement *pair = pair_of(self);
    if (pair->flat.span > 0 && !claim_of(self)->hit) {
        return deny_flat_miss(self, "no hit");
    }
    self->result.error = bounds_size(pair->least_push).low;
    if (!pair->decided || claim_of(self)->hit || may_have_state(pair, SX_SEPARATED)) {
        return true;
    }
    return may_have_state(pair, SX_OVERLAPPING)
               ? WRONG(&self->result, "no hit, but the shapes overlap by %s",
                       in_figures(self, depth_of(self)).text)
               : WRONG(&self->result, "no hit, but the shapes touch");
}

bool check_no_false_hit(judgement *self)
{
    const pair_judgement *pair = pair_of(self);
    self->result.error = bounds_size(pair->least_push).low;
    return !pair->decided || !claim_of(self)->hit || may_meet(pair) ||
           WRONG(&self->result, "a hit, but the shapes are %s apart",
                 in_figures(self, distance_of(self)).text);
}

bool check_state(judgement *self)
{
    const pair_judgement *pair = pair_of(self);
    const sx_state got = claim_of(self)->answer.state;
    if (pair->flat.span > 0 && got == SX_SEPARATED) {
        return deny_flat_miss(self, state_name(got));
    }
    self->result.error = bounds_size(pair->least_push).low;
    const bool is_open = may_have_state(pair, SX_TOUCHING) && width_of(pair->least_push) > 0;
    self->result.in_doubt |= pair->decided && is_open;
    return !pair->decided || may_have_state(pair, got) ||
           WRONG(&self->result, "%s, but the shapes are %s%s", state_name(got),
                 is_open ? "not " : "", state_name(is_open ? got : pair->exact->state));
}

/* ---- Lengths must be within the allowance of the exact ones ---- */

static bool check_length(judgement *self, const char *name, double got, const char *exact_name,
                         sx_interval exact, double slop, double slack)
{
    const sx_interval error = bounds_minus(exactly(got), exact);
    double allowance = self->result.allowance + slop;
    self->result.error = bounds_size(error).low;
    return may_be_within(&self->result, error, -allowance, allowance + slack) ||
           WRONG_BY(way_of_excess(error.low), &self->result,
                    "%s is %.9g, but the %s %s is %s: off by %.3g", name, got, exact_or_true(self),
                    exact_name, in_figures(self, exact).text, self->result.error);
}

static bool check_as_depth(judgement *self, const char *name, double got)
{
    return check_length(self, name, got, "depth", depth_of(self), self->terms->slop,
                        pair_of(self)->slack);
}

bool check_depth(judgement *self)
{
    return check_as_depth(self, "depth", claim_of(self)->answer.depth);
}

bool check_distance(judgement *self)
{
    return check_length(self, "distance", claim_of(self)->answer.distance, "distance",
                        distance_of(self), 0, 0);
}

bool check_mtv_length(judgement *self)
{
    return check_as_depth(
        self, "the length of mtv",
        length_of(vec3_of(claim_of(self)->answer.mtv, pair_of(self)->a->dimension).at));
}

/* ---- Normals ---- */

/* Judges a direction whose own push is too great, by its angle from the nearest right normal. */
static bool check_angle(judgement *self, const char *name, vec3 direction, sx_interval push,
                        double most_excess)
{
    const pair_judgement *pair = pair_of(self);
    const vec3 exact = vec3_of(pair->exact->normal, pair->a->dimension);
    const double most_angle = self->terms->angle;
    if (pair->estimate) {
        /* The quick judge tries only the exact normal, and leaves the search to the exact judge. */
        return most_angle > 0 && angle_between(direction, exact) <= most_angle &&
               estimate_most_push(pair->estimate, exact.at) - pair->least_push.low <= most_excess;
    }
    const normal_question asked = {
        pair->a, pair->b,  pair->size.magnitude, pair->least_push.high + most_excess,
        exact,   direction};
    normal_angle angle = {0};
    if (!succeeded(&self->result, angle_to_right_normal(&asked, &angle))) {
        return false;
    }
    self->result.in_doubt |=
        pair->is_bounded && (angle.is_lower_bound || width_of(pair->least_push) > most_excess);
    return (most_angle > 0 && angle.radians <= most_angle) ||
           WRONG(&self->result,
                 "the push along %s is %s, but the least push is %s: off by %.3g, at an angle "
                 "of %s%.3g rad from a right normal",
                 name, in_figures(self, push).text, in_figures(self, pair->least_push).text,
                 self->result.error, angle.is_lower_bound ? "at least " : "", angle.radians);
}

static sx_status measure_push(const pair_judgement *pair, vec3 direction, sx_interval *push)
{
    if (pair->is_bounded) {
        return measure_push_bounds(pair->a, pair->b, direction, pair->base.terms->confirms_bounds,
                                   push);
    }
    double length = pair->estimate ? estimate_most_push(pair->estimate, direction.at) : 0;
    const sx_status status =
        pair->estimate ? SX_OK : oracle_push(pair->a, pair->b, direction.at, &length);
    *push = exactly(length);
    return status;
}

/* The rule for normals. A subject's normal is never compared with sepax's own, because several
 * directions may tie. It is right if the push along it is nearly the least push. The excess may be
 * the allowance, the slack and the slop, plus the most that the push could change if the direction
 * were turned by a small angle: that angle times the larger diameter. The angle is the tolerance,
 * plus `blur`, which is how far rounding alone may have turned the direction.
 *
 * --angle cannot be added in that way. It would let a ball's normal turn by the square root of the
 * angle, and a long thin shape's by any amount about its axis. */
bool check_normal_by_push(judgement *self, const char *name, vec3 direction, double blur)
{
    const pair_judgement *pair = pair_of(self);
    sx_interval push;
    if (!succeeded(&self->result, measure_push(pair, direction, &push))) {
        return false;
    }
    double for_turning = (rules_tolerance(self->terms) + blur) * pair->size.larger;
    double most_excess = self->result.allowance + for_turning + pair->slack + self->terms->slop;
    const sx_interval excess = bounds_minus(push, pair->least_push);
    self->result.error = excess.low;
    return may_be_at_most(&self->result, excess, most_excess) ||
           check_angle(self, name, direction, push, most_excess);
}

bool check_normal(judgement *self)
{
    const vec3 normal = vec3_of(claim_of(self)->answer.normal, pair_of(self)->a->dimension);
    double length = length_of(normal.at);
    if (fabs(length - 1) > UNIT_LENGTH_TOLERANCE) {
        self->result.error = 0;
        return WRONG(&self->result, "normal has length %.9g, not 1", length);
    }
    /* A manifold's own rules judge the direction of its normal. */
    return claim_of(self)->manifold.count > 0 || check_normal_by_push(self, "normal", normal, 0);
}

/* An mtv is often a difference of coordinates, so a short one has a coarse direction, or none. */
bool check_mtv_direction(judgement *self)
{
    const vec3 mtv = vec3_of(claim_of(self)->answer.mtv, pair_of(self)->a->dimension);
    double length = length_of(mtv.at);
    double rounding = rules_rounding(self->terms, pair_of(self)->size.magnitude);
    return length <= rounding || check_normal_by_push(self, "mtv", mtv, rounding / length);
}

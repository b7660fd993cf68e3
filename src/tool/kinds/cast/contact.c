/* The rules for a cast's normal and point. Several of each may be right, so they are never compared
 * with sepax's own. They are measured against the shapes as they stand at the subject's time. */
#include "tool/kinds/cast/judgement.h"
#include "tool/kinds/pair/normal_angle.h"

#include <string.h>

/* ---- The normal ---- */

/* Returns the greatest push that a right normal may have. It is as for a pair, but a subject may
 * also take any direction along which the gap is within its band. */
static double most_push_for(const cast_judgement *self, double least_push)
{
    const rules *terms = self->base.terms;
    return fmax(least_push + terms->depth_slack * fmax(least_push, 0), -self->low) +
           self->base.result.allowance + rules_tolerance(terms) * self->size.larger + terms->slop;
}

static sx_interval most_push(const cast_judgement *self)
{
    const sx_interval gap = self->at_time.bounds;
    return (sx_interval){most_push_for(self, -gap.high), most_push_for(self, -gap.low)};
}

/* Judges a normal whose own push is too great, by its angle from the nearest right normal. */
static bool check_angle(cast_judgement *self, vec3 normal, sx_interval push)
{
    const cast_gauge *gauge = &self->gauge;
    const double most_angle = self->base.terms->angle;
    verdict *result = &self->base.result;
    /* The search is in doubles, and allows for more rounding than this move has. */
    sx_shape moved = *gauge->b;
    memcpy(moved.pose.offset, vec3_scale(gauge->motion, self->time).at, sizeof moved.pose.offset);
    const double magnitude = self->size.magnitude + largest_magnitude(moved.pose.offset, 3);
    const normal_question asked = {
        gauge->a, &moved, magnitude, most_push(self).high, self->at_time.normal, normal};
    const bool by_band = self->low != 0 && self->low < self->at_time.length;
    const sx_interval wanted = bounds_negated(by_band ? exactly(self->low) : self->at_time.bounds);
    normal_angle angle = {0};
    result->error = bounds_minus(push, wanted).low;
    if (!succeeded(result, angle_to_right_normal(&asked, &angle))) {
        return false;
    }
    result->in_doubt |=
        gauge->is_bounded && (angle.is_lower_bound || width_of(wanted) > result->allowance);
    return (most_angle > 0 && angle.radians <= most_angle) ||
           WRONG(result,
                 "at that time the push along normal is %s, but %s %s: off by "
                 "%.3g, at an angle of %s%.3g rad from a right normal",
                 describe_length(push, gauge->is_bounded).text,
                 by_band ? "the band allows" : "the least push is",
                 describe_length(wanted, gauge->is_bounded && !by_band).text, result->error,
                 angle.is_lower_bound ? "at least " : "", angle.radians);
}

/* Where a ray meets a triangle, the push is 0 along the normal of either face. Then only the side
 * that B came from tells a normal from its reverse. */
static bool check_side(cast_judgement *self, vec3 normal)
{
    const rules *terms = self->base.terms;
    cast_gauge *gauge = &self->gauge;
    const double advance = self->time * vec3_dot(gauge->motion, vec3_unit(normal));
    const double travel = self->time * length_of(gauge->motion.at);
    const double most_advance = self->base.result.allowance + (self->high - self->low) +
                                (rules_tolerance(terms) + terms->angle) * travel;
    self->base.result.error = advance;
    if (advance <= 0 || !is_greater(self, exactly(advance), exactly(most_advance))) {
        return true;
    }
    const sx_interval reverse = gauge_push(gauge, self->time, vec3_scale(normal, -1));
    const sx_interval limit = bounds_plus(most_push(self), terms->angle * self->size.larger);
    /* The normal is wrong only if its reverse is right for certain. */
    return is_greater(self, reverse, limit) || reverse.high > limit.low ||
           WRONG(&self->base.result,
                 "normal points along the motion, away from the side that B came from");
}

bool check_cast_normal(judgement *base)
{
    cast_judgement *self = (cast_judgement *)base;
    const cast_answer *claim = base->claim;
    const vec3 normal = vec3_of(claim->normal, self->gauge.a->dimension);
    const double length = length_of(normal.at);
    /* Many engines give a zero vector, for no normal, if the shapes start in contact. */
    if (length == 0 && self->time == 0) {
        return true;
    }
    if (fabs(length - 1) > UNIT_LENGTH_TOLERANCE) {
        base->result.error = 0;
        return WRONG(&base->result, "normal has length %.9g, not 1", length);
    }
    const sx_interval push = gauge_push(&self->gauge, self->time, normal);
    if (is_greater(self, push, most_push(self))) {
        /* The search for the angle is left to the exact gauge. */
        self->is_unsure |= self->gauge.is_quick;
        if (self->is_unsure || !check_angle(self, normal, push)) {
            return false;
        }
    }
    return check_side(self, normal);
}

/* ---- The point ---- */

/* Shapes that stop within a band do not quite touch. The point may then be on either or between them,
 * so it may be as far from each as they are from touching. */
bool check_cast_point(judgement *base)
{
    cast_judgement *self = (cast_judgement *)base;
    const cast_answer *claim = base->claim;
    const vec3 point = vec3_of(claim->point, self->gauge.a->dimension);
    const double band = fmax(fabs(self->low), fabs(self->high));
    const sx_interval apart = bounds_at_least(bounds_size(self->at_time.bounds), band);
    const sx_interval reach =
        bounds_plus(bounds_plus(apart, base->result.allowance), base->terms->slop);
    const sx_interval above_a = gauge_height_above_a(&self->gauge, point);
    const sx_interval above_b = gauge_height_above_b(&self->gauge, self->time, point);
    const sx_interval height = {fmax(above_a.low, above_b.low), fmax(above_a.high, above_b.high)};
    base->result.error = height.low;
    return !is_greater(self, height, reach) ||
           WRONG(&base->result, "at that time point is %.3g outside %c", height.low,
                 above_a.low >= above_b.low ? 'A' : 'B');
}

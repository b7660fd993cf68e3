/* The rules for witness points. Exact witnesses are a point p of A and a point q of B with
 * p - q = s n, where s is the least push and n is a right normal. Many pairs may qualify, so a
 * subject's points are tested for that property, and never compared with sepax's own. */
#include "tool/kinds/pair/contacts/probe.h"
#include "tool/kinds/pair/contacts/rules.h"

/* A push changes only with the square of the angle on a curved surface, so sepax's estimate of a
 * normal is far coarser than its bounds. Directions that are further from it than this, and still
 * have a push within the bounds, are ties. */
#define ESTIMATED_NORMAL_RADIANS 1e-4

typedef struct witness {
    const char *name;
    char owner, other; /* the shapes' letters */
    const sx_shape *shape, *other_shape;
    vec3 point;
    double outwards; /* 1 if the normal points out of its shape, and otherwise -1 */
} witness;

static witness witness_on_a(const judgement *self)
{
    const pair_judgement *pair = pair_of(self);
    const vec3 point = vec3_of(claim_of(self)->point_a, pair->a->dimension);
    return (witness){"point_a", 'A', 'B', pair->a, pair->b, point, 1};
}

static witness witness_on_b(const judgement *self)
{
    const pair_judgement *pair = pair_of(self);
    const vec3 point = vec3_of(claim_of(self)->point_b, pair->a->dimension);
    return (witness){"point_b", 'B', 'A', pair->b, pair->a, point, -1};
}

/* The exact judge confirms every measurement, since a witness needs only a few. */
static sx_interval height_of(judgement *self, const sx_shape *shape, probe point)
{
    return height_above(shape, point, needs_confirming(self), &self->result);
}

static bool is_in_its_shape(judgement *self, const witness *given)
{
    const sx_interval height = height_of(self, given->shape, (probe){.base = given->point});
    self->result.error = height.low;
    return !is_own_error(&self->result) &&
           (may_be_at_most(&self->result, height, self->result.allowance) ||
            WRONG_BY(WAY_OFF_SHAPE, &self->result, "%s is %.3g outside %c", given->name, height.low,
                     given->owner));
}

static bool are_apart(const judgement *self)
{
    return pair_of(self)->exact->distance > 0;
}

/* ---- Two witnesses ---- */

/* `sign` is 1 to read the points as those of an overlap, and -1 as those of a gap. Each point may
 * be off by the allowance, so the direction of a short difference is coarse, or meaningless. */
static bool is_right_difference(judgement *self, vec3 difference, double sign)
{
    const double length = length_of(difference.at);
    const double allowance = self->result.allowance;
    const sx_interval wanted = bounds_size(pair_of(self)->least_push);
    if (!is_right_push(self, sign * length)) {
        return WRONG_BY(way_of_excess(length - wanted.low), &self->result,
                        "point_a and point_b are %.9g apart, but the %s %s is %s: off by %.3g",
                        length, exact_or_true(self), are_apart(self) ? "distance" : "depth",
                        in_figures(self, wanted).text, self->result.error);
    }
    return length <= allowance ||
           check_normal_by_push(self, sign > 0 ? "point_a - point_b" : "point_b - point_a",
                                vec3_scale(difference, sign), allowance / length);
}

/* Shapes that nearly touch may be taken either to overlap or to be apart. */
static bool check_difference(judgement *self)
{
    const vec3 difference = vec3_subtract(witness_on_a(self).point, witness_on_b(self).point);
    const double sign = are_apart(self) ? -1 : 1;
    const verdict before = self->result;
    if (is_right_push(self, -sign * length_of(difference.at)) &&
        is_right_difference(self, difference, -sign)) {
        return true;
    }
    if (is_own_error(&self->result)) {
        return false;
    }
    self->result = before;
    return is_right_difference(self, difference, sign);
}

/* ---- One witness alone ---- */

/* Returns how far from the other shape the witness's partner would be, given this normal. */
static sx_interval height_of_partner(judgement *self, const witness *given, vec3 normal)
{
    const sx_interval push = pair_of(self)->least_push;
    const vec3 step = vec3_scale(normal, -given->outwards * push.high);
    const sx_interval height = height_of(self, given->other_shape, (probe){given->point, step});
    return (sx_interval){height.low - width_of(push), height.high + width_of(push)};
}

/* Returns by how much the other shape's surface is further from the witness than |s|. */
static sx_interval distance_beyond_reach(judgement *self, const witness *given)
{
    const sx_interval height = height_of(self, given->other_shape, (probe){.base = given->point});
    return bounds_minus(bounds_size(height), bounds_size(pair_of(self)->least_push));
}

/* A lone witness is right if some partner would complete it. Where the subject names a normal, the
 * partner must lie along that or along sepax's. Otherwise it may lie along any that ties, so all
 * that is certain is that it is on the other shape's surface, and no further away than |s|. */
static sx_interval distance_from_any_partner(judgement *self, const witness *given)
{
    const pair_judgement *pair = pair_of(self);
    if (!claim_of(self)->has_normal) {
        return distance_beyond_reach(self, given);
    }
    const vec3 exact = vec3_of(pair->exact->normal, pair->a->dimension);
    const sx_interval one = height_of_partner(self, given, claimed_unit_normal(self));
    const sx_interval other = height_of_partner(self, given, exact);
    sx_interval nearer = {fmin(one.low, other.low), fmin(one.high, other.high)};
    if (width_of(pair->least_push) > 0) {
        const double blur = ESTIMATED_NORMAL_RADIANS * bounds_size(pair->least_push).high;
        nearer.low = fmin(nearer.low, other.low - blur);
        nearer = bounds_at_least(nearer, distance_beyond_reach(self, given).low);
    }
    return nearer;
}

static bool check_alone(judgement *self, const witness *given)
{
    const pair_judgement *pair = pair_of(self);
    verdict *result = &self->result;
    /* The point and its partner may each be off by the allowance. */
    const double allowed = 2 * result->allowance + self->terms->slop + pair->slack +
                           allowed_angle(self) * bounds_size(pair->least_push).high;
    const sx_interval depth =
        bounds_negated(height_of(self, given->shape, (probe){.base = given->point}));
    const sx_interval shortfall = distance_from_any_partner(self, given);
    result->error = fmax(depth.low, shortfall.low);
    if (is_own_error(result)) {
        return false;
    }
    if (!may_be_at_most(result, depth, allowed)) {
        return WRONG_BY(WAY_OFF_SHAPE, result, "%s is %.3g inside %c, and not on its surface",
                        given->name, depth.low, given->owner);
    }
    return may_be_at_most(result, shortfall, allowed) ||
           WRONG(result, "%s is not where the shapes %s: a point to match it would be %.3g off %c",
                 given->name, are_apart(self) ? "are closest" : "meet", shortfall.low,
                 given->other);
}

bool check_point_a(judgement *self)
{
    const witness given = witness_on_a(self);
    return is_in_its_shape(self, &given) &&
           (claim_of(self)->has_point_b || check_alone(self, &given));
}

bool check_point_b(judgement *self)
{
    const witness given = witness_on_b(self);
    return is_in_its_shape(self, &given) &&
           (claim_of(self)->has_point_a ? check_difference(self) : check_alone(self, &given));
}

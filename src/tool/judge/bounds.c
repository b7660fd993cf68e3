/* Asks the library and the oracle for bounds, and puts bounds into words. */
#include "tool/judge/bounds.h"

#include "oracle/oracle.h"
#include "tool/cases/curved.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

length_words describe_length(sx_interval length, bool is_bounded)
{
    char low[20];
    char high[20];
    snprintf(low, sizeof low, "%.9g", length.low);
    snprintf(high, sizeof high, "%.9g", length.high);
    length_words words;
    if (strcmp(low, high) == 0) {
        snprintf(words.text, sizeof words.text, "%s%s", is_bounded ? "about " : "", low);
    } else {
        snprintf(words.text, sizeof words.text, "%s to %s", low, high);
    }
    return words;
}

/* Joins two sets of bounds on one length, which must meet. */
static sx_status widen_to_hold(sx_interval *bounds, sx_interval other)
{
    if (bounds->high < other.low || other.high < bounds->low) {
        return SX_ERROR_INTERNAL;
    }
    *bounds = (sx_interval){fmin(bounds->low, other.low), fmax(bounds->high, other.high)};
    return SX_OK;
}

/* Replaces a cylinder by the longest of the widest capsules inside it, and an ellipsoid by the widest
 * ball. Returns false for a cone, and where a matrix would deform the round part. */
static bool take_round_inside(sx_shape *shape)
{
    if (!is_curved(shape)) {
        return true;
    }
    if (shape->form == SX_CONE || shape->pose.linear == SX_MATRIX) {
        return false;
    }
    double *sides = shape->sides;
    const double width = fmin(fmin(sides[0], sides[1]), sides[shape->dimension - 1]);
    sides[2] = shape->form == SX_CYLINDER ? sides[2] - width : 0;
    sides[0] = sides[1] = 0;
    shape->form = SX_BOX;
    shape->radius += width / 2;
    return true;
}

/* Where many directions tie, the oracle's search gives up with a poor lower bound. Its exact answer
 * for round shapes inside the curved ones is another, which is often tight just there. */
static double least_push_inside(sx_shape a, sx_shape b)
{
    sx_answer inside;
    return take_round_inside(&a) && take_round_inside(&b) &&
                   oracle_collide(&a, &b, &inside) == SX_OK
               ? inside.depth - inside.distance
               : -INFINITY;
}

sx_status confirm_least_push(const sx_shape *a, const sx_shape *b, sx_interval *push)
{
    const double own_low = push->low;
    sx_bounded_answer second;
    sx_status status = oracle_sweep_bounded(a, b, NULL, exactly(0), &second);
    status = status != SX_OK ? status : widen_to_hold(push, second.push);
    /* A sign is left to the search, since the shapes inside are rounded. */
    if (status == SX_OK && 0 < push->low && push->low < own_low) {
        push->low = fmax(push->low, fmin(own_low, least_push_inside(*a, *b)));
    }
    return status;
}

sx_status measure_sweep_bounds(const sx_shape *a, const sx_shape *b, const double *motion,
                               sx_interval times, bool confirmed, sx_bounded_answer *answer)
{
    sx_status status =
        motion ? sx_sweep_bounded(a, b, motion, times, answer) : sx_collide_bounded(a, b, answer);
    if (status != SX_OK || !confirmed) {
        return status;
    }
    if (!motion) {
        return confirm_least_push(a, b, &answer->push);
    }
    sx_bounded_answer second;
    status = oracle_sweep_bounded(a, b, motion, times, &second);
    return status != SX_OK ? status : widen_to_hold(&answer->push, second.push);
}

sx_status measure_push_bounds(const sx_shape *a, const sx_shape *b, vec3 direction, bool confirmed,
                              sx_interval *push)
{
    sx_status status = sx_push_bounded(a, b, direction.at, push);
    if (status != SX_OK || !confirmed) {
        return status;
    }
    sx_interval second;
    status = oracle_push_bounded(a, b, direction.at, &second);
    return status != SX_OK ? status : widen_to_hold(push, second);
}

sx_status collide_or_bound(const sx_shape *a, const sx_shape *b, sx_bounded_answer *answer)
{
    if (is_curved(a) || is_curved(b)) {
        return sx_collide_bounded(a, b, answer);
    }
    sx_answer exact;
    const sx_status status = sx_collide(a, b, &exact);
    if (status == SX_OK) {
        *answer = (sx_bounded_answer){exactly(exact.depth - exact.distance), .has_hit = true,
                                      .hit = exact.state != SX_SEPARATED, .has_state = true,
                                      .answer = exact};
    }
    return status;
}

sx_status may_hit(const sx_shape *a, const sx_shape *b, bool *hit)
{
    if (!is_curved(a) && !is_curved(b)) {
        return sx_hit(a, b, hit);
    }
    sx_bounded_answer answer;
    const sx_status status = sx_collide_bounded(a, b, &answer);
    if (status == SX_OK) {
        *hit = answer.hit || !answer.has_hit;
    }
    return status;
}

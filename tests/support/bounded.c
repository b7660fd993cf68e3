#include "tests/support/bounded.h"

#include "oracle/oracle.h"
#include "tests/support/disagreement.h"

#include <math.h>

static bool holds(sx_interval bounds, double value)
{
    return bounds.low <= value && value <= bounds.high;
}

static bool share_a_value(sx_interval one, sx_interval other)
{
    const double value = fmax(one.low, other.low);
    return holds(one, value) && holds(other, value);
}

static int sign_of_state(sx_state state)
{
    return (int)state - SX_TOUCHING;
}

/* Whether all that one side decides is possible within the other's bounds. */
static bool is_possible(const sx_bounded_answer *claim, const sx_bounded_answer *other)
{
    const sx_interval push = other->push;
    const int sign = sign_of_state(claim->answer.state);
    const bool hit_may_be = other->has_hit ? other->hit == claim->hit
                            : claim->hit   ? push.high >= 0
                                           : push.low < 0;
    const bool state_may_be = other->has_state ? other->answer.state == claim->answer.state
                              : sign == 0      ? holds(push, 0)
                              : sign > 0       ? push.high > 0
                                               : push.low < 0;
    return (!claim->has_hit || hit_may_be) && (!claim->has_state || state_may_be);
}

static bool is_unit(const double normal[3])
{
    return fabs(hypot(hypot(normal[0], normal[1]), normal[2]) - 1) <= 2e-15;
}

static bool is_estimate_sound(const sx_bounded_answer *found)
{
    const sx_answer *answer = &found->answer;
    return holds(found->push, answer->depth - answer->distance) && is_unit(answer->normal);
}

static const char *push_disagreement(const sx_shape *a, const sx_shape *b, const double *direction)
{
    sx_interval library;
    sx_interval oracle;
    const bool agree = sx_push_bounded(a, b, direction, &library) == SX_OK &&
                       oracle_push_bounded(a, b, direction, &oracle) == SX_OK &&
                       share_a_value(library, oracle);
    return agree ? NULL : "the push along the normal";
}

const char *sweep_bounds_disagreement(const sx_shape *a, const sx_shape *b, const double *motion,
                                      sx_interval times, both_bounds *seen)
{
    sx_bounded_answer library;
    sx_bounded_answer oracle;
    const sx_status status = motion ? sx_sweep_bounded(a, b, motion, times, &library)
                                    : sx_collide_bounded(a, b, &library);
    const char *differs =
        status_disagreement(status, oracle_sweep_bounded(a, b, motion, times, &oracle));
    if (differs || status != SX_OK) {
        return differs;
    }
    if (seen) {
        *seen = (both_bounds){library.push, oracle.push, library.has_hit, oracle.has_hit};
    }
    if (!share_a_value(library.push, oracle.push)) {
        return "the bounds";
    }
    if (!is_possible(&library, &oracle) || !is_possible(&oracle, &library)) {
        return "the hit or the state";
    }
    if (!is_estimate_sound(&library) || !is_estimate_sound(&oracle)) {
        return "an estimate";
    }
    return motion ? NULL : push_disagreement(a, b, library.answer.normal);
}

static bool is_impact_sound(const sx_bounded_impact *found)
{
    return found->impact.hit
               ? found->time.low >= 0 && found->time.high <= 1 &&
                     holds(found->time, found->impact.time) && is_unit(found->impact.normal)
               : found->has_hit;
}

const char *cast_bounds_disagreement(const sx_shape *a, const sx_shape *b, const double *motion,
                                     both_bounds *seen)
{
    sx_bounded_impact library;
    sx_bounded_impact oracle;
    const sx_status status = sx_cast_bounded(a, b, motion, &library);
    const char *differs = status_disagreement(status, oracle_cast_bounded(a, b, motion, &oracle));
    if (differs || status != SX_OK) {
        return differs;
    }
    const bool library_hits = library.has_hit && library.impact.hit;
    const bool oracle_hits = oracle.has_hit && oracle.impact.hit;
    if (seen) {
        const sx_interval none = {0, 0};
        *seen = (both_bounds){library_hits ? library.time : none, oracle_hits ? oracle.time : none,
                              library.has_hit, oracle.has_hit};
    }
    if (library.has_hit && oracle.has_hit && library_hits != oracle_hits) {
        return "the hit";
    }
    if ((library_hits || oracle_hits) && !share_a_value(library.time, oracle.time)) {
        return "the bounds on the time";
    }
    return is_impact_sound(&library) && is_impact_sound(&oracle) ? NULL : "an estimate";
}

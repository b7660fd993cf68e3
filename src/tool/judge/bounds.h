/* Lengths that are known only to lie within bounds, as those of curved shapes are.
 *
 * The rules for pairs and casts work on intervals, and an exact length is an interval of no width.
 * A rule fails only if it fails for every value within the bounds. If it fails for some of them, the
 * verdict is "in doubt", and the case is then undecided instead of passed.
 *
 * The arithmetic here rounds to nearest, as it does for exact lengths. The allowance covers that. */
#ifndef TOOL_JUDGE_BOUNDS_H
#define TOOL_JUDGE_BOUNDS_H

#include "tool/generate/vector.h"
#include "tool/judge/verdict.h"

static inline sx_interval exactly(double length)
{
    return (sx_interval){length, length};
}

static inline double width_of(sx_interval bounds)
{
    return bounds.high - bounds.low;
}

static inline sx_interval bounds_plus(sx_interval bounds, double length)
{
    return (sx_interval){bounds.low + length, bounds.high + length};
}

static inline sx_interval bounds_minus(sx_interval one, sx_interval other)
{
    return (sx_interval){one.low - other.high, one.high - other.low};
}

/* It never gives -0. */
static inline sx_interval bounds_negated(sx_interval bounds)
{
    return bounds_minus(exactly(0), bounds);
}

/* Bounds the greater of the length and `least`. */
static inline sx_interval bounds_at_least(sx_interval bounds, double least)
{
    return (sx_interval){greater_of(least, bounds.low), greater_of(least, bounds.high)};
}

static inline double nearest_to_zero(sx_interval bounds)
{
    return bounds.low > 0 ? bounds.low : bounds.high < 0 ? bounds.high : 0;
}

/* Bounds the absolute value. */
static inline sx_interval bounds_size(sx_interval bounds)
{
    return (sx_interval){fabs(nearest_to_zero(bounds)),
                         greater_of(fabs(bounds.low), fabs(bounds.high))};
}

/* Whether some value within the bounds is from `least` to `most`. Unless all are, it notes doubt. */
static inline bool may_be_within(verdict *result, sx_interval bounds, double least, double most)
{
    const bool some = least <= bounds.high && bounds.low <= most;
    result->in_doubt |= some && (bounds.low < least || most < bounds.high);
    return some;
}

static inline bool may_be_at_most(verdict *result, sx_interval bounds, double most)
{
    return may_be_within(result, bounds, -INFINITY, most);
}

/* ---- Words ---- */

typedef struct length_words {
    char text[48];
} length_words;

/* Words an exact length as "0.5", and one from bounds as "about 0.5" or "0.5 to 0.6". */
length_words describe_length(sx_interval length, bool is_bounded);

/* ---- Finding bounds ---- */

/* Widens the library's bounds on a pair's least push to hold the oracle's too. If the two do not meet,
 * the status is SX_ERROR_INTERNAL. */
SX_MUST_USE sx_status confirm_least_push(const sx_shape *a, const sx_shape *b, sx_interval *push);

/* These are sx_sweep_bounded and sx_push_bounded. With no motion, the first is sx_collide_bounded.
 * Bounds that are `confirmed` are widened to hold the oracle's too, so a finding that rests on them
 * is sound if either is right. */
SX_MUST_USE sx_status measure_sweep_bounds(const sx_shape *a, const sx_shape *b,
                                           const double *motion, sx_interval times, bool confirmed,
                                           sx_bounded_answer *answer);
SX_MUST_USE sx_status measure_push_bounds(const sx_shape *a, const sx_shape *b, vec3 direction,
                                          bool confirmed, sx_interval *push);

/* Answers any pair in the quickest way. With no curved shape the answer is sx_collide's, and the
 * bounds are its correctly rounded push. */
SX_MUST_USE sx_status collide_or_bound(const sx_shape *a, const sx_shape *b,
                                       sx_bounded_answer *answer);

/* As sx_hit, for any pair. Where bounds do not decide it, the shapes count as touching. */
SX_MUST_USE sx_status may_hit(const sx_shape *a, const sx_shape *b, bool *hit);

#endif

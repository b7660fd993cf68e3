/* Measures where a subject's point lies with regard to a shape. The point is taken as a
 * shape of one point, so that the library's and the oracle's calls for pairs apply to it. The
 * results have no width unless the shape is curved. */
#ifndef TOOL_KINDS_PAIR_CONTACTS_PROBE_H
#define TOOL_KINDS_PAIR_CONTACTS_PROBE_H

#include "tool/generate/vector.h"
#include "tool/judge/verdict.h"

/* The point base + step. The sum is never rounded. Both may be any finite vectors. */
typedef struct probe {
    vec3 base, step;
} probe;

/* If a measurement fails, these two make the verdict an error of sepax's own, and return 0.
 * For a curved shape, `confirmed` is as in judge/bounds.h. */

/* Returns the point's distance from the shape's surface, which is negative inside the shape. A
 * height that is `confirmed` is one that the proved call and the oracle both give too. */
sx_interval height_above(const sx_shape *shape, probe point, bool confirmed, verdict *result);

/* Returns how far the point is behind the shape's supporting plane for this direction. */
sx_interval depth_behind_plane(const sx_shape *shape, probe point, vec3 outwards, bool confirmed,
                               verdict *result);

static inline bool is_own_error(const verdict *result)
{
    return result->kind == VERDICT_OWN_ERROR;
}

#endif

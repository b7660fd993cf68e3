/* sx_cast: the search of sx_cast_proved, without its evidence or its checker. Every decision in
 * that search is outside a filter's error bound, or is made in exact numbers. */
#include "library/fast/cast/cast.h"
#include "library/api/shape.h"
#include "library/curved/forms.h"
#include "library/fast/cast/impact.h"
#include "library/fast/floats.h"

/* Returns false if the numbers are too long for the arenas. Those must be off the stack before the
 * pair test or the proved call sets up its own. */
static NOT_INLINED bool cast_on_stack(const shape_pair *shapes, const double *motion,
                                      sx_impact *impact)
{
    minkowski_difference d;
    arena_init(&d.cache);
    arena_init(&d.scratch);
    exact_ray ray;
    feature first;
    cast_shapes(&d, &shapes->a, &shapes->b, approx_vector_of(motion, shapes->a.dimension), &ray,
                &first);
    if (!d.scratch.overflowed) {
        *impact = round_impact(&ray, &first);
    }
    return !d.scratch.overflowed;
}

/* Ordinary shapes and a moderate motion are far from every limit. The proved call validates all
 * others. */
static sx_status cast_in_stages(const sx_shape *a, const sx_shape *b, const double *motion,
                                sx_impact *impact)
{
    shape_pair shapes;
    sx_impact found;
    if (motion == NULL || impact == NULL || !accept_if_ordinary(a, b, &shapes) ||
        !are_moderate(motion, (size_t)a->dimension) || !cast_on_stack(&shapes, motion, &found)) {
        return explain_refusal(sx_cast_proved(a, b, motion, impact), a, b);
    }
    const sx_status status = found.hit ? add_starting_normal(a, b, found.normal) : SX_OK;
    if (status == SX_OK) {
        *impact = found;
    }
    return status;
}

sx_status sx_cast(const sx_shape *a, const sx_shape *b, const double *motion, sx_impact *impact)
{
    const float_mode callers = floats_standardise();
    return floats_restore(&callers, cast_in_stages(a, b, motion, impact));
}

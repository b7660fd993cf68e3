/* The public calls that give bounds, and so take curved shapes: sx_collide_bounded,
 * sx_sweep_bounded, sx_push_bounded and sx_cast_bounded. */
#include <stdlib.h>

#include "library/curved/bounds.h"
#include "library/curved/forms.h"
#include "library/fast/floats.h"
#include "proved/theorem/cast_steps.h"

static const double no_motion[3] = {0, 0, 0};

/* Validates the shapes and the motion, and on success makes a workspace for them. */
static sx_status open_workspace(const sx_shape *a, const sx_shape *b, const double *motion,
                                bounds_workspace **work)
{
    if (needs_third_dimension(a) || needs_third_dimension(b)) {
        return SX_ERROR_FORM_IN_2D;
    }
    sx_shape boxes[2];
    const sx_status status =
        cast_status(shape_to_validate(a, &boxes[0]), shape_to_validate(b, &boxes[1]), motion);
    if (status != SX_OK) {
        return status;
    }
    *work = malloc(sizeof **work);
    if (*work == NULL) {
        return SX_ERROR_MEMORY;
    }
    exact_pair_init(&(*work)->pair, a, b, motion);
    samples_init(&(*work)->samples, &(*work)->pair);
    return SX_OK;
}

/* Frees the workspace, and copies the result to the caller if all went well. */
static sx_status close_workspace(bounds_workspace *work, void *output, const void *result,
                                 size_t size)
{
    if (goes_well(&work->pair, SX_OK)) {
        memcpy(output, result, size);
    }
    const sx_status status = work->pair.status;
    free(work);
    return status;
}

static sx_status sweep(const sx_shape *a, const sx_shape *b, const double *motion,
                       sx_interval times, sx_bounded_answer *answer)
{
    if (answer == NULL || !(0 <= times.low && times.low <= times.high && times.high <= 1)) {
        return SX_ERROR_ARGUMENT;
    }
    bounds_workspace *work = NULL;
    const sx_status status = open_workspace(a, b, motion, &work);
    if (status != SX_OK) {
        return status;
    }
    small_vector direction;
    const sx_bounded_answer found = bound_sweep(work, times, &direction);
    return close_workspace(work, answer, &found, sizeof found);
}

sx_status sx_sweep_bounded(const sx_shape *a, const sx_shape *b, const double *motion,
                           sx_interval times, sx_bounded_answer *answer)
{
    const float_mode callers = floats_standardise();
    return floats_restore(&callers, sweep(a, b, motion, times, answer));
}

sx_status sx_collide_bounded(const sx_shape *a, const sx_shape *b, sx_bounded_answer *answer)
{
    return sx_sweep_bounded(a, b, no_motion, (sx_interval){0, 0}, answer);
}

static sx_status direction_status(const double *direction, int dimension)
{
    bool is_zero = true;
    for (int k = 0; k < dimension; k++) {
        if (!isfinite(direction[k])) {
            return SX_ERROR_NOT_FINITE;
        }
        is_zero = is_zero && direction[k] == 0;
    }
    return is_zero ? SX_ERROR_ARGUMENT : SX_OK;
}

static sx_status bound_push(const sx_shape *a, const sx_shape *b, const double *direction,
                            sx_interval *push)
{
    bounds_workspace *work = NULL;
    const sx_status status = direction == NULL || push == NULL
                                 ? SX_ERROR_ARGUMENT
                                 : open_workspace(a, b, no_motion, &work);
    if (status != SX_OK) {
        return status;
    }
    exact_pair *pair = &work->pair;
    sx_interval found = {0, 0};
    if (goes_well(pair, direction_status(direction, pair->dimension))) {
        const small_vector exact = small_vector_of(&pair->arena, direction, pair->dimension);
        found = rounded_push(pair, pair->shapes, &exact, (sx_interval){0, 0});
    }
    return close_workspace(work, push, &found, sizeof found);
}

sx_status sx_push_bounded(const sx_shape *a, const sx_shape *b, const double *direction,
                          sx_interval *push)
{
    const float_mode callers = floats_standardise();
    return floats_restore(&callers, bound_push(a, b, direction, push));
}

static sx_status cast(const sx_shape *a, const sx_shape *b, const double *motion,
                      sx_bounded_impact *impact)
{
    bounds_workspace *work = NULL;
    const sx_status status =
        impact == NULL ? SX_ERROR_ARGUMENT : open_workspace(a, b, motion, &work);
    if (status != SX_OK) {
        return status;
    }
    const sx_bounded_impact found = bound_cast(work);
    return close_workspace(work, impact, &found, sizeof found);
}

sx_status sx_cast_bounded(const sx_shape *a, const sx_shape *b, const double *motion,
                          sx_bounded_impact *impact)
{
    const float_mode callers = floats_standardise();
    return floats_restore(&callers, cast(a, b, motion, impact));
}

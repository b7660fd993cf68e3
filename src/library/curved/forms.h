/* Tells curved shapes from polytopes, and validates them by their boxes. */
#ifndef LIBRARY_CURVED_FORMS_H
#define LIBRARY_CURVED_FORMS_H

#include "sepax.h"

static inline bool has_curved_form(const sx_shape *shape)
{
    return shape != NULL &&
           (shape->form == SX_CYLINDER || shape->form == SX_CONE || shape->form == SX_ELLIPSOID);
}

/* A curved shape is valid if it has its dimension and its box is valid. This returns the box, in
 * `spare`, and any other shape as it is. */
static inline const sx_shape *shape_to_validate(const sx_shape *shape, sx_shape *spare)
{
    if (!has_curved_form(shape)) {
        return shape;
    }
    *spare = *shape;
    spare->form = SX_BOX;
    return spare;
}

static inline bool needs_third_dimension(const sx_shape *shape)
{
    return has_curved_form(shape) && shape->form != SX_ELLIPSOID && shape->dimension == 2;
}

/* The proved code refuses a curved form as it does any that it does not know. This gives its
 * refusal the status that names the remedy. */
static inline sx_status explain_refusal(sx_status status, const sx_shape *a, const sx_shape *b)
{
    return status == SX_ERROR_ARGUMENT && (has_curved_form(a) || has_curved_form(b))
               ? SX_ERROR_CURVED
               : status;
}

#endif

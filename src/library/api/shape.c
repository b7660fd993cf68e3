/* A filter in front of the proved validation. It passes ordinary shapes quickly, and leaves every
 * other shape, and so every error, to shape_status. */
#include "library/api/shape.h"

#include <math.h>

#include "library/curved/forms.h"
#include "library/fast/filter_input.h"
#include "library/fast/floats.h"
#include "proved/theorem/steps.h"

/* A sum of magnitudes is no less than any of them, and is a NaN if one is. So one test of the sum
 * serves for all. */
#define MOST_MODERATE 0x1p490

bool are_moderate(const double *numbers, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (!(fabs(numbers[i]) <= MOST_MODERATE)) {
            return false;
        }
    }
    return true;
}

static bool has_ordinary_form(const sx_shape *shape, size_t dimension)
{
    switch (shape->form) {
    case SX_BOX:
        return are_moderate(shape->sides, dimension) && shape->sides[0] >= 0 &&
               shape->sides[1] >= 0 && shape->sides[dimension - 1] >= 0;
    case SX_POINTS:
        return shape->points != NULL && shape->point_count > 0 &&
               shape->point_count <= SX_MAX_SHAPE_POINTS &&
               are_moderate(shape->points, shape->point_count * dimension);
    case SX_PREPARED:
        return shape->prepared != NULL && shape->prepared->dimension == shape->dimension &&
               prepared_shape_of(shape->prepared)->is_moderate;
    default:
        return false;
    }
}

static bool has_ordinary_linear_part(const sx_pose *pose, size_t dimension)
{
    const sx_quaternion *q = &pose->rotation;
    switch (pose->linear) {
    case SX_IDENTITY:
        return true;
    case SX_QUATERNION: {
        const double total = fabs(q->w) + fabs(q->x) + fabs(q->y) + fabs(q->z);
        return dimension == 3 && total > 0 && total <= MOST_MODERATE;
    }
    case SX_MATRIX:
        return are_moderate(pose->matrix[0], dimension) &&
               are_moderate(pose->matrix[1], dimension) &&
               are_moderate(pose->matrix[dimension - 1], dimension);
    }
    return false;
}

static bool is_ordinary(const sx_shape *shape)
{
    if (shape == NULL || (shape->dimension != 2 && shape->dimension != 3)) {
        return false;
    }
    size_t dimension = (size_t)shape->dimension;
    return has_ordinary_form(shape, dimension) &&
           has_ordinary_linear_part(&shape->pose, dimension) && shape->radius >= 0 &&
           shape->radius +
                   size_of_vector(approx_vector_of(shape->pose.position, shape->dimension)) +
                   size_of_vector(approx_vector_of(shape->pose.offset, shape->dimension)) <=
               MOST_MODERATE;
}

static void accept_shape(const sx_shape *shape, sx_shape *accepted)
{
    *accepted = plain_shape(shape);
    accepted->prepared = shape->form == SX_PREPARED ? shape->prepared : NULL;
}

bool accept_if_ordinary(const sx_shape *a, const sx_shape *b, shape_pair *accepted)
{
    const bool ordinary = is_ordinary(a) && is_ordinary(b) && a->dimension == b->dimension;
    if (ordinary) {
        accept_shape(a, &accepted->a);
        accept_shape(b, &accepted->b);
    }
    return ordinary;
}

sx_status shape_pair_accept(const sx_shape *a, const sx_shape *b, shape_pair *accepted)
{
    if (accept_if_ordinary(a, b, accepted)) {
        return SX_OK;
    }
    const sx_status status = pair_status(a, b);
    if (status == SX_OK) {
        accept_shape(a, &accepted->a);
        accept_shape(b, &accepted->b);
    }
    return explain_refusal(status, a, b);
}

sx_status sx_shape_validate(const sx_shape *shape)
{
    if (needs_third_dimension(shape)) {
        return SX_ERROR_FORM_IN_2D;
    }
    sx_shape box;
    const sx_shape *tested = shape_to_validate(shape, &box);
    const float_mode callers = floats_standardise();
    return floats_restore(&callers, is_ordinary(tested) ? SX_OK : shape_status(tested));
}

/* Decodes raw bytes into numbers, shapes and rows, and leaves the rest of a case to its kind. */
#include "fuzz/harness/plain.h"

#include "fuzz/kinds/kinds.h"
#include "tool/cases/curved.h"

#include <math.h>

void take_doubles(tape *input, double *numbers, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        numbers[i] = take_double(input);
    }
}

/* Seldom negative, since that is refused at once. */
static double take_length(tape *input)
{
    double length = take_double(input);
    return length == -1 ? length : fabs(length);
}

static void take_pose(tape *input, sx_pose *pose, size_t dimension)
{
    pose->linear = (sx_linear)take_index(input, 3);
    take_doubles(input, pose->position, dimension);
    if (pose->linear == SX_QUATERNION) {
        double q[4];
        take_doubles(input, q, 4);
        pose->rotation = (sx_quaternion){q[0], q[1], q[2], q[3]};
    }
    for (size_t row = 0; row < dimension && pose->linear == SX_MATRIX; row++) {
        take_doubles(input, pose->matrix[row], dimension);
    }
}

case_shape take_shape_like(tape *input, const sx_shape *model, size_t most, test_case *owner)
{
    size_t dimension = (size_t)model->dimension;
    sx_shape shape = {.dimension = model->dimension, .form = model->form};
    for (size_t k = 0; k < dimension && shape.form != SX_POINTS; k++) {
        shape.sides[k] = take_length(input);
    }
    settle_curved(&shape);
    if (shape.form == SX_POINTS) {
        shape.point_count = (take_index(input, most + 1) + 1) % (most + 1);
        double *points = room_in(owner, shape.point_count + 1, dimension * sizeof *points);
        take_doubles(input, points, shape.point_count * dimension);
        shape.points = points;
    }
    take_pose(input, &shape.pose, dimension);
    shape.radius = model->radius > 0 ? take_length(input) : 0;
    return (case_shape){.shape = shape};
}

void order_interval(double *min, double *max)
{
    if (*min > *max && *min != 1) {
        double greater = *min;
        *min = *max;
        *max = greater;
    }
}

void take_rows(tape *input, const test_case *model, size_t most_points, series *cases)
{
    (void)most_points;
    test_case *item = &cases->items[0];
    const size_t width = model->kind->row_width;
    item->count = input->left / (width * sizeof(double));
    item->numbers = room_in(item, item->count + 1, width * sizeof(double));
    take_doubles(input, item->numbers, width * item->count);
}

series take_plain_series(tape input, const generator *starts, size_t most_points)
{
    series models = generated_series(starts, take_bytes(&input, 2) * generator_run_length(starts));
    const test_case *model = &models.items[0];
    series cases = {.items[0].kind = model->kind, .count = 1};
    fuzzing_of(model->kind)->decode(&input, model, most_points, &cases);
    series_free(&models);
    return cases;
}

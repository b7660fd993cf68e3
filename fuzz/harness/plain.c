#include "fuzz/harness/plain.h"

#include <math.h>

enum { MOST_ENTRIES = 4, IDS = 12, GROUPS = 3 };

static void take_doubles(tape *input, double *numbers, size_t count)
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

static case_shape take_shape_like(tape *input, const sx_shape *model, size_t most, test_case *owner)
{
    size_t dimension = (size_t)model->dimension;
    sx_shape shape = {.dimension = model->dimension, .form = model->form};
    for (size_t k = 0; k < dimension && shape.form == SX_BOX; k++) {
        shape.sides[k] = take_length(input);
    }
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

static void take_interval(tape *input, double *min, double *max)
{
    *min = take_double(input);
    *max = take_double(input);
    if (*min > *max && *min != 1) {
        double greater = *min;
        *min = *max;
        *max = greater;
    }
}

static void take_list(tape *input, test_case *item)
{
    item->count = input->left / (2 * sizeof(double));
    item->numbers = room_in(item, item->count + 1, 2 * sizeof(double));
    for (double *entry = item->numbers; entry < item->numbers + 2 * item->count; entry += 2) {
        if (item->kind == CASE_SORT) {
            take_interval(input, &entry[0], &entry[1]);
        } else {
            take_doubles(input, entry, 2);
        }
    }
}

static test_case take_frame(tape *input, int dimension)
{
    test_case item = {.kind = CASE_FRAME, .frame = {.scene = "fuzzed", .dimension = dimension}};
    case_frame *frame = &item.frame;
    frame->remove = room_in(&item, MOST_ENTRIES, sizeof *frame->remove);
    frame->set = room_in(&item, MOST_ENTRIES, sizeof *frame->set);
    frame->groups = room_in(&item, MOST_ENTRIES, sizeof *frame->groups);
    for (size_t left = take_index(input, MOST_ENTRIES + 1); left > 0; left--) {
        size_t kind = take_index(input, 4);
        uint32_t id = (uint32_t)take_index(input, IDS);
        if (kind < 2) {
            case_body *body = &frame->set[frame->set_count++];
            *body = (case_body){id, kind == 1, .group = (uint32_t)take_index(input, GROUPS)};
            for (int k = 0; k < dimension; k++) {
                take_interval(input, &body->min[k], &body->max[k]);
            }
        } else if (kind == 2) {
            frame->groups[frame->group_count].id = id % GROUPS;
            take_doubles(input, frame->groups[frame->group_count++].offset, (size_t)dimension);
        } else {
            frame->remove[frame->remove_count++] = id;
        }
    }
    return item;
}

series take_plain_series(tape input, const generator *starts, size_t most_points)
{
    series models = generated_series(starts, take_bytes(&input, 1) * generator_run_length(starts));
    const test_case *model = &models.items[0];
    series cases = {.items[0].kind = model->kind, .count = 1};
    test_case *item = &cases.items[0];
    if (model->kind == CASE_PAIR) {
        item->a = take_shape_like(&input, &model->a.shape, most_points, item);
        item->b = take_shape_like(&input, &model->b.shape, most_points, item);
    } else if (model->kind == CASE_FRAME) {
        *item = take_frame(&input, model->frame.dimension);
        while (cases.count < MOST_FRAMES && input.left > 0) {
            cases.items[cases.count++] = take_frame(&input, model->frame.dimension);
        }
    } else {
        take_list(&input, item);
    }
    series_free(&models);
    return cases;
}

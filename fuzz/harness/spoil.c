/* Makes a shape or a number invalid, or an allocation fail. */
#include "fuzz/harness/spoil.h"

#include "tests/support/allocations.h"

#include <math.h>

double spoilt_number(dice *source)
{
    const double numbers[] = {NAN, INFINITY, nextafter(SX_MAX_MAGNITUDE, INFINITY),
                              SX_MAX_MAGNITUDE, 1};
    double sign = roll_sign(source);
    return sign * numbers[roll_index(source, sizeof numbers / sizeof *numbers)];
}

static void spoil_a_number(dice *source, sx_shape *shape)
{
    size_t k = roll_index(source, 2);
    sx_pose *pose = &shape->pose;
    bool has_points = shape->form == SX_POINTS && shape->points && shape->point_count > 0;
    double *numbers[] = {has_points ? (double *)&shape->points[k] : &shape->sides[k],
                         &shape->radius, &pose->position[k], &pose->offset[k],
                         pose->linear == SX_MATRIX ? &pose->matrix[k][0] : &pose->rotation.x};
    double *chosen = numbers[roll_index(source, sizeof numbers / sizeof *numbers)];
    *chosen = spoilt_number(source);
}

void spoil_shape(dice *source, sx_shape *shape)
{
    switch (roll_index(source, 12)) {
    case 0:
        shape->dimension = (int[]){-1, 0, 2, 4}[roll_index(source, 4)];
        break;
    case 1:
        shape->form = roll_one_in(source, 2) ? SX_PREPARED : (sx_form)(SX_ELLIPSOID + 1);
        shape->prepared = NULL;
        break;
    case 2:
        shape->pose.linear = (sx_linear)roll_integer(source, SX_IDENTITY, SX_MATRIX + 1);
        break;
    case 3:
        shape->point_count = roll_one_in(source, 2) ? 0 : SX_MAX_SHAPE_POINTS + 1;
        break;
    case 4:
        shape->points = NULL;
        break;
    default:
        spoil_a_number(source, shape);
    }
}

void maybe_run_out_of_memory(dice *source)
{
    if (roll_one_in(source, 4)) {
        size_t within = (size_t)1 << roll_index(source, 7);
        allocations_fail_after((long)roll_index(source, within));
    }
}

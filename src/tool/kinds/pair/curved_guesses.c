/* Changes a curved shape into what a subject with another convention would take it for. */
#include "tool/kinds/pair/curved_guesses.h"

#include "tool/cases/curved.h"
#include "tool/generate/moves.h"

static bool has_axis(const case_shape *whole)
{
    return whole->shape.form == SX_CYLINDER || whole->shape.form == SX_CONE;
}

static void scale_radii(case_shape *whole, double factor)
{
    for (int k = 0; is_curved(&whole->shape) && k < (has_axis(whole) ? 2 : 3); k++) {
        whole->shape.sides[k] *= factor;
    }
}

void halve_radii(case_shape *whole)
{
    scale_radii(whole, 0.5);
}

void double_radii(case_shape *whole)
{
    scale_radii(whole, 2);
}

void double_height(case_shape *whole)
{
    whole->shape.sides[2] *= has_axis(whole) ? 2 : 1;
}

void halve_height(case_shape *whole)
{
    whole->shape.sides[2] /= has_axis(whole) ? 2 : 1;
}

/* Poses the shape so that its z goes where its axis `k` went, or the opposite way. The shape is round
 * about z, so the other two axes may go in either order. */
static void point_along(case_shape *whole, int k, double sign)
{
    vec3 axes[3];
    shape_axes(whole, axes);
    whole->shape.pose.linear = SX_MATRIX;
    for (int row = 0; row < 3; row++) {
        double *entries = whole->shape.pose.matrix[row];
        entries[0] = axes[(k + 1) % 3].at[row];
        entries[1] = axes[(k + 2) % 3].at[row];
        entries[2] = sign * axes[k].at[row];
    }
}

void lay_along_x(case_shape *whole)
{
    if (has_axis(whole)) {
        point_along(whole, 0, 1);
    }
}

void lay_along_y(case_shape *whole)
{
    if (has_axis(whole)) {
        point_along(whole, 1, 1);
    }
}

void turn_cone_over(case_shape *whole)
{
    if (whole->shape.form == SX_CONE) {
        point_along(whole, 2, -1);
    }
}

static void raise_cone(case_shape *whole, double share_of_height)
{
    if (whole->shape.form == SX_CONE) {
        const vec3 rise = vec3_axis(2, share_of_height * whole->shape.sides[2]);
        move_translate(whole, shape_turn(whole, rise));
    }
}

void stand_cone_on_origin(case_shape *whole)
{
    raise_cone(whole, 0.5);
}

void centre_cone_by_mass(case_shape *whole)
{
    raise_cone(whole, 0.25);
}

void take_for_capsule(case_shape *whole)
{
    sx_shape *shape = &whole->shape;
    if (shape->form == SX_CYLINDER) {
        shape->form = SX_BOX;
        shape->radius += shape->sides[0] / 2;
        shape->sides[0] = shape->sides[1] = 0;
    }
}

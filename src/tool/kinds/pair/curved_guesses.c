/* The usual misreadings of a curved shape. Each changes one into what such a subject would take it
 * for, and leaves other shapes as they are. */
#include "tool/kinds/pair/guesses.h"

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

static void halve_radii(case_shape *whole)
{
    scale_radii(whole, 0.5);
}

static void double_radii(case_shape *whole)
{
    scale_radii(whole, 2);
}

static void double_height(case_shape *whole)
{
    whole->shape.sides[2] *= has_axis(whole) ? 2 : 1;
}

static void halve_height(case_shape *whole)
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

static void lay_along_x(case_shape *whole)
{
    if (has_axis(whole)) {
        point_along(whole, 0, 1);
    }
}

static void lay_along_y(case_shape *whole)
{
    if (has_axis(whole)) {
        point_along(whole, 1, 1);
    }
}

static void turn_cone_over(case_shape *whole)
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

static void stand_cone_on_origin(case_shape *whole)
{
    raise_cone(whole, 0.5);
}

static void centre_cone_by_mass(case_shape *whole)
{
    raise_cone(whole, 0.25);
}

static void take_for_capsule(case_shape *whole)
{
    sx_shape *shape = &whole->shape;
    if (shape->form == SX_CYLINDER) {
        shape->form = SX_BOX;
        shape->radius += shape->sides[0] / 2;
        shape->sides[0] = shape->sides[1] = 0;
    }
}

static const guess guesses[] = {
    {"radius_as_diameter",
     "A curved shape's radius is taken for its diameter. Double it for an engine that takes "
     "diameters.",
     .misread = halve_radii, .needs_curved = true},
    {"diameter_as_radius",
     "Curved shapes are taken to be twice as wide. A plugin's `sides` are diameters, so halve them "
     "for an engine that takes radii.",
     .misread = double_radii, .needs_curved = true},
    {"half_height",
     "Cylinders and cones are taken to be twice as tall. \"height\" is the full height, so halve "
     "it for an engine that takes half.",
     .misread = double_height, .needs_curved = true},
    {"height_halved_twice",
     "Cylinders and cones are taken to be half as tall. \"height\" is the full height; halve it "
     "once at most.",
     .misread = halve_height, .needs_curved = true},
    {"wrong_axis",
     "Cylinders and cones are taken to lie along y. sepax's lie along z, so first give them a "
     "quarter turn about x.",
     .misread = lay_along_y, .needs_curved = true},
    {"wrong_axis",
     "Cylinders and cones are taken to lie along x. sepax's lie along z, so first give them a "
     "quarter turn about y.",
     .misread = lay_along_x, .needs_curved = true},
    {"cone_upside_down", "Cones are upside down. sepax's has its apex at the top, towards +z.",
     .misread = turn_cone_over, .needs_curved = true},
    {"cone_origin",
     "A cone's position is taken for the middle of its base. sepax's is halfway from the base to "
     "the apex.",
     .misread = stand_cone_on_origin, .needs_curved = true},
    {"cone_origin",
     "A cone's position is taken for its centre of mass. sepax's is halfway from the base to the "
     "apex.",
     .misread = centre_cone_by_mass, .needs_curved = true},
    {"capsule_for_cylinder", "Cylinders are taken for capsules, but their ends are flat.",
     .misread = take_for_capsule, .needs_curved = true},
};

const guess_list curved_guesses = {guesses, sizeof guesses / sizeof *guesses};

/* Random shapes for the suites that have cylinders, cones and ellipsoids. */
#ifndef TOOL_GENERATE_CURVED_SHAPES_H
#define TOOL_GENERATE_CURVED_SHAPES_H

#include "tool/generate/family.h"

/* A set of forms is the sum of these bits. */
enum {
    A_CYLINDER = 1,
    A_CONE = 2,
    AN_ELLIPSOID = 4,
    A_BOX = 8,
    A_HULL = 16,
    A_BALL = 32,
    A_CAPSULE = 64,
    WITH_AXIS = A_CYLINDER | A_CONE,
    ANY_CURVED = A_CYLINDER | A_CONE | AN_ELLIPSOID,
    ANY_FORM = ANY_CURVED | A_BOX | A_HULL | A_BALL | A_CAPSULE
};

/* As random_shape, for one of these forms. In 2D, a cylinder or a cone counts as an ellipse. Half
 * the shapes have sides that are multiples of 1/16, so that upright contacts are exact. */
void random_form(draft *self, case_shape *shape, unsigned forms, size_t most);

/* Returns the forms that A, and then B, may have if at least one of the two is to be curved. */
unsigned forms_in_curved_pair(const draft *self, const case_shape *shape);

#endif

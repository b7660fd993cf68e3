/* Cylinders, cones and ellipsoids in cases. A file gives their radii, and an sx_shape holds the
 * sides of the box that they just fit in, so the radii are doubled on reading and halved on writing, exactly. */
#ifndef TOOL_CASES_CURVED_H
#define TOOL_CASES_CURVED_H

#include "tool/cases/case.h"
#include "tool/json/json_tree.h"

static inline bool is_curved(const sx_shape *shape)
{
    return shape->form >= SX_CYLINDER;
}

/* Only a pair or a cast can have one. */
static inline bool has_curved_shape(const test_case *item)
{
    return is_curved(&item->a.shape) || is_curved(&item->b.shape);
}

/* Returns a curved shape's box, with the same pose and radius. Any other shape stays as it is. */
static inline sx_shape boxed_if_curved(const sx_shape *shape)
{
    sx_shape boxed = *shape;
    boxed.form = is_curved(shape) ? SX_BOX : shape->form;
    return boxed;
}

/* The key of a curved form, such as "cone". */
const char *curved_key(sx_form form);

/* Reads the value under that key, and sets the shape's form, dimension and sides. */
bool read_curved(sx_form form, const json_node *value, sx_shape *shape, problem *why);

/* Call this after changing a shape's sides. A cylinder or a cone gets sides[0] for both diameters,
 * and a subnormal diameter becomes one that halves exactly. Other shapes stay as they are. */
void settle_curved(sx_shape *shape);

#endif

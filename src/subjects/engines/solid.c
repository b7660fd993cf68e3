/* Sorts a plugin's shape into the primitives that engines have. sepax gives a ball as one point
 * with a radius, and a capsule as two, so their poses are worked out from those points. */
#include "subjects/engines/solid.h"

#include "subjects/engines/engines.h"

#include <math.h>

/* Returns `rotation` after the shortest turn that takes the z axis along the line of `axis`. */
static sx_quaternion with_z_along(sx_quaternion rotation, const double axis[3])
{
    const double upwards = copysign(1, axis[2]);
    double w = hypot(hypot(axis[0], axis[1]), axis[2]) + fabs(axis[2]);
    const double norm = hypot(w, hypot(axis[0], axis[1]));
    if (norm == 0) {
        return rotation;
    }
    w /= norm;
    const double x = -upwards * axis[1] / norm;
    const double y = upwards * axis[0] / norm;
    const sx_quaternion q = rotation;
    return (sx_quaternion){.w = q.w * w - q.x * x - q.y * y,
                           .x = q.x * w + q.w * x - q.z * y,
                           .y = q.y * w + q.w * y + q.z * x,
                           .z = q.z * w + q.x * y - q.y * x};
}

static solid ball_or_capsule(const sx_plugin_shape *shape)
{
    const double *first = shape->points;
    const double *last = &shape->points[3 * (shape->point_count - 1)];
    const double axis[3] = {last[0] - first[0], last[1] - first[1], last[2] - first[2]};
    const double length = hypot(hypot(axis[0], axis[1]), axis[2]);
    solid made = {.kind = length > 0 ? SOLID_CAPSULE : SOLID_BALL,
                  .radius = shape->radius,
                  .length = length,
                  .rotation = with_z_along(shape->rotation, axis)};
    for (int row = 0; row < 3; row++) {
        for (int k = 0; k < 3; k++) {
            made.position[row] += shape->matrix[row][k] * (first[k] + last[k]) / 2;
        }
        made.position[row] += shape->position[row];
    }
    return made;
}

static solid_kind kind_of(sx_form form)
{
    switch (form) {
    case SX_BOX:
        return SOLID_BOX;
    case SX_CYLINDER:
        return SOLID_CYLINDER;
    case SX_CONE:
        return SOLID_CONE;
    case SX_ELLIPSOID:
        return SOLID_ELLIPSOID;
    default:
        return SOLID_HULL;
    }
}

solid solid_of(const sx_plugin_shape *shape)
{
    const solid_kind kind = kind_of(sx_plugin_form(shape));
    if (kind == SOLID_HULL && shape->point_count <= 2 && shape->radius > 0) {
        return ball_or_capsule(shape);
    }
    return (solid){.kind = kind,
                   .radius = shape->sides[0] / 2,
                   .length = shape->sides[2],
                   .skin = shape->radius,
                   .position = {shape->position[0], shape->position[1], shape->position[2]},
                   .rotation = shape->rotation};
}

static bool is_primitive(const sx_plugin_shape *shape)
{
    const solid given = solid_of(shape);
    return given.kind != SOLID_HULL && given.skin == 0;
}

sx_plugin_skip unless_primitives(const sx_plugin_shape *a, const sx_plugin_shape *b)
{
    sx_plugin_skip reason = unless_rigid(a, b, 3);
    if (reason) {
        return reason;
    }
    return is_primitive(a) && is_primitive(b) ? NULL : "a hull, or a rounded box or curved shape";
}

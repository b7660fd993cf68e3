/* Sorts a plugin's shape into the primitives that engines have, and poses it as they expect. */
#ifndef SUBJECTS_ENGINES_SOLID_H
#define SUBJECTS_ENGINES_SOLID_H

#include <sepax_plugin.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef enum solid_kind {
    SOLID_BOX,
    SOLID_HULL, /* of the shape's own points */
    SOLID_BALL,
    SOLID_CAPSULE,
    SOLID_CYLINDER,
    SOLID_CONE,
    SOLID_ELLIPSOID
} solid_kind;

/* All but a hull are centred on their position, and any axis that they have is z. */
typedef struct solid {
    solid_kind kind;
    double radius; /* of a ball, a capsule, a cylinder or a cone */
    double length; /* along the axis. A capsule's is between the centres of its ends */
    double skin;   /* the radius by which any other kind is rounded */
    double position[3];
    sx_quaternion rotation;
} solid;

/* The shape must be rigid and 3D, and come from an sx_plugin_2. */
solid solid_of(const sx_plugin_shape *shape);

/* Returns null if both shapes are rigid, 3D, and neither hulls nor rounded by a skin. Otherwise
 * it returns the reason to decline. */
sx_plugin_skip unless_primitives(const sx_plugin_shape *a, const sx_plugin_shape *b);

#ifdef __cplusplus
}
#endif

#endif

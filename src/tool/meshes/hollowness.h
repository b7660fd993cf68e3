/* Estimates how far a mesh is from convex. docs/meshes.md defines the measure. It only decides a
 * warning, and never affects an answer. */
#ifndef TOOL_MESHES_HOLLOWNESS_H
#define TOOL_MESHES_HOLLOWNESS_H

#include "tool/meshes/surface.h"

/* A mesh whose hollowness is at least this is far from convex. */
#define FAR_FROM_CONVEX 0.1

/* Returns the share of the hull, from 0 to 1, that the surface leaves empty. `hull` is that of the
 * surface's vertices. */
double hollowness_of(const mesh_surface *surface, const sx_polyhedron *hull);

#endif

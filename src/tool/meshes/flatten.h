/* Turns the scene that Assimp has read, a tree of nodes with meshes, into one surface. */
#ifndef TOOL_MESHES_FLATTEN_H
#define TOOL_MESHES_FLATTEN_H

#include "tool/meshes/surface.h"

struct aiScene;

/* Takes the corners of the faces, once for each node that uses their mesh. With `every_vertex`, or
 * if the scene has only lines and points, it takes all vertices. Equal vertices become one. */
bool flatten_scene(const struct aiScene *scene, bool every_vertex, mesh_surface *surface,
                   problem *why);

#endif

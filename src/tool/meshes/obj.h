/* Reads Wavefront OBJ files, with each number rounded to the nearest double. */
#ifndef TOOL_MESHES_OBJ_H
#define TOOL_MESHES_OBJ_H

#include "tool/meshes/surface.h"
#include "tool/text/lines.h"

/* Reads every `v` record, in order, and as much of the `f` records as makes sense. A file without
 * a vertex is refused. The caller frees the surface, even if this fails. */
bool read_obj(line_source *source, mesh_surface *surface, problem *why);

#endif

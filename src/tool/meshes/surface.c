/* Collects the vertices and triangles of a mesh, within their limits. */
#include "tool/meshes/surface.h"

#include "tool/base/memory.h"

#include <stdlib.h>
#include <string.h>

bool refuse_too_many_vertices(problem *why)
{
    return refuse(why, "there are more than %zu vertices; simplify the mesh, or export its hull",
                  MOST_MESH_VERTICES);
}

bool mesh_surface_add_vertex(mesh_surface *self, const double vertex[3], problem *why)
{
    if (self->vertex_count == MOST_MESH_VERTICES) {
        return refuse_too_many_vertices(why);
    }
    memcpy(APPEND(self->vertices, self->vertex_count), vertex, sizeof *self->vertices);
    return true;
}

void mesh_surface_add_corner(mesh_surface *self, triangle_fan *fan, uint32_t corner)
{
    if (fan->corner_count >= 2 && self->triangle_count < MOST_MESH_TRIANGLES) {
        const uint32_t triangle[3] = {fan->first, fan->last, corner};
        memcpy(APPEND(self->triangles, self->triangle_count), triangle, sizeof triangle);
    }
    fan->first = fan->corner_count++ == 0 ? corner : fan->first;
    fan->last = corner;
}

void mesh_surface_free(mesh_surface *self)
{
    free(self->vertices);
    free(self->triangles);
    *self = (mesh_surface){0};
}

/* The vertices and triangles that a reader finds in a mesh file. The vertices make the shape. The
 * triangles serve only to tell whether the mesh is far from convex. */
#ifndef TOOL_MESHES_SURFACE_H
#define TOOL_MESHES_SURFACE_H

#include "sepax.h"
#include "tool/text/problem.h"

#define MOST_MESH_VERTICES ((size_t)SX_MAX_HULL_POINTS)

/* A closed surface has about two triangles for each vertex. */
#define MOST_MESH_TRIANGLES (3 * MOST_MESH_VERTICES)

/* Start from {0}. */
typedef struct mesh_surface {
    double (*vertices)[3];
    size_t vertex_count;
    uint32_t (*triangles)[3]; /* An OBJ file's may name vertices that do not exist. */
    size_t triangle_count;
} mesh_surface;

/* Refuses a vertex beyond MOST_MESH_VERTICES. */
bool mesh_surface_add_vertex(mesh_surface *self, const double vertex[3], problem *why);
bool refuse_too_many_vertices(problem *why);

/* A polygon that is being cut into a fan of triangles. Start from {0}. */
typedef struct triangle_fan {
    size_t corner_count;
    uint32_t first, last;
} triangle_fan;

/* Adds the polygon's next corner. Triangles beyond MOST_MESH_TRIANGLES are dropped. */
void mesh_surface_add_corner(mesh_surface *self, triangle_fan *fan, uint32_t corner);

void mesh_surface_free(mesh_surface *self);

#endif

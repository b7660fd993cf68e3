/* Reads a mesh file of any format, and makes a shape's points from it. docs/meshes.md has the rules. */
#ifndef TOOL_MESHES_MESH_FILE_H
#define TOOL_MESHES_MESH_FILE_H

#include "sepax.h"
#include "tool/meshes/format.h"

#include <sys/stat.h>

/* Start from {0}. */
typedef struct mesh_file {
    mesh_format format;
    double (*vertices)[3];
    size_t vertex_count;
    sx_polyhedron *hull; /* null if it surely has too many corners */
    double hollowness;   /* see hollowness.h */
} mesh_file;

/* Checks that the path names a regular file. If it names nothing, each \ in it becomes a /, and if
 * that does not help, the message ends with `remedy`. */
bool find_mesh_file(char *path, struct stat *status, const char *remedy, problem *why);

/* With `only_obj`, a file of another format is refused. The caller frees the file, even if this
 * fails. No message names the path. */
bool mesh_file_read(const char *path, bool only_obj, mesh_file *file, problem *why);
void mesh_file_free(mesh_file *file);

/* Says on standard error if the mesh is far from convex, once a process for each file. */
void warn_if_hollow(const mesh_file *file, const char *path, const struct stat *status);

/* Gives the corners of the hull of the scaled vertices, in the file's order. With `whole_small_obj`,
 * an OBJ file whose vertices fit in a shape gives all of them. The caller frees the points. */
double *mesh_file_points(const mesh_file *file, const double scale[3], bool whole_small_obj,
                         size_t *count, problem *why);

/* Multiplies each point's coordinates in place, and refuses a product that is too large. */
bool scale_coordinates(double *points, size_t count, int dimension, const double scale[3],
                       problem *why);

#endif

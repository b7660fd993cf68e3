/* Keeps the mesh files that cases name. A file is read once unless it changes, and its hull is found
 * once for each scale. A refusal is kept too, so a bad file costs its time only once. */
#ifndef TOOL_MESHES_CACHE_H
#define TOOL_MESHES_CACHE_H

#include "sepax.h"
#include "tool/meshes/format.h"

typedef struct mesh_request {
    const char *path;
    bool only_obj; /* for the key "obj" */
    double scale[3];
} mesh_request;

typedef struct mesh_shape {
    mesh_format format;
    double *points;
    size_t point_count;
    sx_prepared *prepared;
    const double *points_in_case; /* The current case's shapes share this copy, if it is set. */
} mesh_shape;

/* Start from {0}, with `case_file` set. */
typedef struct mesh_cache {
    const char *case_file; /* Paths are relative to this file's folder. */
    struct cached_file *files;
    size_t file_bytes, shape_bytes; /* estimates of the memory that is held */
    uint64_t case_number;
} mesh_cache;

/* Returns the shape, which is valid until the next case starts. On failure it returns null, and the
 * message names the file. */
mesh_shape *mesh_cache_get(mesh_cache *cache, const mesh_request *request, problem *why);

/* Call this before each case. It empties a cache that has grown too large, so that an endless
 * stream of cases takes bounded memory. */
void mesh_cache_start_case(mesh_cache *cache);
void mesh_cache_clear(mesh_cache *cache);

#endif

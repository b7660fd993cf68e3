/* Reads STL, PLY, COLLADA and glTF with Assimp, the Open Asset Import Library.
 *
 * The program is not linked with Assimp, but loads it when the first such file is read. So the
 * program starts no slower, and runs where Assimp is not installed. */
#ifndef TOOL_MESHES_ASSIMP_H
#define TOOL_MESHES_ASSIMP_H

#include "tool/meshes/format.h"
#include "tool/meshes/surface.h"

typedef struct assimp_input {
    mesh_format format;
    byte_span contents; /* as screen.h leaves them */
    const char *path;   /* A glTF file's buffers are found from its folder. */
} assimp_input;

/* Assimp runs in a child process. The caller frees the surface, even if this fails. */
bool read_with_assimp(const assimp_input *input, mesh_surface *surface, problem *why);

#endif

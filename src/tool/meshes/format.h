/* The formats of mesh files, and how to tell them apart. */
#ifndef TOOL_MESHES_FORMAT_H
#define TOOL_MESHES_FORMAT_H

#include "tool/text/lines.h"

#include <stdint.h>

typedef enum mesh_format {
    MESH_UNKNOWN = 0,
    MESH_OBJ,
    MESH_STL,
    MESH_PLY,
    MESH_COLLADA,
    MESH_GLTF,
    MESH_GLB,
    MESH_FORMAT_COUNT
} mesh_format;

#define MOST_MESH_BYTES MAX_LINE_BYTES
#define MESH_EXTENSIONS ".obj, .stl, .ply, .dae, .gltf or .glb"

const char *mesh_format_name(mesh_format format);      /* "COLLADA" */
const char *mesh_format_extension(mesh_format format); /* ".dae" */

/* Goes by the path's extension, in upper or lower case. */
mesh_format format_of_name(const char *path);

/* Goes by the start of a file of `size` bytes, and is MESH_UNKNOWN unless that leaves no doubt. */
enum { HEAD_SIZE = 4096 };
mesh_format format_of_head(byte_span head, size_t size);

/* Whether the start of a file is text, in any encoding that a line_source reads. */
bool head_is_text(byte_span head);

/* A binary STL file is a header that ends with the number of triangles, and then those. The header
 * may start with any text, even "solid", so only the file's size gives the format away. */
enum { STL_HEADER_SIZE = 84, STL_TRIANGLE_SIZE = 50 };
bool has_size_of_binary_stl(byte_span head, size_t size);

/* Reads an unsigned integer of 1 to 4 bytes. */
uint32_t unsigned_at(const char *bytes, size_t size, bool big_endian);

#endif

/* Checks of a mesh file before Assimp reads it.
 *
 * Assimp forgives too much. It reads half of a text STL or PLY file as a smaller shape, takes
 * -1.#IND00 for -1, and believes a header that claims billions of vertices. So these functions refuse
 * a file whose structure is broken, and say where. They convert no coordinate.
 *
 * Each appends to `clean` the file that Assimp is to read, in which any text is UTF-8. The caller
 * frees that, even after a refusal. A zero must follow the last byte of `file`. */
#ifndef TOOL_MESHES_SCREEN_H
#define TOOL_MESHES_SCREEN_H

#include "tool/text/lines.h"

bool screen_stl(byte_span file, byte_buffer *clean, problem *why);
bool screen_ply(byte_span file, byte_buffer *clean, problem *why);
bool screen_collada(byte_span file, byte_buffer *clean, problem *why);
bool screen_gltf(byte_span file, byte_buffer *clean, problem *why);
bool screen_glb(byte_span file, byte_buffer *clean, problem *why);

/* Whether a rotation's axis or quaternion has length 1, as far as a few decimal places can show. */
static inline bool is_about_unit(double squared_length)
{
    return squared_length > 0.99 && squared_length < 1.01;
}

#endif

/* Runs a reader of meshes in a child process, with limits on its time and memory. Assimp can crash,
 * spin or take gigabytes on a damaged file, and that must cost only the cases that name the file. */
#ifndef TOOL_MESHES_CONFINED_H
#define TOOL_MESHES_CONFINED_H

#include "tool/meshes/surface.h"

typedef bool confined_reader(const void *input, mesh_surface *surface, problem *why);

/* Gives what the reader gives, or says how it died. The caller frees the surface in either case. */
bool read_confined(confined_reader *reader, const void *input, mesh_surface *surface, problem *why);

/* The reader calls this for each file that it opens. The limits grow with the files' size. */
void allow_for_file(size_t size);

/* The reader may call this to end at once, as if it had returned false. */
_Noreturn void give_up_reading(const problem *why);

#endif

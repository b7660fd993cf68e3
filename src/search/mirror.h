/* The mesh of a cloud's mirror image. */
#ifndef SEARCH_MIRROR_H
#define SEARCH_MIRROR_H

#include "geometry/mesh.h"
#include "search/pool.h"
#include "sepax.h"

/* Turns a mesh inside out. Its old arrays are not written to; new ones go in `keep`. */
sx_status mesh_mirror(mesh *hull, uint32_t point_count, pool *keep);

#endif

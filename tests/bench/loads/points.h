/* The workloads of the 2D and 3D hulls. */
#ifndef BENCH_LOADS_POINTS_H
#define BENCH_LOADS_POINTS_H

#include <stddef.h>

/* Uniform (x, y) points of "hull-square", "hull-disc" or "hull-circle", or those of a
 * "hull-line-" row. The caller frees them. */
double *points_create(const char *name, size_t count);

/* The (x, y, z) points that ../README.md describes, by a word in the name:
 * "ball", "sphere", "lattice", "turned" or "globe". The caller frees them. */
double *space_points_create(const char *name, size_t count);

#endif

/* EPA, the expanding polytope algorithm (van den Bergen, 2001), as a way to choose samples.
 *
 * The least push of an overlap is bounded below only by samples that surround the origin in every
 * direction. EPA always refines the facet nearest to the origin, so it spends few samples where the
 * boundary is far away. Its polytope is exactly convex, since each test of a side is exact. */
#ifndef LIBRARY_CURVED_EXPANSION_H
#define LIBRARY_CURVED_EXPANSION_H

#include "library/curved/samples.h"

/* A vertex adds at most two triangles. */
enum { MOST_VERTICES = MOST_SAMPLES + 4, MOST_TRIANGLES = 2 * MOST_VERTICES };

/* Side i runs from corner i to the next, anticlockwise as seen from outside. */
typedef struct {
    uint16_t corners[3], neighbours[3];
    approx_vector normal;
} triangle;

/* An edge between a triangle that the new vertex sees, and one that it does not. */
typedef struct {
    uint16_t from, to, unseen;
} horizon_edge;

/* This is only room to work in. */
typedef struct {
    size_t vertex_count, triangle_count;
    approx_vector vertices[MOST_VERTICES];
    triangle triangles[MOST_TRIANGLES];
    double distances[MOST_TRIANGLES]; /* from the origin, or infinite once it is removed */
    uint16_t places[MOST_TRIANGLES];  /* of the removed triangles, and then of the new ones */
    horizon_edge horizon[MOST_VERTICES];
    uint16_t starting_at[MOST_VERTICES]; /* the new triangle whose first corner is this vertex */
} expansion;

/* Adds samples until the nearest facet is within the tolerance of the true boundary, and returns
 * true with its normal. If too many directions tie for that, it returns false with the best that it
 * tried. The samples must already overlap the path. */
bool expand_samples(expansion *room, sampled_pair *samples, approx_vector *normal);

#endif

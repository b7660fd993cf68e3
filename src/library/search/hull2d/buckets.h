/* The first pass of the 2D hull's sort. It puts the points that no inner box holds, and no
 * rough hull covers, into buckets, in anticlockwise order round the hull. The lower hull comes first: a bucket for each column from
 * west to east, of the points on or below the line from the first point to the last. The upper
 * hull's buckets follow, from east to west. */
#ifndef LIBRARY_SEARCH_HULL2D_BUCKETS_H
#define LIBRARY_SEARCH_HULL2D_BUCKETS_H

#include "library/search/hull2d/columns.h"

typedef struct {
    inner_box *boxes; /* the start of all the memory, for the caller to free */
    uint64_t *marks;  /* scratch memory for the checker */
    /* Each point's box, or the number of boxes plus its bucket. A point that the rough hull
     * covers has a larger number. */
    uint32_t *places;
    uint32_t *numbers; /* the buckets, with a free entry before them */
    uint32_t *spare;   /* room for the number of every point */
    uint32_t *starts;  /* where each bucket starts in `numbers`, and then where the last ends */
    uint32_t *edges;   /* for each bucket, the edge that runs right across it, or SX_NONE */
    uint32_t largest;  /* the size of the largest */
} point_buckets;

/* Finds the inner boxes, and makes room for the rest. Returns false if memory runs out. */
bool create_buckets(const columns *strips, point_buckets *buckets);

/* `rough` may be null. */
void fill_buckets(const columns *strips, const hull2d *rough, point_buckets *buckets);

/* Gives each point that the rough hull covered its place beside an edge of the finished hull. */
void place_the_covered(columns strips, hull2d hull, point_buckets buckets);

#endif

/* For points that lie on or near one line, where inner boxes hold few or none. A rough hull is the
 * hull of a small sample, which includes the first point and the last. A point that it covers is no
 * corner, and so need not be sorted. */
#ifndef LIBRARY_SEARCH_HULL2D_ROUGH_HULL_H
#define LIBRARY_SEARCH_HULL2D_ROUGH_HULL_H

#include "library/search/hull2d/columns.h"

/* Whether a few of the points are exactly on the line from the first point to the last. */
bool seem_collinear(const columns *strips);

/* The size of the sample, or 0 if there are few points or the boxes hold most of them. */
uint32_t rough_sample_size(const columns *strips, const inner_box *boxes);

void take_rough_sample(const columns *strips, uint32_t size, double *xy);

/* A sample's hull leaves out about the same share of all the points as its corners have of the
 * sample. So it is of no use if that share is large, as on a circle. */
static inline bool is_useful_rough_hull(const hull2d *rough)
{
    return rough->corner_count > 1 && rough->corner_count <= rough->point_count / 8;
}

#endif

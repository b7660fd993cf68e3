/* sx_hull: an unproved monotone chain finds the 2D hull, and the proved checker must accept it. */
#include "sepax.h"

#include <stdlib.h>
#include <string.h>

#include "library/fast/floats.h"
#include "library/scene/coordinate.h"
#include "library/search/hull2d/monotone_chain.h"
#include "library/search/hull2d/rough_hull.h"
#include "proved/checkers/hull2d/hull2d_segment.h"

static void copy_corners(hull2d hull, uint32_t *corners, size_t *corner_count)
{
    memcpy(corners, hull.corners, hull.corner_count * sizeof *corners);
    *corner_count = hull.corner_count;
}

static sx_status checked_hull(const columns *strips, uint32_t *corners, size_t *corner_count)
{
    /* Collinear points need no search. If the checker rejects this guess, the search goes ahead. */
    const uint32_t ends[2] = {strips->first, strips->last};
    const uint32_t top = strips->first != strips->last;
    const hull2d segment = {strips->xy, strips->point_count, ends, top + 1, top};
    if (seem_collinear(strips) && check_hull2d_segment(segment)) {
        copy_corners(segment, corners, corner_count);
        return SX_OK;
    }
    found_hull2d found;
    if (!find_hull2d(strips, &found)) {
        return SX_ERROR_MEMORY;
    }
    bool accepted = check_hull2d(found.hull, found.hints);
    if (accepted) {
        copy_corners(found.hull, corners, corner_count);
    }
    free(found.memory);
    return accepted ? SX_OK : SX_ERROR_INTERNAL;
}

static sx_status hull_of_input(const double *points, size_t count, uint32_t *corners,
                               size_t *corner_count)
{
    if (corner_count == NULL || (count > 0 && (points == NULL || corners == NULL))) {
        return SX_ERROR_ARGUMENT;
    }
    if (count > SX_MAX_HULL_POINTS) {
        return SX_ERROR_TOO_MANY_HULL_POINTS;
    }
    if (count == 0) {
        *corner_count = 0;
        return SX_OK;
    }
    const columns strips = columns_across(points, (uint32_t)count);
    for (size_t i = 0; !strips.are_moderate && i < 2 * count; i++) {
        sx_status status = sx_coordinate_status(points[i]);
        if (status != SX_OK) {
            return status;
        }
    }
    return checked_hull(&strips, corners, corner_count);
}

sx_status sx_hull(const double *points, size_t count, uint32_t *corners, size_t *corner_count)
{
    const float_mode callers = floats_standardise();
    return floats_restore(&callers, hull_of_input(points, count, corners, corner_count));
}

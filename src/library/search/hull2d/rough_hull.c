/* Samples the points, to choose how they are best discarded. A bad sample costs only time. */
#include "library/search/hull2d/rough_hull.h"

enum {
    LINE_PROBES = 8,
    BOX_PROBES = 32,
    POINTS_FOR_EACH_SAMPLED = 32,
    LEAST_SAMPLE = 128,
    MOST_SAMPLE = 2048
};

/* Point i of `size` that are evenly spaced through the input. */
static plane_point sampled_point(const columns *strips, uint32_t i, uint32_t size)
{
    const uint64_t number = (2 * (uint64_t)i + 1) * strips->point_count / (2 * (uint64_t)size);
    return point_at(strips->xy, (uint32_t)number);
}

bool seem_collinear(const columns *strips)
{
    const plane_point first = point_at(strips->xy, strips->first);
    const plane_point last = point_at(strips->xy, strips->last);
    for (uint32_t i = 0; i < LINE_PROBES; i++) {
        if (plane_turn(first, last, sampled_point(strips, i, LINE_PROBES)) != 0) {
            return false;
        }
    }
    return true;
}

uint32_t rough_sample_size(const columns *strips, const inner_box *boxes)
{
    const uint32_t size = strips->point_count / POINTS_FOR_EACH_SAMPLED;
    if (size < LEAST_SAMPLE) {
        return 0;
    }
    uint32_t held = 0;
    for (uint32_t i = 0; i < BOX_PROBES; i++) {
        const plane_point point = sampled_point(strips, i, BOX_PROBES);
        held += box_holds(&boxes[column_of(strips, point.x)], point);
    }
    if (held > BOX_PROBES / 2) {
        return 0;
    }
    return size < MOST_SAMPLE ? size : MOST_SAMPLE;
}

void take_rough_sample(const columns *strips, uint32_t size, double *xy)
{
    for (uint32_t i = 0; i < size; i++) {
        const plane_point point = i < 2 ? point_at(strips->xy, i ? strips->last : strips->first)
                                        : sampled_point(strips, i - 2, size - 2);
        xy[2 * (size_t)i] = point.x;
        xy[2 * (size_t)i + 1] = point.y;
    }
}

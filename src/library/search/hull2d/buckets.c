/* Discards the points in inner boxes or in a rough hull, and sorts the rest into buckets by counting. */
#include "library/search/hull2d/buckets.h"

#include "library/search/hull2d/close_turn.h"
#include "proved/checkers/hull2d/marks.h"

#include <stdlib.h>
#include <string.h>

/* Above every place that names a box, a bucket or an edge. */
enum { COVERED = 2 * SX_MAX_HULL_POINTS };

/* Points of a curve are above and below in no order, so the usual case takes no branch. */
static inline bool is_above_line(plane_point first, plane_point last, plane_point point,
                                 bool are_moderate)
{
    bool is_higher = point.y > larger(first.y, last.y);
    bool is_lower = point.y < smaller(first.y, last.y);
    return is_higher + is_lower == 1 ? is_higher : is_left_of(first, last, point, are_moderate);
}

static inline uint32_t bucket_of(const columns *strips, uint32_t column, uint32_t is_above)
{
    return column + is_above * (2 * (strips->count - column) - 1);
}

/* A box is as wide as its column or is empty, so only y needs a test. */
static void place_points(columns strips, const inner_box *boxes, uint32_t *places)
{
    const plane_point first = point_at(strips.xy, strips.first);
    const plane_point last = point_at(strips.xy, strips.last);
    for (uint32_t p = 0; p < strips.point_count; p++) {
        plane_point point = point_at(strips.xy, p);
        uint32_t column = column_of(&strips, point.x);
        if ((boxes[column].south < point.y) + (point.y < boxes[column].north) == 2) {
            places[p] = column;
        } else {
            uint32_t is_above = is_above_line(first, last, point, strips.are_moderate);
            places[p] = strips.count + bucket_of(&strips, column, is_above);
        }
    }
}

static void find_edges_across(const columns *strips, hull2d hull, uint32_t *edges)
{
    memset(edges, 0xff, 2 * (size_t)strips->count * sizeof *edges);
    for (uint32_t edge = 0; edge < hull.corner_count; edge++) {
        const uint32_t from = column_of(strips, corner_spot(hull, edge).x);
        const uint32_t to = column_of(strips, corner_spot(hull, edge + 1).x);
        const uint32_t end = bucket_of(strips, to, edge >= hull.top);
        for (uint32_t k = bucket_of(strips, from, edge >= hull.top) + 1; k < end; k++) {
            edges[k] = edge;
        }
    }
}

/* As place_points, with a rough hull for the boxes. It covers a point that lies between an edge and
 * the line from the first point to the last, and strictly between that edge's ends. */
static void place_points_roughly(columns strips, hull2d rough, point_buckets buckets)
{
    const plane_point first = point_at(strips.xy, strips.first);
    const plane_point last = point_at(strips.xy, strips.last);
    find_edges_across(&strips, rough, buckets.edges);
    for (uint32_t p = 0; p < strips.point_count; p++) {
        const plane_point point = point_at(strips.xy, p);
        const uint32_t bucket = bucket_of(&strips, column_of(&strips, point.x),
                                          is_left_of(first, last, point, strips.are_moderate));
        const uint32_t edge = buckets.edges[bucket];
        const bool is_covered =
            edge != SX_NONE && !is_left_of(corner_spot(rough, edge + 1), corner_spot(rough, edge),
                                           point, strips.are_moderate);
        buckets.places[p] = (is_covered ? COVERED : strips.count) + bucket;
    }
}

/* A counting sort. Bucket k's entry in `ends` moves from its start to its end as it fills. */
static uint32_t count_into_buckets(point_buckets buckets, uint32_t point_count, uint32_t box_count)
{
    uint32_t *ends = buckets.starts + 1;
    memset(buckets.starts, 0, (2 * (size_t)box_count + 1) * sizeof *buckets.starts);
    for (uint32_t p = 0; p < point_count; p++) {
        if (buckets.places[p] - box_count < 2 * box_count) {
            ends[buckets.places[p] - box_count]++;
        }
    }
    uint32_t largest = 0;
    for (uint32_t bucket = 0, start = 0; bucket < 2 * box_count; bucket++) {
        uint32_t size = ends[bucket];
        largest = size > largest ? size : largest;
        ends[bucket] = start;
        start += size;
    }
    for (uint32_t p = 0; p < point_count; p++) {
        if (buckets.places[p] - box_count < 2 * box_count) {
            buckets.numbers[ends[buckets.places[p] - box_count]++] = p;
        }
    }
    return largest;
}

bool create_buckets(const columns *strips, point_buckets *buckets)
{
    /* All the arrays are one block. Many of its pages are usually never touched. */
    size_t boxes = strips->count;
    size_t points = strips->point_count;
    buckets->boxes = malloc(boxes * sizeof(inner_box) + MARK_WORDS(points) * sizeof(uint64_t) +
                            (4 * boxes + 2 + 3 * points) * sizeof(uint32_t));
    if (buckets->boxes == NULL) {
        return false;
    }
    buckets->marks = (uint64_t *)(buckets->boxes + boxes);
    buckets->starts = (uint32_t *)(buckets->marks + MARK_WORDS(points));
    buckets->edges = buckets->starts + 2 * boxes + 1;
    buckets->places = buckets->edges + 2 * boxes;
    buckets->numbers = buckets->places + points + 1;
    buckets->spare = buckets->numbers + points;
    find_inner_boxes(strips, buckets->boxes);
    return true;
}

void fill_buckets(const columns *strips, const hull2d *rough, point_buckets *buckets)
{
    if (rough != NULL) {
        place_points_roughly(*strips, *rough, *buckets);
    } else {
        place_points(*strips, buckets->boxes, buckets->places);
    }
    buckets->largest = count_into_buckets(*buckets, strips->point_count, strips->count);
}

/* The edge of the upper or lower chain that a point lies beside, by binary search. */
static uint32_t edge_beside(hull2d hull, bool is_above, plane_point point)
{
    uint32_t from = is_above ? hull.top : 0;
    uint32_t to = is_above ? hull.corner_count : hull.top;
    while (to - from > 1) {
        const uint32_t middle = from + (to - from) / 2;
        if (plane_heading(corner_spot(hull, middle), point) == (is_above ? -1 : 1)) {
            from = middle;
        } else {
            to = middle;
        }
    }
    return from;
}

void place_the_covered(columns strips, hull2d hull, point_buckets buckets)
{
    find_edges_across(&strips, hull, buckets.edges);
    for (uint32_t p = 0; p < strips.point_count; p++) {
        if (buckets.places[p] >= COVERED) {
            const uint32_t bucket = buckets.places[p] - COVERED;
            uint32_t edge = buckets.edges[bucket];
            if (edge == SX_NONE) {
                edge = edge_beside(hull, bucket >= strips.count, point_at(strips.xy, p));
            }
            buckets.places[p] = strips.count + edge;
        }
    }
}

/* The monotone chain. Each bucket is sorted and then scanned while it is still in the cache. A
 * point that proves to be no corner is called hidden, and the checker is told which edge hides
 * it. */
#include "library/search/hull2d/monotone_chain.h"

#include "library/search/hull2d/buckets.h"
#include "library/search/hull2d/point_sort.h"
#include "library/search/hull2d/rough_hull.h"

#include <stdlib.h>

typedef struct {
    const columns *strips;
    uint32_t *corners;       /* a stack */
    uint32_t last, floor;    /* its entries up to `floor` are settled */
    plane_point tip, before; /* its last two, kept at hand */
    uint32_t *places;
    uint32_t *hidden; /* the points found to be no corners, in that order */
    uint32_t hidden_count;
} graham_scan;

/* Until the scan ends, a hidden point's place is the entry of the stack that it comes after. */
static inline void hide(graham_scan *scan, uint32_t point)
{
    scan->hidden[scan->hidden_count++] = point;
    scan->places[point] = scan->last;
}

/* A point lies beside the edge from the lowest entry that the stack has since been popped to. */
static void place_the_hidden(graham_scan scan)
{
    uint32_t edge = scan.last;
    for (uint32_t i = scan.hidden_count; i-- > 0;) {
        uint32_t *place = &scan.places[scan.hidden[i]];
        edge = *place < edge ? *place : edge;
        *place = scan.strips->count + edge;
    }
}

static inline void pop_corners_hidden_by(graham_scan *scan, plane_point next)
{
    while (scan->last > scan->floor &&
           !turns_left(scan->before, scan->tip, next, scan->strips->are_moderate)) {
        uint32_t last = --scan->last;
        hide(scan, scan->corners[last + 1]);
        scan->tip = scan->before;
        scan->before = point_at(scan->strips->xy, scan->corners[last > 0 ? last - 1 : 0]);
    }
}

/* Of equal points, the corner is the one with the lowest number. */
static inline void offer_point(graham_scan *scan, uint32_t point)
{
    const plane_point at = point_at(scan->strips->xy, point);
    if (scan->tip.x != at.x || scan->tip.y != at.y) {
        pop_corners_hidden_by(scan, at);
        scan->last++;
        scan->before = scan->tip;
        scan->tip = at;
    } else if (point > scan->corners[scan->last]) {
        hide(scan, point);
        return;
    } else if (point < scan->corners[scan->last]) {
        hide(scan, scan->corners[scan->last]);
    }
    scan->corners[scan->last] = point;
}

static void reverse(uint32_t *numbers, uint32_t count)
{
    for (uint32_t i = 0; i < count / 2; i++) {
        uint32_t swapped = numbers[i];
        numbers[i] = numbers[count - 1 - i];
        numbers[count - 1 - i] = swapped;
    }
}

/* The stack grows over the points that have been offered. It starts one entry before them, with the
 * first point. */
static hull2d scan_buckets(const columns *strips, const point_buckets *buckets, void *scratch)
{
    const plane_point first = point_at(strips->xy, strips->first);
    graham_scan scan = {.strips = strips,
                        .corners = buckets->numbers - 1,
                        .tip = first,
                        .places = buckets->places,
                        .hidden = buckets->spare};
    scan.corners[0] = strips->first;
    for (uint32_t bucket = 0; bucket < 2 * strips->count; bucket++) {
        uint32_t *numbers = buckets->numbers + buckets->starts[bucket];
        const uint32_t count = buckets->starts[bucket + 1] - buckets->starts[bucket];
        sort_points(strips->xy, numbers, count, scratch);
        if (bucket == strips->count) {
            scan.floor = scan.last;
        }
        if (bucket >= strips->count) {
            reverse(numbers, count);
        }
        for (uint32_t i = 0; i < count; i++) {
            offer_point(&scan, numbers[i]);
        }
    }
    pop_corners_hidden_by(&scan, first);
    place_the_hidden(scan);
    return (hull2d){strips->xy, strips->point_count, scan.corners, scan.last + 1, scan.floor};
}

/* The buckets' memory passes to `found`, or is freed if this fails. */
static bool sort_and_scan(const columns *strips, const hull2d *rough, point_buckets *buckets,
                          found_hull2d *found)
{
    fill_buckets(strips, rough, buckets);
    void *scratch = malloc(point_sort_bytes(buckets->largest));
    if (scratch == NULL) {
        free(buckets->boxes);
        return false;
    }
    *found =
        (found_hull2d){.hull = scan_buckets(strips, buckets, scratch),
                       .hints = {buckets->boxes, strips->count, buckets->places, buckets->marks},
                       .memory = buckets->boxes};
    free(scratch);
    if (rough != NULL) {
        place_the_covered(*strips, found->hull, *buckets);
    }
    return true;
}

static bool find_rough_hull(const columns *strips, double *sample, uint32_t size,
                            found_hull2d *rough)
{
    take_rough_sample(strips, size, sample);
    const columns sample_strips = columns_across(sample, size);
    point_buckets buckets;
    return create_buckets(&sample_strips, &buckets) &&
           sort_and_scan(&sample_strips, NULL, &buckets, rough);
}

bool find_hull2d(const columns *strips, found_hull2d *found)
{
    point_buckets buckets;
    if (!create_buckets(strips, &buckets)) {
        return false;
    }
    const uint32_t size = rough_sample_size(strips, buckets.boxes);
    if (size == 0) {
        return sort_and_scan(strips, NULL, &buckets, found);
    }
    double *sample = malloc(2 * (size_t)size * sizeof *sample);
    found_hull2d rough;
    if (sample == NULL || !find_rough_hull(strips, sample, size, &rough)) {
        free(sample);
        free(buckets.boxes);
        return false;
    }
    const bool is_found = sort_and_scan(
        strips, is_useful_rough_hull(&rough.hull) ? &rough.hull : NULL, &buckets, found);
    free(rough.memory);
    free(sample);
    return is_found;
}

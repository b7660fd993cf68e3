/* A region: the boxes that meet one cell of a space, under the proved sweep.
 *
 * Each box has a seat. One that leaves stays in the sweep without an owner, and the next to arrive
 * nearby takes its seat, so that coming and going are only moves. */
#ifndef SEPAX_SCENE_REGION_H
#define SEPAX_SCENE_REGION_H

#include "scene/workshop.h"
#include "sweep/sweep.h"

typedef struct sx_region {
    sx_extent cell;
    sx_boxes boxes; /* by seat */
    int32_t *orders[3];
    uint32_t *owners;  /* item numbers, or SX_NONE */
    sx_pair_set pairs; /* of seats */
    bool crowded;      /* too many pairs to be worth keeping: `orders` and `pairs` are unused */
    int64_t storage[];
} sx_region;

static inline size_t sx_region_seats(const sx_region *region)
{
    return (size_t)region->boxes.count;
}

/* Holds items[picks[0]] to items[picks[count - 1]]. Null if memory runs out. */
sx_region *sx_region_create(sx_workshop *shop, const sx_extent *cell, const sx_item *items,
                            const uint32_t *picks, size_t count);
void sx_region_free(sx_region *region);

sx_extent sx_region_extent(const sx_region *region, size_t seat);

/* After moves and arrivals, sx_region_refresh brings the pairs up to date. An arrival needs a seat
 * that has no owner. */
void sx_region_move(sx_region *region, size_t seat, const sx_extent *extent);
void sx_region_admit(sx_region *region, uint32_t number, const sx_extent *extent);
bool sx_region_refresh(sx_workshop *shop, sx_region *region);

/* Two boxes may share many regions. In the next two calls, only the region that holds the least
 * corner of their common part speaks for them. */

/* Visits the pairs that meet and have a marked item. */
bool sx_region_report(const sx_workshop *shop, const sx_region *region, sx_pair_visit *visit,
                      void *context);

/* Visits the items that meet a box. */
bool sx_region_query(sx_workshop *shop, const sx_region *region, const sx_extent *box,
                     sx_item_visit *visit, void *context);

#endif

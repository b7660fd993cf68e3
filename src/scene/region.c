#include "scene/region.h"

#include <math.h>

sx_extent sx_region_extent(const sx_region *region, size_t seat)
{
    sx_extent extent = {{0}, {0}};
    for (int axis = 0; axis < region->boxes.dimension; axis++) {
        extent.min[axis] = region->boxes.keys[axis][2 * seat];
        extent.max[axis] = region->boxes.keys[axis][2 * seat + 1];
    }
    return extent;
}

void sx_region_move(sx_region *region, size_t seat, const sx_extent *extent)
{
    for (int axis = 0; axis < region->boxes.dimension; axis++) {
        region->boxes.keys[axis][2 * seat] = extent->min[axis];
        region->boxes.keys[axis][2 * seat + 1] = extent->max[axis];
    }
}

void sx_region_admit(sx_region *region, uint32_t number, const sx_extent *extent)
{
    size_t nearest = 0;
    double least = INFINITY;
    for (size_t seat = 0; seat < sx_region_seats(region); seat++) {
        if (region->owners[seat] != SX_NONE) {
            continue;
        }
        double distance = 0;
        for (int axis = 0; axis < region->boxes.dimension; axis++) {
            distance +=
                fabs((double)region->boxes.keys[axis][2 * seat] - (double)extent->min[axis]);
        }
        if (distance < least) {
            least = distance;
            nearest = seat;
        }
    }
    region->owners[nearest] = number;
    sx_region_move(region, nearest, extent);
}

/* About how many steps a sweep along this axis takes: each endpoint, once for each open interval. */
static uint64_t sweep_work(const sx_region *region, int axis)
{
    const int64_t *keys = region->boxes.keys[axis];
    uint64_t work = 0;
    uint64_t open = 0;
    for (size_t i = 0; i < 2 * sx_region_seats(region); i++) {
        int32_t e = region->orders[axis][i];
        if (keys[e & ~1] <= keys[e | 1]) {
            open = sx_side(e) == 0 ? open + 1 : open - 1;
        }
        work += open;
    }
    return work;
}

static bool sort_and_sweep(sx_workshop *shop, sx_region *region)
{
    size_t seats = sx_region_seats(region);
    if (!SX_RESERVE(shop->order, 2 * seats)) {
        return false;
    }
    int best_axis = 0;
    uint64_t least_work = UINT64_MAX;
    for (int axis = 0; axis < shop->dimension; axis++) {
        sx_merge_sort(region->boxes.keys[axis], region->orders[axis], shop->order.items,
                      (int32_t)(2 * seats));
        uint64_t work = sweep_work(region, axis);
        if (work < least_work) {
            least_work = work;
            best_axis = axis;
        }
    }
    size_t room = region->pairs.capacity > 0 ? region->pairs.capacity : seats / 2;
    for (; room <= seats * shop->tuning.pairs_per_box; room = 2 * region->pairs.capacity) {
        region->pairs.count = 0;
        if (!sx_pair_set_reserve(&region->pairs, room)) {
            return false;
        }
        if (sx_sweep(&region->boxes, best_axis, region->orders[best_axis], &region->pairs)) {
            return true;
        }
    }
    sx_pair_set_release(&region->pairs);
    region->crowded = true;
    return true;
}

bool sx_region_refresh(sx_workshop *shop, sx_region *region)
{
    if (region->crowded) {
        return true;
    }
    int64_t budget = (int64_t)(sx_region_seats(region) * shop->tuning.swaps_per_box);
    return sx_sweep_update(&region->boxes, region->orders, &region->pairs, budget) >= 0 ||
           sort_and_sweep(shop, region);
}

static sx_region *allocate(size_t dimension, size_t seats)
{
    size_t endpoints = 2 * seats;
    sx_region *region = calloc(1, sizeof *region + seats * sizeof(uint32_t) +
                                      dimension * endpoints * (sizeof(int64_t) + sizeof(int32_t)));
    if (region == NULL) {
        return NULL;
    }
    region->boxes.dimension = (int64_t)dimension;
    region->boxes.count = (int64_t)seats;
    int32_t *orders = (int32_t *)(region->storage + dimension * endpoints);
    for (size_t axis = 0; axis < dimension; axis++) {
        region->boxes.keys[axis] = region->storage + axis * endpoints;
        region->orders[axis] = orders + axis * endpoints;
    }
    region->owners = (uint32_t *)(orders + dimension * endpoints);
    return region;
}

sx_region *sx_region_create(sx_workshop *shop, const sx_extent *cell, const sx_item *items,
                            const uint32_t *picks, size_t count)
{
    sx_region *region = allocate((size_t)shop->dimension, count + count / 8 + 2);
    if (region == NULL) {
        return NULL;
    }
    region->cell = *cell;
    for (size_t seat = 0; seat < sx_region_seats(region); seat++) {
        region->owners[seat] = seat < count ? items[picks[seat]].number : SX_NONE;
        sx_region_move(region, seat, seat < count ? &items[picks[seat]].extent : &sx_nowhere);
    }
    if (!sort_and_sweep(shop, region)) {
        sx_region_free(region);
        return NULL;
    }
    return region;
}

void sx_region_free(sx_region *region)
{
    if (region != NULL) {
        sx_pair_set_release(&region->pairs);
        free(region);
    }
}

static bool speaks_for(const sx_region *region, size_t a, size_t b)
{
    for (int axis = 0; axis < region->boxes.dimension; axis++) {
        const int64_t *keys = region->boxes.keys[axis];
        if (keys[2 * a] < region->cell.min[axis] && keys[2 * b] < region->cell.min[axis]) {
            return false;
        }
    }
    return true;
}

static bool is_marked(const sx_workshop *shop, uint32_t owner)
{
    return owner != SX_NONE && shop->marks.items[owner] != 0;
}

static bool report_directly(const sx_workshop *shop, const sx_region *region, sx_pair_visit *visit,
                            void *context)
{
    const uint32_t *owners = region->owners;
    size_t seats = sx_region_seats(region);
    for (size_t a = 0; a < seats; a++) {
        if (!is_marked(shop, owners[a])) {
            continue;
        }
        for (size_t b = 0; b < seats; b++) {
            bool done = b <= a && is_marked(shop, owners[b]);
            if (!done && owners[b] != SX_NONE &&
                sx_boxes_meet(&region->boxes, (int32_t)a, (int32_t)b) && speaks_for(region, a, b) &&
                !visit(context, owners[a], owners[b])) {
                return false;
            }
        }
    }
    return true;
}

bool sx_region_report(const sx_workshop *shop, const sx_region *region, sx_pair_visit *visit,
                      void *context)
{
    if (region->crowded) {
        return report_directly(shop, region, visit, context);
    }
    for (size_t k = 0; k < region->pairs.count; k++) {
        sx_pair seats = region->pairs.items[k];
        uint32_t a = region->owners[seats.low];
        uint32_t b = region->owners[seats.high];
        if (a != SX_NONE && b != SX_NONE && (is_marked(shop, a) || is_marked(shop, b)) &&
            speaks_for(region, seats.low, seats.high) && !visit(context, a, b)) {
            return false;
        }
    }
    return true;
}

static bool meets_here(const sx_region *region, size_t seat, const sx_extent *box)
{
    for (int axis = 0; axis < region->boxes.dimension; axis++) {
        const int64_t *ends = region->boxes.keys[axis] + 2 * seat;
        int64_t wall = region->cell.min[axis];
        if (ends[0] > box->max[axis] || box->min[axis] > ends[1] ||
            (ends[0] < wall && box->min[axis] < wall)) {
            return false;
        }
    }
    return true;
}

bool sx_region_query(sx_workshop *shop, const sx_region *region, const sx_extent *box,
                     sx_item_visit *visit, void *context)
{
    shop->query_work += sx_region_seats(region);
    for (size_t seat = 0; seat < sx_region_seats(region); seat++) {
        uint32_t owner = region->owners[seat];
        if (meets_here(region, seat, box) && owner != SX_NONE && !visit(context, owner)) {
            return false;
        }
    }
    return true;
}

#include "scene/plane.h"

#include <math.h>

#include "sweep/order.h"

enum { SAMPLE_SIZE = 64 };

typedef struct selection {
    const sx_item *items;
    const uint32_t *picks;
    size_t count;
} selection;

/* Above `low` and at most `high`, so that neither neighbour soon crosses it. */
static int64_t halfway(int64_t low, int64_t high)
{
    return high - (int64_t)(((uint64_t)high - (uint64_t)low) / 2);
}

/* Tries each gap between the endpoints of `size` evenly spaced items. */
static void try_axis(sx_workshop *shop, const selection *all, size_t size, int axis, sx_plane *best)
{
    int64_t *keys = shop->keys.items;
    int32_t *order = shop->order.items;
    for (size_t i = 0; i < size; i++) {
        const sx_extent *extent = &all->items[all->picks[(uint64_t)i * all->count / size]].extent;
        keys[2 * i] = extent->min[axis];
        keys[2 * i + 1] = extent->max[axis];
    }
    sx_merge_sort(keys, order, order + 2 * size, (int32_t)(2 * size));

    size_t sides[2] = {0, size};
    for (size_t i = 0; i + 1 < 2 * size; i++) {
        if (sx_side(order[i]) == 0) {
            sides[0]++;
        } else {
            sides[1]--;
        }
        double cost = sx_split_cost(sides, size);
        if (keys[order[i]] < keys[order[i + 1]] && cost < best->cost) {
            *best = (sx_plane){axis, halfway(keys[order[i]], keys[order[i + 1]]), cost};
        }
    }
}

static double true_cost(const selection *all, const sx_plane *plane)
{
    size_t sides[2] = {0, 0};
    for (size_t i = 0; i < all->count; i++) {
        for (int side = 0; side < 2; side++) {
            sides[side] += sx_reaches_side(&all->items[all->picks[i]].extent, plane, side);
        }
    }
    return sx_split_cost(sides, all->count);
}

static bool choose_by_sample(sx_workshop *shop, const selection *all, size_t size, int last_axis,
                             sx_plane *plane)
{
    if (!SX_RESERVE(shop->keys, 2 * size) || !SX_RESERVE(shop->order, 4 * size)) {
        return false;
    }
    *plane = (sx_plane){.cost = INFINITY};
    for (int turn = 1; turn <= shop->dimension; turn++) {
        try_axis(shop, all, size, (last_axis + turn) % shop->dimension, plane);
    }
    plane->cost = true_cost(all, plane);
    return true;
}

bool sx_choose_plane(sx_workshop *shop, const sx_item *items, const uint32_t *picks, size_t count,
                     int last_axis, sx_plane *plane)
{
    selection all = {items, picks, count};
    if (count > SAMPLE_SIZE) {
        if (!choose_by_sample(shop, &all, SAMPLE_SIZE, last_axis, plane)) {
            return false;
        }
        if (plane->cost <= SX_MAX_SPLIT_COST) {
            return true;
        }
    }
    return choose_by_sample(shop, &all, count, last_axis, plane);
}

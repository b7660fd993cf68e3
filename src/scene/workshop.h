/* What the spaces of one scene share: settings, scratch memory and the count behind a budget. */
#ifndef SEPAX_SCENE_WORKSHOP_H
#define SEPAX_SCENE_WORKSHOP_H

#include "scene/directory.h"
#include "scene/extent.h"

/* These change the speed, never an answer. Tests shrink them to reach every path in small scenes. */
typedef struct sx_tuning {
    size_t region_size;   /* a region of more boxes is split, if a plane will divide them */
    size_t swaps_per_box; /* past this, a region is merge-sorted and swept afresh */
    size_t pairs_per_box; /* past this, a region is so crowded that it tests boxes directly */
    size_t work_per_body; /* past this, the search between groups gives way to one flat sweep */
} sx_tuning;

/* A box, and the number by which its owner knows it. */
typedef struct sx_item {
    sx_extent extent;
    uint32_t number;
} sx_item;

typedef struct sx_workshop {
    int dimension;
    sx_tuning tuning;
    uint64_t query_work;     /* cells and boxes that queries have looked at */
    SX_LIST(uint32_t) marks; /* by item number: 1 + its place among the changes, or 0 */
    SX_LIST(uint32_t) stack;
    SX_LIST(int64_t) keys;
    SX_LIST(int32_t) order;
} sx_workshop;

/* Receivers of item numbers. They return false to stop the call that is feeding them. */
typedef bool sx_item_visit(void *context, uint32_t number);
typedef bool sx_pair_visit(void *context, uint32_t a, uint32_t b);

#endif

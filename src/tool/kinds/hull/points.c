/* Reads, compares and draws the points of a hull in either dimension. */
#include "tool/kinds/hull/points.h"

#include "tool/cases/fields.h"
#include "tool/judge/judge.h"
#include "tool/shrink/oddities.h"

#include <inttypes.h>
#include <stdlib.h>

bool read_hull_points(const json_node *object, mesh_cache *meshes, test_case *item, problem *why)
{
    /* read_vector words the refusal of a point that has the wrong number of coordinates. */
    const json_node *points = node_member(object, "hull");
    const json_node *point = node_first(points);
    for (size_t i = 0; i < node_item_count(points); i++, point = node_next(point)) {
        if (node_item_count(point) != item->kind->row_width) {
            int dimension = i == 0 ? 0 : (int)item->kind->row_width;
            read_vector(point, &dimension, (double[3]){0}, why);
            return refuse_within(why, "hull[%zu]", i);
        }
    }
    return read_rows(object, meshes, item, why);
}

static vec3 point_of_case(const test_case *item, size_t index)
{
    return vec3_of(&item->numbers[item->kind->row_width * index], (int)item->kind->row_width);
}

typedef struct numbered_point {
    vec3 place;
    uint32_t index;
} numbered_point;

static int compare_places(vec3 p, vec3 q)
{
    const int k = p.at[0] != q.at[0] ? 0 : p.at[1] != q.at[1] ? 1 : 2;
    return (p.at[k] > q.at[k]) - (p.at[k] < q.at[k]);
}

static int compare_numbered_points(const void *left, const void *right)
{
    const numbered_point *p = left;
    const numbered_point *q = right;
    const int order = compare_places(p->place, q->place);
    return order != 0 ? order : (p->index > q->index) - (p->index < q->index);
}

uint32_t *lowest_equal_points(const test_case *item)
{
    numbered_point *sorted = must_allocate(item->count, sizeof *sorted);
    for (uint32_t i = 0; i < item->count; i++) {
        sorted[i] = (numbered_point){point_of_case(item, i), i};
    }
    qsort(sorted, item->count, sizeof *sorted, compare_numbered_points);
    uint32_t *lowest = must_allocate(item->count, sizeof *lowest);
    for (size_t i = 0, first = 0; i < item->count; i++) {
        first = compare_places(sorted[first].place, sorted[i].place) == 0 ? first : i;
        lowest[sorted[i].index] = sorted[first].index;
    }
    free(sorted);
    return lowest;
}

unsigned point_set_oddities(const test_case *item)
{
    unsigned odd = ODD_INNER | ODD_UNORDERED;
    uint32_t *lowest = lowest_equal_points(item);
    for (size_t i = 0; i < item->count; i++) {
        odd |= lowest[i] != i ? ODD_REPEATED : 0;
    }
    free(lowest);
    return odd;
}

bool all_exist(index_list indices, const test_case *item, verdict *result)
{
    for (size_t i = 0; i < indices.count; i++) {
        if (indices.items[i] >= item->count) {
            return WRONG(result, "point %" PRIu32 " does not exist", indices.items[i]);
        }
    }
    return true;
}

vec3 *points_to_draw(const test_case *item)
{
    vec3 *points = must_allocate(item->count, sizeof *points);
    for (size_t i = 0; i < item->count; i++) {
        points[i] = vec3_subtract(point_of_case(item, i), point_of_case(item, 0));
    }
    return points;
}

void draw_points(const panel *view, const vec3 *points, size_t count)
{
    for (size_t i = 0; i < count && i < MOST_DOTS; i++) {
        spot place = panel_spot(view, points[i]);
        draw_dot(view->out, place, count <= MOST_LABELS ? 3 : 1, COLOUR_A);
        if (count <= MOST_LABELS) {
            draw_text(view->out, (spot){place.x + 5, place.y - 5}, COLOUR_A, "%zu", i);
        }
    }
}

/* What 2D and 3D hulls both do with a case's points: read them, find the equal ones, check a
 * subject's indices, and draw them. */
#ifndef TOOL_KINDS_HULL_POINTS_H
#define TOOL_KINDS_HULL_POINTS_H

#include "tool/cases/field_types.h"
#include "tool/cases/read_shape.h"
#include "tool/draw/canvas.h"
#include "tool/judge/verdict.h"

/* A kind's `read`. The first point has chosen the kind, and so the dimension of the others. */
bool read_hull_points(const json_node *object, mesh_cache *meshes, test_case *item, problem *why);

/* Returns for each point the lowest index of a point that equals it. The caller frees the list. */
uint32_t *lowest_equal_points(const test_case *item);

/* Returns the oddities that do not depend on whether the points are flat. */
unsigned point_set_oddities(const test_case *item);

/* Fails as a rule does if an index is beyond the case's points. */
bool all_exist(index_list indices, const test_case *item, verdict *result);

/* Returns the points with the first as their origin, so that a set that is far away keeps its
 * digits. The caller frees them. */
vec3 *points_to_draw(const test_case *item);

/* Draws a dot for each of the first MOST_DOTS points, and numbers them if they are few. */
enum { MOST_DOTS = 5000, MOST_LABELS = 40 };
void draw_points(const panel *view, const vec3 *points, size_t count);

#endif

/* Reads the pieces that several kinds of case are made of: shapes, and rows of numbers. */
#ifndef TOOL_CASES_READ_SHAPE_H
#define TOOL_CASES_READ_SHAPE_H

#include "tool/cases/case.h"
#include "tool/json/json_tree.h"
#include "tool/meshes/cache.h"

/* The points go in `owner`'s memory. The limit on posed coordinates is left to the solver. */
bool read_shape(const json_node *object, mesh_cache *meshes, test_case *owner, case_shape *shape,
                problem *why);

/* Reads the case's `numbers` from under its kind's first key. It can serve as a kind's `read`. */
bool read_rows(const json_node *object, mesh_cache *meshes, test_case *item, problem *why);

/* Reads the case's `scene`. */
bool read_scene_name(const json_node *object, test_case *item, problem *why);

#endif

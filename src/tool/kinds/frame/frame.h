/* The frame, a kind of case: some bodies of a scene are added, moved or removed, and which pairs of
 * them now meet? This header joins the files of its folder. frame.c has the table of operations. */
#ifndef TOOL_KINDS_FRAME_FRAME_H
#define TOOL_KINDS_FRAME_FRAME_H

#include "tool/cases/solver.h"
#include "tool/draw/canvas.h"
#include "tool/json/json_tree.h"
#include "tool/judge/judge.h"
#include "tool/kinds/list.h"
#include "tool/meshes/cache.h"

typedef struct pair_list {
    sx_pair *items;
    size_t count;
} pair_list;

typedef struct contact_list {
    sx_contact *items;
    size_t count;
} contact_list;

/* The exact answer to a frame, or a subject's. judge.c has the table of its fields. */
typedef struct frame_answer {
    bool has_pairs, has_began, has_ended, has_contacts;
    pair_list pairs, began, ended; /* each is sorted, and a pair has its lower id first */
    contact_list contacts;         /* one for each of `pairs` */
} frame_answer;

/* ---- bodies.c: where each body of a scene is now ---- */

/* The bodies and groups of a scene. It points into the frames that it was given. Start from {0}. */
typedef struct body_table {
    void *bodies, *groups; /* search trees */
    int dimension;
} body_table;

/* The scene must have accepted the frame, and the frame's arrays must outlive the table. */
void body_table_apply(body_table *self, const case_frame *frame);
void body_table_free(body_table *self);

/* A body as a shape. It may point into `corners`, so it must not be copied. */
typedef struct placed_body {
    sx_shape shape;
    double corners[8 * 3];
} placed_body;

/* Returns false if the scene has no such body. */
bool body_table_find(const body_table *self, uint32_t id, placed_body *found);

/* A set of ids, sorted and with none twice. Start from {0}, and free `items`. */
typedef struct id_set {
    uint32_t *items;
    size_t count;
} id_set;

/* After appending ids, call id_set_settle before searching the set. */
void id_set_settle(id_set *self);

bool id_set_has(const id_set *self, uint32_t id);

/* Returns the id of every body that any of the frames sets. */
id_set body_ids(const case_list *frames);

/* Compares two things that each begin with a uint32_t id, for qsort and bsearch. */
int compare_ids(const void *left, const void *right);

/* Sorts by low id, and then by high id. */
void pair_list_sort(pair_list *list);
bool pair_list_has(const pair_list *sorted, sx_pair pair);

/* ---- The operations that have a file of their own ---- */

/* read.c */
bool read_frame(const json_node *object, mesh_cache *meshes, test_case *item, problem *why);

/* solve.c */
bool solve_frame(const solver_call *call, case_answer *answer, problem *why);
void free_scene_solver(void *state);

/* judge.c */
extern const scene_operations frame_scenes;
case_answer confirm_frame(const case_facts *facts, verdict *ruling);

/* picture.c */
void paint_frame(FILE *out, const picture_content *content);

/* shrink.c */
extern simplifier *const frame_simplifiers[];

#endif

/* Answers a frame by stepping its scene, in the library or in the oracle. */
#include "tool/kinds/frame/frame.h"

#include "oracle/oracle.h"
#include "tool/cases/fields.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_HULLS = 128 };

/* A scene's bodies outlive the reader of their file, so they cannot borrow the hulls in its mesh
 * cache. The scene keeps a short list of its own, which is searched by comparing the points. */
typedef struct cached_hull {
    struct cached_hull *next;
    sx_prepared *prepared;
    size_t size;
    unsigned char point_bytes[];
} cached_hull;

/* One of the two scenes is made by the first frame that has a dimension. */
typedef struct scene_solver {
    int dimension;
    sx_scene *by_library;
    oracle_scene *by_oracle;
    cached_hull *hulls;
} scene_solver;

static void scene_solver_clear(scene_solver *scene)
{
    sx_scene_free(scene->by_library);
    oracle_scene_free(scene->by_oracle);
    while (scene->hulls != NULL) {
        cached_hull *next = scene->hulls->next;
        sx_prepared_free(scene->hulls->prepared);
        free(scene->hulls);
        scene->hulls = next;
    }
    *scene = (scene_solver){0};
}

/* A frame with no dimension adds no body, so either dimension can judge it. */
static sx_status create(scene_solver *scene, const solver_options *options, int dimension)
{
    scene->dimension = dimension != 0 ? dimension : 3;
    if (options->method == SOLVE_ORACLE) {
        return oracle_scene_create(scene->dimension, &scene->by_oracle);
    }
    const sx_status status = sx_scene_create(scene->dimension, &scene->by_library);
    if (status == SX_OK && options->threads > 1) {
        sx_scene_set_threads(scene->by_library, options->threads);
    }
    return status;
}

/* Returns null if the list or memory is full, and the plain points must then serve. */
static const sx_prepared *find_or_add_hull(scene_solver *scene, const sx_shape *shape)
{
    const size_t size = shape->point_count * sizeof(double[3]);
    size_t count = 0;
    for (const cached_hull *hull = scene->hulls; hull != NULL; hull = hull->next, count++) {
        if (hull->size == size &&
            memcmp(hull->point_bytes, (const void *)shape->points, size) == 0) {
            return hull->prepared;
        }
    }
    cached_hull *hull = count < MOST_HULLS ? malloc(sizeof *hull + size) : NULL;
    if (hull == NULL ||
        sx_prepare(3, shape->points, shape->point_count, &hull->prepared) != SX_OK) {
        free(hull);
        return NULL;
    }
    hull->next = scene->hulls;
    hull->size = size;
    memcpy(hull->point_bytes, shape->points, size);
    scene->hulls = hull;
    return hull->prepared;
}

/* Bodies made from one mesh file share its hull, so the scene neither copies nor hulls each. */
static const sx_shape *shape_for_scene(scene_solver *scene, const case_shape *shape,
                                       sx_shape **spare)
{
    if (shape == NULL) {
        return NULL;
    }
    const bool from_file = shape->prepared != NULL && scene->by_library != NULL;
    const sx_prepared *hull = from_file ? find_or_add_hull(scene, &shape->shape) : NULL;
    if (hull == NULL) {
        return &shape->shape;
    }
    sx_shape *room = (*spare)++;
    *room = shape->shape;
    room->form = SX_PREPARED;
    room->prepared = hull;
    return room;
}

static size_t count_prepared(const case_frame *frame)
{
    size_t count = 0;
    for (size_t i = 0; i < frame->set_count; i++) {
        count += frame->set[i].shape != NULL && frame->set[i].shape->prepared != NULL;
    }
    return count;
}

static sx_status apply(scene_solver *scene, const case_frame *frame, sx_place *refused)
{
    sx_body *bodies = calloc(frame->set_count + 1, sizeof *bodies);
    sx_shape *shapes = calloc(count_prepared(frame) + 1, sizeof *shapes);
    sx_shape *spare = shapes;
    sx_status status = SX_ERROR_MEMORY;
    if (bodies != NULL && shapes != NULL) {
        for (size_t i = 0; i < frame->set_count; i++) {
            const case_body *body = &frame->set[i];
            bodies[i] = (sx_body){.id = body->id, .grouped = body->grouped, .group = body->group};
            bodies[i].shape = shape_for_scene(scene, body->shape, &spare);
            memcpy(bodies[i].min, body->min, sizeof body->min);
            memcpy(bodies[i].max, body->max, sizeof body->max);
        }
        const sx_frame changes = {frame->remove,    frame->remove_count, bodies,
                                  frame->set_count, frame->groups,       frame->group_count};
        status = scene->by_oracle != NULL ? oracle_scene_step(scene->by_oracle, &changes, refused)
                                          : sx_scene_step(scene->by_library, &changes, refused);
    }
    free(shapes);
    free(bodies);
    return status;
}

static bool refuse_frame(const case_frame *frame, sx_status status, sx_place place, problem *why)
{
    static const char *const keys[] = {
        [SX_REMOVE] = "remove", [SX_SET] = "set", [SX_GROUPS] = "groups"};
    if (status == SX_ERROR_UNKNOWN_BODY && place.part == SX_REMOVE) {
        refuse(why, "unknown body %" PRIu32 "; remove only bodies that are in the scene",
               frame->remove[place.index]);
    } else {
        refuse_for_status(why, status);
    }
    return place.part != SX_WHOLE_FRAME &&
           refuse_within(why, "%s[%zu]", keys[place.part], place.index);
}

static bool copy_pairs(sx_pairs view, pair_list *list)
{
    *list = (pair_list){calloc(view.count + 1, sizeof *view.items), view.count};
    if (list->items != NULL && view.count > 0) {
        memcpy(list->items, view.items, view.count * sizeof *view.items);
    }
    return list->items != NULL;
}

static bool collect_pairs(const scene_solver *scene, frame_answer *answer)
{
    if (scene->by_oracle != NULL) {
        return copy_pairs(oracle_scene_pairs(scene->by_oracle), &answer->pairs) &&
               copy_pairs(oracle_scene_began(scene->by_oracle), &answer->began) &&
               copy_pairs(oracle_scene_ended(scene->by_oracle), &answer->ended);
    }
    if (!copy_pairs(sx_scene_pairs(scene->by_library), &answer->pairs)) {
        return false;
    }
    pair_list_sort(&answer->pairs);
    return copy_pairs(sx_scene_began(scene->by_library), &answer->began) &&
           copy_pairs(sx_scene_ended(scene->by_library), &answer->ended);
}

static sx_status collect(const scene_solver *scene, bool contacts, frame_answer *answer)
{
    answer->has_pairs = answer->has_began = answer->has_ended = true;
    answer->has_contacts = contacts;
    if (!collect_pairs(scene, answer)) {
        return SX_ERROR_MEMORY;
    }
    if (!contacts) {
        return SX_OK;
    }
    sx_contact *items = calloc(answer->pairs.count + 1, sizeof *items);
    answer->contacts = (contact_list){items, answer->pairs.count};
    if (items == NULL) {
        return SX_ERROR_MEMORY;
    }
    return scene->by_oracle != NULL ? oracle_scene_contacts(scene->by_oracle, items)
                                    : sx_scene_contacts(scene->by_library, items);
}

bool solve_frame(const solver_call *call, case_answer *answer, problem *why)
{
    if (*call->scene_state == NULL &&
        (*call->scene_state = calloc(1, sizeof(scene_solver))) == NULL) {
        return refuse_for_memory(why);
    }
    scene_solver *scene = *call->scene_state;
    const solver_options *options = call->options;
    const case_frame *frame = &call->item->frame;
    const bool is_new = scene->dimension == 0;
    if (!is_new && frame->dimension != 0 && frame->dimension != scene->dimension) {
        return refuse(why,
                      "mixed dimensions: this frame is %dD and its scene is %dD; give it "
                      "another scene name",
                      frame->dimension, scene->dimension);
    }
    sx_place place = {0};
    sx_status status = is_new ? create(scene, options, frame->dimension) : SX_OK;
    if (status == SX_OK) {
        status = apply(scene, frame, &place);
    }
    const bool applied = status == SX_OK;
    if (applied) {
        answer->dimension = scene->dimension;
        status = collect(scene, options->contacts, answer->values);
    }
    if (is_new && (!applied || frame->dimension == 0)) {
        scene_solver_clear(scene);
    }
    if (!applied) {
        return refuse_frame(frame, status, place, why);
    }
    return status == SX_OK || refuse(why, "the frame was applied, but cannot be reported: %s",
                                     sx_status_message(status));
}

void free_scene_solver(void *state)
{
    if (state != NULL) {
        scene_solver_clear(state);
    }
    free(state);
}

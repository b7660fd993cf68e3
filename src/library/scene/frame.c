/* Checks a frame and applies it to the bodies and groups, keeping an undo log. */
#include "library/scene/frame.h"

#include "library/scene/narrow_phase.h"

enum { LOOK_AHEAD = 8 };

static void free_stored_shape(sx_scene *scene, sx_stored_shape *stored)
{
    if (stored != NULL) {
        scene->stored_shape_count--;
        free(stored);
    }
}

static inline bool touch_group(sx_scene *scene, uint32_t index)
{
    sx_group_record *group = &scene->groups.items[index];
    if (group->edit_number != 0) {
        return true;
    }
    sx_group_edit entry = {.group = index, .old_world_aabb = group->world_aabb};
    memcpy(entry.old_offset, group->offset, sizeof entry.old_offset);
    if (!SX_PUSH(scene->group_edits, entry)) {
        return false;
    }
    group->edit_number = (uint32_t)scene->group_edits.count;
    return true;
}

/* Returns the index of a group, after creating it if it is new and logging it for undo. Returns
 * SX_NONE if memory runs out. */
static uint32_t open_group(sx_scene *scene, uint32_t id)
{
    uint32_t slot = sx_id_map_find(&scene->group_ids, id);
    if (slot == SX_NONE) {
        bool has_room = SX_RESERVE(scene->groups, scene->groups.count + 1) &&
                        SX_RESERVE(scene->group_edits, scene->group_edits.count + 1);
        slot = has_room ? sx_id_map_add(&scene->group_ids, id) : SX_NONE;
        if (slot == SX_NONE) {
            return SX_NONE;
        }
        scene->groups.count = scene->group_ids.slots.count + 1;
        scene->groups.items[slot + 1] =
            (sx_group_record){.id = id, .aabb = sx_no_aabb, .world_aabb = sx_no_aabb};
    }
    return touch_group(scene, slot + 1) ? slot + 1 : SX_NONE;
}

/* Logs a body for undo, the first time that a frame changes it. */
static SX_INLINE bool touch_body(sx_scene *scene, uint32_t slot)
{
    sx_body_record *body = &scene->bodies.items[slot];
    if (body->changed) {
        return true;
    }
    if (!touch_group(scene, body->group) ||
        !SX_PUSH(scene->body_edits,
                 ((sx_body_edit){body->aabb, body->stored, body->group, slot}))) {
        return false;
    }
    body->changed = true;
    return true;
}

/* Returns the slot of a body. A new id gets a record with no AABB. Returns SX_NONE if memory runs
 * out. */
static uint32_t open_body(sx_scene *scene, uint32_t id)
{
    /* Where ids count up from 0 each is its own slot, which saves a look in the id map. */
    const sx_body_record *bodies = scene->bodies.items;
    if (id < scene->bodies.count && bodies[id].id == id && sx_aabb_exists(&bodies[id].aabb)) {
        return id;
    }
    uint32_t slot = sx_id_map_find(&scene->body_ids, id);
    if (slot == SX_NONE) {
        bool has_room = SX_RESERVE(scene->bodies, scene->bodies.count + 1) &&
                        SX_RESERVE(scene->body_edits, scene->body_edits.count + 1) &&
                        touch_group(scene, 0);
        slot = has_room ? sx_id_map_add(&scene->body_ids, id) : SX_NONE;
        if (slot == SX_NONE) {
            return SX_NONE;
        }
        scene->bodies.count = scene->body_ids.slots.count;
        scene->bodies.items[slot] = (sx_body_record){.aabb = sx_no_aabb, .id = id};
    }
    return slot;
}

/* Takes a body out of the scene. The undo log keeps the shape that it had before the frame. */
static SX_INLINE bool take_out_body(sx_scene *scene, uint32_t slot)
{
    sx_body_record *body = &scene->bodies.items[slot];
    sx_stored_shape *set_by_this_frame = body->changed ? body->stored : NULL;
    sx_group_record *group = sx_group_of(scene, body);
    if (!touch_body(scene, slot)) {
        return false;
    }
    free_stored_shape(scene, set_by_this_frame);
    if (sx_aabb_exists(&body->aabb)) {
        scene->body_count--;
        group->members--;
    }
    body->stored = NULL;
    body->aabb = sx_no_aabb;
    return true;
}

static inline void add_to_group(sx_scene *scene, const sx_body_record *body)
{
    sx_group_record *group = sx_group_of(scene, body);
    scene->body_count++;
    group->members++;
    sx_aabb_include(&group->aabb, &body->aabb);
}

static sx_status remove_body(sx_scene *scene, uint32_t id)
{
    uint32_t slot = sx_id_map_find(&scene->body_ids, id);
    if (slot == SX_NONE || !sx_aabb_exists(&scene->bodies.items[slot].aabb)) {
        return SX_ERROR_UNKNOWN_BODY;
    }
    return take_out_body(scene, slot) ? SX_OK : SX_ERROR_MEMORY;
}

static sx_status shape_status(int dimension, const sx_shape *shape)
{
    if (shape->dimension != dimension) {
        return SX_ERROR_DIMENSION;
    }
    for (int axis = 0; axis < dimension; axis++) {
        if (shape->pose.offset[axis] != 0) {
            return SX_ERROR_ARGUMENT;
        }
    }
    const sx_status status = sx_shape_validate(shape);
    return status == SX_OK && shape->form >= SX_CYLINDER ? SX_ERROR_CURVED : status;
}

static sx_status read_aabb(int dimension, const sx_body *given, sx_aabb *aabb)
{
#pragma GCC unroll 3
    for (int axis = 0; axis < 3; axis++) {
        double min = axis < 2 || dimension == 3 ? given->min[axis] : 0;
        double max = axis < 2 || dimension == 3 ? given->max[axis] : 0;
        sx_status status = sx_interval_status(min, max);
        if (status != SX_OK) {
            return status;
        }
        aabb->min[axis] = sx_key(min);
        aabb->max[axis] = sx_key(max);
    }
    return SX_OK;
}

static sx_status set_body(sx_scene *scene, const sx_body *given)
{
    sx_aabb given_aabb = sx_no_aabb;
    sx_status status = given->shape != NULL
                           ? shape_status(scene->workspace.dimension, given->shape)
                           : read_aabb(scene->workspace.dimension, given, &given_aabb);
    if (status != SX_OK) {
        return status;
    }
    uint32_t slot = open_body(scene, given->id);
    if (slot == SX_NONE || !take_out_body(scene, slot)) {
        return SX_ERROR_MEMORY;
    }
    uint32_t group = given->grouped ? open_group(scene, given->group) : 0;
    if (group == SX_NONE || !touch_group(scene, group)) {
        return SX_ERROR_MEMORY;
    }
    sx_stored_shape *stored = NULL;
    if (given->shape != NULL) {
        stored = sx_stored_shape_create(given->shape, &given_aabb);
        if (stored == NULL) {
            return SX_ERROR_MEMORY;
        }
        scene->stored_shape_count++;
    }
    sx_body_record *body = &scene->bodies.items[slot];
    *body = (sx_body_record){given_aabb, stored, given->id, group & SX_GROUP_MASK, true};
    add_to_group(scene, body);
    return SX_OK;
}

static sx_status set_offset(sx_scene *scene, const sx_group *given)
{
    uint32_t index = open_group(scene, given->id);
    if (index == SX_NONE) {
        return SX_ERROR_MEMORY;
    }
    sx_group_record *group = &scene->groups.items[index];
    const double *old_offset = scene->group_edits.items[group->edit_number - 1].old_offset;
    group->moved = false;
    for (int axis = 0; axis < scene->workspace.dimension; axis++) {
        sx_status status = sx_coordinate_status(given->offset[axis]);
        if (status != SX_OK) {
            return status;
        }
        group->offset[axis] = given->offset[axis];
        group->moved = group->moved || given->offset[axis] != old_offset[axis];
    }
    return SX_OK;
}

/* Prefetches the record for a later entry of the frame, guessing that its id is its slot. */
static SX_INLINE void prefetch_body(const sx_scene *scene, const sx_frame *frame, size_t entry)
{
    if (entry < frame->set_count && frame->set[entry].id < scene->bodies.count) {
        const sx_body_record *body = &scene->bodies.items[frame->set[entry].id];
        SX_PREFETCH(&body->aabb);
        SX_PREFETCH(&body->id);
    }
}

static bool is_within_limit(const sx_aabb *aabb, const double offset[3])
{
    sx_aabb moved = sx_aabb_moved(aabb, offset);
    for (int axis = 0; axis < 3; axis++) {
        if (moved.min[axis] < sx_key(-SX_MAX_MAGNITUDE) ||
            moved.max[axis] > sx_key(SX_MAX_MAGNITUDE)) {
            return false;
        }
    }
    return true;
}

static bool groups_are_within_limit(const sx_scene *scene)
{
    for (size_t i = 0; i < scene->group_edits.count; i++) {
        const sx_group_record *group = &scene->groups.items[scene->group_edits.items[i].group];
        if (group->members > 0 && !is_within_limit(&group->aabb, group->offset)) {
            return false;
        }
    }
    return true;
}

static sx_place entry_to_blame(const sx_scene *scene, const sx_frame *frame,
                               const sx_body_record *body)
{
    for (size_t i = frame->set_count; i-- > 0;) {
        if (frame->set[i].id == body->id) {
            return (sx_place){SX_SET, i};
        }
    }
    size_t i = frame->group_count - 1;
    while (frame->groups[i].id != sx_group_of(scene, body)->id) {
        i--;
    }
    return (sx_place){SX_GROUPS, i};
}

/* Checks that no member is beyond SX_MAX_MAGNITUDE at its group's offset. Of those that are, it
 * takes the lowest id, and blames the last entry that set it, or else the last that moved its
 * group. */
static sx_status check_moved_magnitudes(const sx_scene *scene, const sx_frame *frame,
                                        sx_place *refused)
{
    if (groups_are_within_limit(scene)) {
        return SX_OK;
    }
    const sx_body_record *culprit = NULL;
    for (uint32_t slot = 0; slot < scene->bodies.count; slot++) {
        const sx_body_record *body = &scene->bodies.items[slot];
        if (body->group == 0 || !sx_aabb_exists(&body->aabb) || !sx_body_is_dirty(scene, slot) ||
            (culprit != NULL && culprit->id < body->id) ||
            is_within_limit(&body->aabb, sx_group_of(scene, body)->offset)) {
            continue;
        }
        sx_placed_shape room;
        sx_status status = sx_shape_validate(sx_place_shape(scene, body, &room));
        if (status == SX_ERROR_POSED_MAGNITUDE) {
            culprit = body;
        } else if (status != SX_OK) {
            return status;
        }
    }
    if (culprit == NULL) {
        return SX_OK;
    }
    *refused = entry_to_blame(scene, frame, culprit);
    return SX_ERROR_POSED_MAGNITUDE;
}

sx_status sx_frame_apply(sx_scene *scene, const sx_frame *frame, sx_place *refused)
{
    /* The lists are reserved at once, because growing them step by step would overshoot. */
    size_t set = frame->set_count < SX_MAX_BODIES ? frame->set_count : SX_MAX_BODIES;
    if (!SX_RESERVE(scene->body_edits, set) || !SX_RESERVE(scene->bodies, set) ||
        !sx_id_map_reserve(&scene->body_ids, set)) {
        return SX_ERROR_MEMORY;
    }
    sx_status status = SX_OK;
    for (size_t i = 0; i < frame->remove_count && status == SX_OK; i++) {
        *refused = (sx_place){SX_REMOVE, i};
        status = remove_body(scene, frame->remove[i]);
    }
    for (size_t i = 0; i < frame->set_count && status == SX_OK; i++) {
        *refused = (sx_place){SX_SET, i};
        prefetch_body(scene, frame, i + LOOK_AHEAD);
        status = set_body(scene, &frame->set[i]);
    }
    for (size_t i = 0; i < frame->group_count && status == SX_OK; i++) {
        *refused = (sx_place){SX_GROUPS, i};
        status = set_offset(scene, &frame->groups[i]);
    }
    if (status != SX_OK) {
        return status;
    }
    *refused = (sx_place){SX_WHOLE_FRAME, 0};
    return scene->body_count > SX_MAX_BODIES ? SX_ERROR_TOO_MANY_BODIES
                                             : check_moved_magnitudes(scene, frame, refused);
}

bool sx_frame_touch_all(sx_scene *scene)
{
    for (uint32_t slot = 0; slot < scene->bodies.count; slot++) {
        if (sx_aabb_exists(&scene->bodies.items[slot].aabb) && !touch_body(scene, slot)) {
            return false;
        }
    }
    return true;
}

/* Frees the ids of removed bodies and unused groups, and clears the undo log. */
static void close_frame(sx_scene *scene)
{
    for (size_t i = 0; i < scene->body_edits.count; i++) {
        sx_body_record *body = &scene->bodies.items[scene->body_edits.items[i].slot];
        body->changed = false;
        if (!sx_aabb_exists(&body->aabb)) {
            sx_id_map_remove(&scene->body_ids, body->id);
        }
    }
    for (size_t i = 0; i < scene->group_edits.count; i++) {
        uint32_t index = scene->group_edits.items[i].group;
        sx_group_record *group = &scene->groups.items[index];
        group->edit_number = 0;
        group->moved = false;
        group->change_count = 0;
        if (index != 0 && group->members == 0 && group->offset[0] == 0 && group->offset[1] == 0 &&
            group->offset[2] == 0) {
            sx_id_map_remove(&scene->group_ids, group->id);
        }
    }
    /* Scratch memory stays for the next frame, unless one frame made it far too large. */
    if (scene->body_edits.capacity > 4 * scene->body_edits.count + 1024) {
        SX_RELEASE(scene->body_edits);
        SX_RELEASE(scene->changes);
        SX_RELEASE(scene->workspace.stack);
        SX_RELEASE(scene->workspace.keys);
        SX_RELEASE(scene->workspace.order);
    }
    scene->body_edits.count = 0;
    scene->group_edits.count = 0;
}

void sx_frame_commit(sx_scene *scene)
{
    for (size_t i = 0; i < scene->body_edits.count && scene->stored_shape_count > 0; i++) {
        const sx_body_edit *edit = &scene->body_edits.items[i];
        if (edit->stored != scene->bodies.items[edit->slot].stored) {
            free_stored_shape(scene, edit->stored);
        }
    }
    close_frame(scene);
}

void sx_frame_undo(sx_scene *scene)
{
    for (size_t i = 0; i < scene->body_edits.count; i++) {
        const sx_body_edit *edit = &scene->body_edits.items[i];
        sx_body_record *body = &scene->bodies.items[edit->slot];
        if (body->stored == edit->stored) {
            body->stored = NULL;
        }
        take_out_body(scene, edit->slot);
        *body = (sx_body_record){edit->aabb, edit->stored, body->id, edit->group & SX_GROUP_MASK,
                                 false};
        if (sx_aabb_exists(&body->aabb)) {
            add_to_group(scene, body);
        }
    }
    for (size_t i = 0; i < scene->group_edits.count; i++) {
        const sx_group_edit *entry = &scene->group_edits.items[i];
        memcpy(scene->groups.items[entry->group].offset, entry->old_offset,
               sizeof entry->old_offset);
    }
    close_frame(scene);
}

#include "scene/frame.h"

#include "scene/limit.h"

static bool stir(sx_scene *scene, uint32_t index)
{
    sx_group_record *group = &scene->groups.items[index];
    if (group->stir != 0) {
        return true;
    }
    sx_stir entry = {.group = index, .old_placed = group->placed};
    memcpy(entry.old_offset, group->offset, sizeof entry.old_offset);
    if (!SX_PUSH(scene->stirs, entry)) {
        return false;
    }
    group->stir = (uint32_t)scene->stirs.count;
    return true;
}

/* The index of a group, which is made if it is new, and stirred. SX_NONE if memory runs out. */
static uint32_t open_group(sx_scene *scene, uint32_t id)
{
    uint32_t slot = sx_directory_find(&scene->group_ids, id);
    if (slot == SX_NONE) {
        if (!SX_RESERVE(scene->groups, scene->groups.count + 1) ||
            !SX_RESERVE(scene->stirs, scene->stirs.count + 1)) {
            return SX_NONE;
        }
        slot = sx_directory_add(&scene->group_ids, id);
        if (slot == SX_NONE) {
            return SX_NONE;
        }
        scene->groups.count = scene->group_ids.slots.count + 1;
        scene->groups.items[slot + 1] =
            (sx_group_record){.id = id, .hull = sx_nowhere, .placed = sx_nowhere};
    }
    return stir(scene, slot + 1) ? slot + 1 : SX_NONE;
}

/* Remembers a body as it is, the first time that a frame touches it. */
static bool touch(sx_scene *scene, uint32_t slot)
{
    sx_body_record *body = &scene->bodies.items[slot];
    if (body->changed) {
        return true;
    }
    if (!stir(scene, body->group) || !SX_PUSH(scene->edits, ((sx_edit){*body, slot}))) {
        return false;
    }
    body->changed = true;
    return true;
}

/* The slot of a body, which is made (nowhere) if it is new. SX_NONE if memory runs out. */
static uint32_t open_body(sx_scene *scene, uint32_t id)
{
    uint32_t slot = sx_directory_find(&scene->body_ids, id);
    if (slot == SX_NONE) {
        if (!SX_RESERVE(scene->bodies, scene->bodies.count + 1) ||
            !SX_RESERVE(scene->edits, scene->edits.count + 1) || !stir(scene, 0)) {
            return SX_NONE;
        }
        slot = sx_directory_add(&scene->body_ids, id);
        if (slot == SX_NONE) {
            return SX_NONE;
        }
        scene->bodies.count = scene->body_ids.slots.count;
        scene->bodies.items[slot] = (sx_body_record){.extent = sx_nowhere, .id = id};
    }
    return slot;
}

/* Takes a body out of the scene. Its edit keeps the shape that it had before the frame. */
static bool lift(sx_scene *scene, uint32_t slot)
{
    sx_body_record *body = &scene->bodies.items[slot];
    sx_solid *set_by_this_frame = body->changed ? body->solid : NULL;
    if (!touch(scene, slot)) {
        return false;
    }
    free(set_by_this_frame);
    if (sx_is_somewhere(&body->extent)) {
        scene->body_count--;
        sx_group_of(scene, body)->members--;
    }
    body->solid = NULL;
    body->extent = sx_nowhere;
    return true;
}

static void count_in(sx_scene *scene, const sx_body_record *body)
{
    sx_group_record *group = sx_group_of(scene, body);
    scene->body_count++;
    group->members++;
    sx_extent_include(&group->hull, &body->extent);
}

static sx_status remove_body(sx_scene *scene, uint32_t id)
{
    uint32_t slot = sx_directory_find(&scene->body_ids, id);
    if (slot == SX_NONE || !sx_is_somewhere(&scene->bodies.items[slot].extent)) {
        return SX_ERROR_UNKNOWN_BODY;
    }
    return lift(scene, slot) ? SX_OK : SX_ERROR_MEMORY;
}

static sx_status body_status(int dimension, const sx_body *body)
{
    const sx_shape *shape = body->shape;
    if (shape != NULL && shape->dimension != dimension) {
        return SX_ERROR_DIMENSION;
    }
    sx_status status = SX_OK;
    for (int axis = 0; axis < dimension && status == SX_OK; axis++) {
        if (shape == NULL) {
            status = sx_interval_status(body->min[axis], body->max[axis]);
        } else if (shape->pose.offset[axis] != 0) {
            status = SX_ERROR_ARGUMENT;
        }
    }
    return status == SX_OK && shape != NULL ? sx_shape_validate(shape) : status;
}

static sx_status set_body(sx_scene *scene, const sx_body *given)
{
    sx_status status = body_status(scene->shop.dimension, given);
    if (status != SX_OK) {
        return status;
    }
    uint32_t slot = open_body(scene, given->id);
    if (slot == SX_NONE || !lift(scene, slot)) {
        return SX_ERROR_MEMORY;
    }
    uint32_t group = given->grouped ? open_group(scene, given->group) : 0;
    if (group == SX_NONE || !stir(scene, group)) {
        return SX_ERROR_MEMORY;
    }
    sx_body_record *body = &scene->bodies.items[slot];
    if (given->shape != NULL) {
        body->solid = sx_solid_create(given->shape, &body->extent);
        if (body->solid == NULL) {
            return SX_ERROR_MEMORY;
        }
    } else {
        for (int axis = 0; axis < 3; axis++) {
            body->extent.min[axis] = axis < scene->shop.dimension ? sx_key(given->min[axis]) : 0;
            body->extent.max[axis] = axis < scene->shop.dimension ? sx_key(given->max[axis]) : 0;
        }
    }
    body->group = group;
    count_in(scene, body);
    return SX_OK;
}

static sx_status set_offset(sx_scene *scene, const sx_group *given)
{
    uint32_t index = open_group(scene, given->id);
    if (index == SX_NONE) {
        return SX_ERROR_MEMORY;
    }
    sx_group_record *group = &scene->groups.items[index];
    sx_stir *entry = &scene->stirs.items[group->stir - 1];
    entry->moved = false;
    for (int axis = 0; axis < scene->shop.dimension; axis++) {
        sx_status status = sx_coordinate_status(given->offset[axis]);
        if (status != SX_OK) {
            return status;
        }
        group->offset[axis] = given->offset[axis];
        entry->moved = entry->moved || given->offset[axis] != entry->old_offset[axis];
    }
    return SX_OK;
}

sx_status sx_frame_apply(sx_scene *scene, const sx_frame *frame, sx_place *refused)
{
    sx_status status = SX_OK;
    for (size_t i = 0; i < frame->remove_count && status == SX_OK; i++) {
        *refused = (sx_place){SX_REMOVE, i};
        status = remove_body(scene, frame->remove[i]);
    }
    for (size_t i = 0; i < frame->set_count && status == SX_OK; i++) {
        *refused = (sx_place){SX_SET, i};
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
                                             : sx_check_moved_magnitudes(scene, frame, refused);
}

bool sx_frame_touch_all(sx_scene *scene)
{
    for (uint32_t slot = 0; slot < scene->bodies.count; slot++) {
        if (sx_is_somewhere(&scene->bodies.items[slot].extent) && !touch(scene, slot)) {
            return false;
        }
    }
    return true;
}

/* Frees the ids that stand for nothing, and forgets the frame. */
static void close_frame(sx_scene *scene)
{
    for (size_t i = 0; i < scene->edits.count; i++) {
        sx_body_record *body = &scene->bodies.items[scene->edits.items[i].slot];
        body->changed = false;
        if (!sx_is_somewhere(&body->extent)) {
            sx_directory_remove(&scene->body_ids, body->id);
        }
    }
    for (size_t i = 0; i < scene->stirs.count; i++) {
        uint32_t index = scene->stirs.items[i].group;
        sx_group_record *group = &scene->groups.items[index];
        group->stir = 0;
        if (index != 0 && group->members == 0 && group->offset[0] == 0 && group->offset[1] == 0 &&
            group->offset[2] == 0) {
            sx_directory_remove(&scene->group_ids, group->id);
        }
    }
    /* Scratch memory stays for the next frame, unless one frame made it far too large. */
    if (scene->edits.capacity > 4 * scene->edits.count + 1024) {
        SX_RELEASE(scene->edits);
        SX_RELEASE(scene->changes);
        SX_RELEASE(scene->shop.stack);
        SX_RELEASE(scene->shop.keys);
        SX_RELEASE(scene->shop.order);
    }
    scene->edits.count = 0;
    scene->stirs.count = 0;
}

void sx_frame_keep(sx_scene *scene)
{
    for (size_t i = 0; i < scene->edits.count; i++) {
        const sx_edit *edit = &scene->edits.items[i];
        if (edit->old.solid != scene->bodies.items[edit->slot].solid) {
            free(edit->old.solid);
        }
    }
    close_frame(scene);
}

void sx_frame_undo(sx_scene *scene)
{
    for (size_t i = 0; i < scene->edits.count; i++) {
        const sx_edit *edit = &scene->edits.items[i];
        sx_body_record *body = &scene->bodies.items[edit->slot];
        if (body->solid == edit->old.solid) {
            body->solid = NULL;
        }
        lift(scene, edit->slot);
        *body = edit->old;
        if (sx_is_somewhere(&body->extent)) {
            count_in(scene, body);
        }
    }
    for (size_t i = 0; i < scene->stirs.count; i++) {
        const sx_stir *entry = &scene->stirs.items[i];
        memcpy(scene->groups.items[entry->group].offset, entry->old_offset,
               sizeof entry->old_offset);
    }
    close_frame(scene);
}

#include "cases/read_frame.h"

#include "cases/fields.h"
#include "cases/read_shape.h"

#include <string.h>

typedef struct frame_reader {
    obj_cache *meshes;
    test_case *owner;
    int *dimension;
    problem *why;
} frame_reader;

typedef bool entry_reader(const frame_reader *self, const json_t *value, void *entry);

bool read_scene_name(const json_t *object, test_case *item, problem *why)
{
    const json_t *value = json_object_get(object, "scene");
    const char *name = json_string_value(value);
    if (name == NULL || strlen(name) != json_string_length(value)) {
        refuse_value(why, "the scene's name as a string", value);
        return refuse_within(why, "scene");
    }
    char *copy = case_allocate(item, strlen(name) + 1, 1);
    if (copy == NULL) {
        return refuse_for_memory(why);
    }
    item->frame.scene = memcpy(copy, name, strlen(name) + 1);
    return true;
}

static bool read_id_at(const frame_reader *self, const json_t *object, const char *key,
                       uint32_t *id)
{
    return read_uint32(json_object_get(object, key), id, self->why) ||
           refuse_within(self->why, "%s", key);
}

static bool read_vector_at(const frame_reader *self, const json_t *object, const char *key,
                           double vector[3])
{
    return read_vector(json_object_get(object, key), self->dimension, vector, self->why) ||
           refuse_within(self->why, "%s", key);
}

static bool read_bounds(const frame_reader *self, const json_t *object, case_body *body)
{
    if (!read_vector_at(self, object, "min", body->min) ||
        !read_vector_at(self, object, "max", body->max)) {
        return false;
    }
    for (int axis = 0; axis < *self->dimension; axis++) {
        if (body->min[axis] > body->max[axis]) {
            refuse_for_status(self->why, SX_ERROR_MIN_ABOVE_MAX);
            return refuse_within(self->why, "min[%d]", axis);
        }
    }
    return true;
}

static bool read_body_shape(const frame_reader *self, const json_t *value, case_body *body)
{
    body->shape = case_allocate(self->owner, 1, sizeof *body->shape);
    if (body->shape == NULL) {
        return refuse_for_memory(self->why);
    }
    if (!read_shape(value, self->meshes, self->owner, body->shape, self->why)) {
        return false;
    }
    const int dimension = body->shape->shape.dimension;
    if (*self->dimension != 0 && *self->dimension != dimension) {
        return refuse(self->why, "mixed dimensions: this is %dD among %dD; give a %dD shape",
                      dimension, *self->dimension, *self->dimension);
    }
    *self->dimension = dimension;
    return true;
}

static bool read_body(const frame_reader *self, const json_t *object, void *entry)
{
    static const char *const keys[] = {"id", "min", "max", "shape", "group", NULL};
    case_body *body = entry;
    if (!check_keys(object, keys, self->why) || !read_id_at(self, object, "id", &body->id)) {
        return false;
    }
    body->grouped = json_object_get(object, "group") != NULL;
    if (body->grouped && !read_id_at(self, object, "group", &body->group)) {
        return false;
    }
    const json_t *shape = json_object_get(object, "shape");
    const bool has_bounds = json_object_get(object, "min") || json_object_get(object, "max");
    if (has_bounds == (shape != NULL)) {
        return refuse(self->why, "give either \"min\" and \"max\", or a \"shape\"");
    }
    if (has_bounds) {
        return read_bounds(self, object, body);
    }
    return read_body_shape(self, shape, body) || refuse_within(self->why, "shape");
}

static bool read_group(const frame_reader *self, const json_t *object, void *entry)
{
    static const char *const keys[] = {"id", "offset", NULL};
    sx_group *group = entry;
    return check_keys(object, keys, self->why) && read_id_at(self, object, "id", &group->id) &&
           (json_object_get(object, "offset") == NULL ||
            read_vector_at(self, object, "offset", group->offset));
}

static bool read_removal(const frame_reader *self, const json_t *value, void *entry)
{
    return read_uint32(value, entry, self->why);
}

/* The entries of the array under `key`, which may be absent. Null on failure. */
static void *read_list(const frame_reader *self, const json_t *object, const char *key,
                       entry_reader *read_entry, size_t size, size_t *count)
{
    const json_t *array = json_object_get(object, key);
    if (array != NULL && !json_is_array(array)) {
        refuse_value(self->why, "an array", array);
        refuse_within(self->why, "%s", key);
        return NULL;
    }
    char *entries = case_allocate(self->owner, json_array_size(array), size);
    if (entries == NULL) {
        refuse_for_memory(self->why);
        return NULL;
    }
    for (size_t i = 0; i < json_array_size(array); i++) {
        if (!read_entry(self, json_array_get(array, i), entries + i * size)) {
            refuse_within(self->why, "%s[%zu]", key, i);
            return NULL;
        }
    }
    *count = json_array_size(array);
    return entries;
}

bool read_frame(const json_t *object, obj_cache *meshes, test_case *item, problem *why)
{
    case_frame *frame = &item->frame;
    const frame_reader self = {meshes, item, &frame->dimension, why};
    if (!read_scene_name(object, item, why)) {
        return false;
    }
    frame->remove =
        read_list(&self, object, "remove", read_removal, sizeof(uint32_t), &frame->remove_count);
    if (frame->remove == NULL) {
        return false;
    }
    frame->set = read_list(&self, object, "set", read_body, sizeof(case_body), &frame->set_count);
    if (frame->set == NULL) {
        return false;
    }
    frame->groups =
        read_list(&self, object, "groups", read_group, sizeof(sx_group), &frame->group_count);
    return frame->groups != NULL;
}

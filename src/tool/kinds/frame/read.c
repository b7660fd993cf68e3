/* Reads a frame from its JSON object. */
#include "tool/kinds/frame/frame.h"

#include "tool/cases/curved.h"
#include "tool/cases/fields.h"
#include "tool/cases/read_shape.h"

typedef struct frame_reader {
    mesh_cache *meshes;
    test_case *owner;
    int *dimension;
    problem *why;
} frame_reader;

typedef bool entry_reader(const frame_reader *self, const json_node *value, void *entry);

static bool read_id(const frame_reader *self, const json_node *value, const char *key, uint32_t *id)
{
    return read_uint32(value, id, self->why) || refuse_within(self->why, "%s", key);
}

static bool read_point(const frame_reader *self, const json_node *value, const char *key,
                       double point[3])
{
    return read_vector(value, self->dimension, point, self->why) ||
           refuse_within(self->why, "%s", key);
}

static bool read_aabb(const frame_reader *self, const json_node *min, const json_node *max,
                      case_body *body)
{
    if (!read_point(self, min, "min", body->min) || !read_point(self, max, "max", body->max)) {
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

static bool read_body_shape(const frame_reader *self, const json_node *value, case_body *body)
{
    body->shape = case_allocate(self->owner, 1, sizeof *body->shape);
    if (body->shape == NULL) {
        return refuse_for_memory(self->why);
    }
    if (!read_shape(value, self->meshes, self->owner, body->shape, self->why)) {
        return false;
    }
    if (is_curved(&body->shape->shape)) {
        return refuse(self->why, "a scene's pairs are exact, so it takes no curved shape; give "
                                 "\"points\" that stand for the shape, or \"min\" and \"max\"");
    }
    const int dimension = body->shape->shape.dimension;
    if (*self->dimension != 0 && *self->dimension != dimension) {
        return refuse(self->why, "mixed dimensions: this is %dD among %dD; give a %dD shape",
                      dimension, *self->dimension, *self->dimension);
    }
    *self->dimension = dimension;
    return true;
}

static bool read_body(const frame_reader *self, const json_node *object, void *entry)
{
    enum { ID, MIN, MAX, SHAPE, GROUP, KEY_COUNT };
    static const char *const keys[] = {"id", "min", "max", "shape", "group", NULL};
    const json_node *values[KEY_COUNT] = {0};
    case_body *body = entry;
    if (!read_members(object, keys, values, self->why) ||
        !read_id(self, values[ID], "id", &body->id)) {
        return false;
    }
    body->grouped = values[GROUP] != NULL;
    if (body->grouped && !read_id(self, values[GROUP], "group", &body->group)) {
        return false;
    }
    const bool has_aabb = values[MIN] != NULL || values[MAX] != NULL;
    if (has_aabb == (values[SHAPE] != NULL)) {
        return refuse(self->why, "give either \"min\" and \"max\", or a \"shape\"");
    }
    if (has_aabb) {
        return read_aabb(self, values[MIN], values[MAX], body);
    }
    return read_body_shape(self, values[SHAPE], body) || refuse_within(self->why, "shape");
}

static bool read_group(const frame_reader *self, const json_node *object, void *entry)
{
    enum { ID, OFFSET, KEY_COUNT };
    static const char *const keys[] = {"id", "offset", NULL};
    const json_node *values[KEY_COUNT] = {0};
    sx_group *group = entry;
    return read_members(object, keys, values, self->why) &&
           read_id(self, values[ID], "id", &group->id) &&
           (values[OFFSET] == NULL || read_point(self, values[OFFSET], "offset", group->offset));
}

static bool read_removal(const frame_reader *self, const json_node *value, void *entry)
{
    return read_uint32(value, entry, self->why);
}

/* The entries of the array under `key`, which may be absent. Null on failure. */
static void *read_list(const frame_reader *self, const json_node *object, const char *key,
                       entry_reader *read_entry, size_t size, size_t *count)
{
    const json_node *array = node_member(object, key);
    const bool is_list =
        array == NULL || array->type == JSON_ARRAY || refuse_value(self->why, "an array", array);
    if (!is_list || !check_list_length(array, self->why)) {
        refuse_within(self->why, "%s", key);
        return NULL;
    }
    char *entries = case_allocate(self->owner, node_item_count(array), size);
    if (entries == NULL) {
        refuse_for_memory(self->why);
        return NULL;
    }
    const json_node *value = array != NULL ? node_first(array) : NULL;
    for (size_t i = 0; i < node_item_count(array); i++, value = node_next(value)) {
        if (!read_entry(self, value, entries + i * size)) {
            refuse_within(self->why, "%s[%zu]", key, i);
            return NULL;
        }
    }
    *count = node_item_count(array);
    return entries;
}

bool read_frame(const json_node *object, mesh_cache *meshes, test_case *item, problem *why)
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

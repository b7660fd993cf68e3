/* Checks a plugin, converts shapes and answers for it, and holds its scenes. */
#include "tool/subject/plugin.h"

#include "oracle/oracle.h"
#include "tool/base/memory.h"
#include "tool/cases/curved.h"
#include "tool/generate/moves.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct plugin_scene {
    char *name;
    void *handle;
} plugin_scene;

/* Returns the plugin's environment, and puts the default one in its place. */
static fenv_t take_float_environment(void)
{
    fenv_t plugins;
    fegetenv(&plugins);
    fesetenv(FE_DFL_ENV);
    return plugins;
}

void plugin_enter(const plugin_caller *self)
{
    fesetenv(&self->floats);
}

const char *plugin_leave(plugin_caller *self, const char *reason)
{
    self->floats = take_float_environment();
    return reason;
}

bool plugin_start(plugin_caller *self, const sx_plugin *plugin, problem *why)
{
    *self = (plugin_caller){.plugin = plugin, .floats = take_float_environment()};
    if (!plugin) {
        return refuse(why, "the plugin could not start: sx_plugin_entry returned null");
    }
    if (plugin->version < 1 || plugin->version > SX_PLUGIN_VERSION_3) {
        return refuse(why,
                      "the plugin has version %u, and this sepax knows up to %d; set .version to "
                      "an SX_PLUGIN_VERSION from this sepax's header",
                      (unsigned)plugin->version, SX_PLUGIN_VERSION_3);
    }
    int scene_calls = !!plugin->scene_create + !!plugin->scene_remove + !!plugin->scene_set +
                      !!plugin->scene_offset + !!plugin->scene_pairs + !!plugin->scene_free;
    if (scene_calls != 0 && scene_calls != 6) {
        return refuse(why, "the plugin has %d of the six scene functions; give all or none",
                      scene_calls);
    }
    const case_kind *const *kind = case_kinds;
    while (*kind && (*kind)->plugin_lacks(plugin)) {
        kind++;
    }
    return *kind || refuse(why, "the plugin has no function; set at least one, such as .collide");
}

/* ---- Answers ---- */

json_t *object_of(const char *key, json_t *value)
{
    json_t *object = must_have(json_object());
    must_set(object, key, value);
    return object;
}

json_t *skip_json(const char *reason)
{
    json_t *text = json_string(reason);
    return object_of("skip", text ? text : json_string("a reason that is not UTF-8"));
}

/* A table of version 2 may end before the flag. */
static bool takes_curved(const sx_plugin *plugin)
{
    return plugin->version >= SX_PLUGIN_VERSION_3 && ((const sx_plugin_2 *)plugin)->takes_curved;
}

json_t *plugin_ask(plugin_caller *self, const test_case *item, void *raw)
{
    const char *lack = item->kind->plugin_lacks(self->plugin);
    if (!lack && has_curved_shape(item) && !takes_curved(self->plugin)) {
        lack = "a curved shape, which needs takes_curved and SX_PLUGIN_VERSION_3 in the plugin";
    }
    return lack ? skip_json(lack) : item->kind->ask_plugin(self, item, raw);
}

json_t *raw_answer_json(const test_case *item, const void *raw)
{
    json_t *answer = must_have(json_object());
    for (const answer_field *field = item->kind->fields; field->name; field++) {
        if (field->type->to_json &&
            (field->plugin_given == 0 || *((const bool *)raw + field->plugin_given))) {
            must_set(answer, field->name,
                     field->type->to_json((const char *)raw + field->plugin_value,
                                          item->a.shape.dimension));
        }
    }
    return answer;
}

json_t *plugin_answer(plugin_caller *self, const test_case *item)
{
    void *raw = must_allocate(item->kind->plugin_answer_size, 1);
    json_t *answer = plugin_ask(self, item, raw);
    answer = answer ? answer : raw_answer_json(item, raw);
    free(raw);
    return answer;
}

/* ---- Scenes ---- */

bool plugin_find_scene(plugin_caller *self, const test_case *item, void **handle)
{
    for (size_t i = self->scene_count; i-- > 0;) {
        if (strcmp(self->scenes[i].name, item->scene) == 0) {
            *handle = self->scenes[i].handle;
            return true;
        }
    }
    if (item->frame.dimension == 0) {
        return false;
    }
    plugin_enter(self);
    *handle = self->plugin->scene_create(item->frame.dimension);
    plugin_leave(self, NULL);
    APPEND(self->scenes, self->scene_count) =
        (plugin_scene){must_copy(item->scene, strlen(item->scene)), *handle};
    return true;
}

void plugin_end_scenes(plugin_caller *self)
{
    plugin_enter(self);
    for (size_t i = 0; i < self->scene_count; i++) {
        self->plugin->scene_free(self->scenes[i].handle);
        free(self->scenes[i].name);
    }
    free(self->scenes);
    plugin_leave(self, NULL);
    self->scenes = NULL;
    self->scene_count = 0;
}

/* ---- Shapes ---- */

/* One that is unit already stays as it is, to the last bit. */
static sx_quaternion unit_quaternion(sx_quaternion q)
{
    if (fabs(hypot(hypot(q.w, q.x), hypot(q.y, q.z)) - 1) <= 2 * DBL_EPSILON) {
        return q;
    }
    double largest = fmax(fmax(fabs(q.w), fabs(q.x)), fmax(fabs(q.y), fabs(q.z)));
    q = (sx_quaternion){q.w / largest, q.x / largest, q.y / largest, q.z / largest};
    double length = sqrt(q.w * q.w + q.x * q.x + q.y * q.y + q.z * q.z);
    return (sx_quaternion){q.w / length, q.x / length, q.y / length, q.z / length};
}

static void describe_pose(const case_shape *given, sx_plugin_shape *shape)
{
    const sx_pose *pose = &given->shape.pose;
    vec3 axes[3];
    shape_axes(given, axes);
    for (int column = 0; column < shape->dimension; column++) {
        for (int row = 0; row < shape->dimension; row++) {
            shape->matrix[row][column] = axes[column].at[row];
        }
        shape->position[column] = pose->position[column];
    }
    shape->is_rigid = pose->linear != SX_MATRIX || given->has_angle;
    shape->angle = given->has_angle ? given->angle : 0;
    shape->rotation =
        pose->linear == SX_QUATERNION ? unit_quaternion(pose->rotation) : (sx_quaternion){.w = 1};
}

void describe_for_plugin(const case_shape *given, sent_shape *room)
{
    sx_plugin_shape *shape = &room->shape.base;
    const bool curved = is_curved(&given->shape);
    size_t dimension = (size_t)given->shape.dimension;
    room->shape.form = given->shape.form;
    *shape = (sx_plugin_shape){.dimension = given->shape.dimension,
                               .points = curved ? NULL : given->shape.points,
                               .point_count = curved ? 0 : oracle_point_count(&given->shape),
                               .is_box = given->shape.form == SX_BOX,
                               .radius = given->shape.radius};
    if (shape->is_box || curved) {
        memcpy(shape->sides, given->shape.sides, dimension * sizeof(double));
    }
    if (shape->is_box) {
        shape->points = room->corners;
        for (size_t i = 0; i < shape->point_count; i++) {
            /* In Gray code order, each corner is next to the last. */
            vec3 corner = shape_point(given, i ^ (i >> 1));
            memcpy(&room->corners[i * dimension], corner.at, dimension * sizeof(double));
        }
    }
    describe_pose(given, shape);
}

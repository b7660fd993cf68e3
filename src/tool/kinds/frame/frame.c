/* The table of operations for frames, and the short operations: write, and ask a plugin. */
#include "tool/kinds/frame/frame.h"

#include "tool/base/memory.h"
#include "tool/cases/writer.h"
#include "tool/shrink/oddities.h"
#include "tool/subject/plugin.h"

#include <string.h>

static void put_bodies(FILE *out, const case_frame *frame, bool always_position)
{
    for (size_t i = 0; next_item(out, i, frame->set_count); i++) {
        const case_body *body = &frame->set[i];
        object_writer members = open_object(out);
        print_number(put_key(&members, "id"), body->id);
        if (body->shape != NULL) {
            put_shape(put_key(&members, "shape"), body->shape, always_position);
        } else {
            put_numbers(put_key(&members, "min"), body->min, (size_t)frame->dimension);
            put_numbers(put_key(&members, "max"), body->max, (size_t)frame->dimension);
        }
        if (body->grouped) {
            print_number(put_key(&members, "group"), body->group);
        }
        putc_unlocked('}', out);
    }
}

static void put_groups(FILE *out, const case_frame *frame)
{
    for (size_t i = 0; next_item(out, i, frame->group_count); i++) {
        object_writer members = open_object(out);
        print_number(put_key(&members, "id"), frame->groups[i].id);
        if (frame->dimension != 0) {
            put_numbers(put_key(&members, "offset"), frame->groups[i].offset,
                        (size_t)frame->dimension);
        }
        putc_unlocked('}', out);
    }
}

static void write_frame(object_writer *line, const test_case *item)
{
    const case_frame *frame = &item->frame;
    if (frame->remove_count > 0) {
        put_integers(put_key(line, "remove"), frame->remove, frame->remove_count);
    }
    if (frame->set_count > 0) {
        put_bodies(put_key(line, "set"), frame, line->always_position);
    }
    if (frame->group_count > 0) {
        put_groups(put_key(line, "groups"), frame);
    }
}

static unsigned frame_oddities(const test_case *item)
{
    unsigned odd = 0;
    for (size_t i = 0; i < item->frame.set_count; i++) {
        const case_body *body = &item->frame.set[i];
        for (int k = 0; !body->shape && k < item->frame.dimension; k++) {
            odd |= interval_oddities(body->min[k], body->max[k]);
        }
    }
    return odd;
}

/* ---- Plugins ---- */

static const char *plugin_lacks_frame(const sx_plugin *plugin)
{
    return plugin->scene_create ? NULL : "the plugin has no scenes";
}

static const char *set_body(plugin_caller *self, void *scene, const case_body *given)
{
    sent_shape room;
    sx_plugin_body body = {given->id, given->grouped, given->group, .shape = NULL};
    if (given->shape) {
        describe_for_plugin(given->shape, &room);
        body.shape = &room.shape.base;
    }
    memcpy(body.min, given->min, sizeof body.min);
    memcpy(body.max, given->max, sizeof body.max);
    plugin_enter(self);
    return plugin_leave(self, self->plugin->scene_set(scene, &body));
}

static const char *apply_frame(plugin_caller *self, void *scene, const case_frame *frame)
{
    plugin_enter(self);
    for (size_t i = 0; i < frame->remove_count; i++) {
        self->plugin->scene_remove(scene, frame->remove[i]);
    }
    const char *reason = plugin_leave(self, NULL);
    for (size_t i = 0; i < frame->set_count && !reason; i++) {
        reason = set_body(self, scene, &frame->set[i]);
    }
    plugin_enter(self);
    for (size_t i = 0; i < frame->group_count && !reason; i++) {
        reason = self->plugin->scene_offset(scene, frame->groups[i].id, frame->groups[i].offset);
    }
    return plugin_leave(self, reason);
}

static void append_pair(void *list, uint32_t one, uint32_t other)
{
    must_append(list, json_pack("[I,I]", (json_int_t)one, (json_int_t)other));
}

static json_t *ask_plugin_for_frame(plugin_caller *self, const test_case *item, void *raw)
{
    (void)raw;
    void *scene = NULL;
    const bool exists = plugin_find_scene(self, item, &scene);
    const char *reason = exists ? apply_frame(self, scene, &item->frame) : NULL;
    if (reason) {
        return skip_json(reason);
    }
    json_t *pairs = json_array();
    if (exists) {
        plugin_enter(self);
        self->plugin->scene_pairs(scene, append_pair, pairs);
        plugin_leave(self, NULL);
    }
    return object_of("pairs", pairs);
}

const case_kind frame_kind = {
    KIND_NAMED(frame),
    .plural = "frames",
    .keys = (const char *const[]){"scene", "set", "remove", "groups", NULL},
    .needed_keys = "\"scene\"",
    .answer_size = sizeof(frame_answer),
    .scenes = &frame_scenes,
    .simplifiers = frame_simplifiers,
    .read = read_frame,
    .write = write_frame,
    .solve = solve_frame,
    .judge = judge_by_rules,
    .confirm = confirm_frame,
    .plugin_lacks = plugin_lacks_frame,
    .ask_plugin = ask_plugin_for_frame,
    .oddities = frame_oddities,
    .draw = paint_frame,
};

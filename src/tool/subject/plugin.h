/* Calls a plugin (sepax_plugin.h) in this process, with no guard against its crashes and hangs. */
#ifndef TOOL_SUBJECT_PLUGIN_H
#define TOOL_SUBJECT_PLUGIN_H

#include "tool/cases/answer.h"

#include <fenv.h>

typedef struct plugin_caller {
    const sx_plugin *plugin;
    fenv_t floats; /* the plugin's, which may flush to zero; in force only while it runs */
    struct plugin_scene *scenes;
    size_t scene_count;
} plugin_caller;

/* Takes what sx_plugin_entry has just returned. Returns false if that plugin cannot be used. */
bool plugin_start(plugin_caller *self, const sx_plugin *plugin, problem *why);

/* Returns the answer to a valid case, as a command would write it. The caller owns it. */
json_t *plugin_answer(plugin_caller *self, const test_case *item);

/* Frees the plugin's scenes, so that each next frame is a first one. */
void plugin_end_scenes(plugin_caller *self);

/* The two steps of plugin_answer. The first is as a kind's ask_plugin, so it may return null and
 * fill in `raw`. The second turns that struct into JSON, by the kind's table of fields. */
json_t *plugin_ask(plugin_caller *self, const test_case *item, void *raw);
json_t *raw_answer_json(const test_case *item, const void *raw);

/* ---- The pieces from which a kind makes its ask_plugin ---- */

/* Every call of the plugin goes between these two, which swap the floating-point environment.
 * plugin_leave returns its `reason`, so it can be wrapped round the call. */
void plugin_enter(const plugin_caller *self);
const char *plugin_leave(plugin_caller *self, const char *reason);

/* Finds the plugin's handle for the case's scene, and creates the scene if it is new. Returns false
 * while no frame has told the scene's dimension. */
bool plugin_find_scene(plugin_caller *self, const test_case *item, void **handle);

/* A shape as a plugin gets it. It may point into `corners`, so it must not be copied. */
typedef struct sent_shape {
    sx_plugin_shape_2 shape;
    double corners[8 * 3];
} sent_shape;

void describe_for_plugin(const case_shape *given, sent_shape *room);

/* These return {"skip":REASON} and {KEY:VALUE}. The second takes ownership of the value. */
json_t *skip_json(const char *reason);
json_t *object_of(const char *key, json_t *value);

#endif

/* Asks a plugin about a pair, through version 1 or version 2 of its table. */
#include "tool/subject/plugin.h"

#include "tool/base/memory.h"
#include "tool/kinds/pair/pair.h"

#include <string.h>

static const sx_plugin_2 *table_with_points(const sx_plugin *plugin)
{
    const sx_plugin_2 *table =
        plugin->version >= SX_PLUGIN_VERSION_2 ? (const sx_plugin_2 *)plugin : NULL;
    return table && table->collide_points ? table : NULL;
}

const char *plugin_lacks_pair(const sx_plugin *plugin)
{
    return plugin->collide || table_with_points(plugin) ? NULL : "the plugin has no collide";
}

/* Copies what the plugin gave into `raw`. If the manifold does not fit there, it returns the whole
 * answer as JSON. The plugin may have changed any member of `given`, so its points are read from
 * `room`, and never beyond that. */
static json_t *take_points(const test_case *item, const sx_plugin_points *given,
                           const manifold_point *room, plugin_pair_answer *raw)
{
    raw->has_point_a = given->has_point_a;
    raw->has_point_b = given->has_point_b;
    memcpy(raw->point_a, given->point_a, sizeof raw->point_a);
    memcpy(raw->point_b, given->point_b, sizeof raw->point_b);
    if (given->has_manifold && given->manifold_count > SHORT_MANIFOLD_POINTS) {
        json_t *answer = raw_answer_json(item, raw);
        must_set(answer, "manifold",
                 manifold_json(room, given->manifold_count, item->a.shape.dimension));
        return answer;
    }
    raw->has_manifold = given->has_manifold;
    raw->manifold.count = given->has_manifold ? given->manifold_count : 0;
    memcpy(raw->manifold.items, room, raw->manifold.count * sizeof *room);
    return NULL;
}

json_t *ask_plugin_for_pair(plugin_caller *caller, const test_case *item, void *raw)
{
    /* One room serves every call, since a plugin is called from one thread. */
    static manifold_point room[SX_MAX_MANIFOLD_POINTS];
    const sx_plugin_2 *table = table_with_points(caller->plugin);
    sx_plugin_answer *answer = &((plugin_pair_answer *)raw)->answer;
    sx_plugin_points points = {.manifold = room, .manifold_room = SX_MAX_MANIFOLD_POINTS};
    sent_shape a;
    sent_shape b;
    describe_for_plugin(&item->a, &a);
    describe_for_plugin(&item->b, &b);
    plugin_enter(caller);
    const char *reason = plugin_leave(
        caller, table ? table->collide_points(&a.shape.base, &b.shape.base, answer, &points)
                      : caller->plugin->collide(&a.shape.base, &b.shape.base, answer));
    json_t *whole = reason ? skip_json(reason) : take_points(item, &points, room, raw);
    /* An answer must not depend on the one before, even if the plugin leaves a point unwritten. */
    memset(room, 0,
           points.manifold_count < SX_MAX_MANIFOLD_POINTS ? points.manifold_count * sizeof *room
                                                          : sizeof room);
    return whole;
}

/* The sort, a kind of case: in what order do the endpoints of some intervals come, as sweep and
 * prune needs them? Endpoint 2i is the min of interval i, and 2i + 1 is its max. */
#include "oracle/oracle.h"
#include "tool/base/memory.h"
#include "tool/cases/field_types.h"
#include "tool/cases/fields.h"
#include "tool/cases/read_shape.h"
#include "tool/cases/solver.h"
#include "tool/cases/writer.h"
#include "tool/draw/canvas.h"
#include "tool/judge/judge.h"
#include "tool/kinds/list.h"
#include "tool/shrink/oddities.h"
#include "tool/subject/plugin.h"

#include <inttypes.h>
#include <stdlib.h>

enum { MOST_BARS = 100, MOST_LABELS = 40 };

static bool read_intervals(const json_node *object, mesh_cache *meshes, test_case *item,
                           problem *why)
{
    if (!read_rows(object, meshes, item, why)) {
        return false;
    }
    for (size_t i = 0; i < item->count; i++) {
        if (item->numbers[2 * i] > item->numbers[2 * i + 1]) {
            refuse_for_status(why, SX_ERROR_MIN_ABOVE_MAX);
            return refuse_within(why, "sort[%zu]", i);
        }
    }
    return true;
}

static bool solve_sort(const solver_call *call, case_answer *answer, problem *why)
{
    const test_case *item = call->item;
    const index_list *order = start_indices(answer, 2 * item->count);
    if (!order) {
        return refuse_for_memory(why);
    }
    const sx_status status = (call->options->method == SOLVE_ORACLE
                                  ? oracle_sort_endpoints
                                  : sx_sort_endpoints)(item->numbers, item->count, order->items);
    return status == SX_OK || refuse_for_status(why, status);
}

static const char *plugin_lacks_sort(const sx_plugin *plugin)
{
    return plugin->sort ? NULL : "the plugin has no sort";
}

static json_t *ask_plugin_for_sort(plugin_caller *caller, const test_case *item, void *raw)
{
    (void)raw;
    const index_list order = {must_allocate(2 * item->count, sizeof(uint32_t)), 2 * item->count};
    plugin_enter(caller);
    const char *reason =
        plugin_leave(caller, caller->plugin->sort(item->numbers, item->count, order.items));
    json_t *answer =
        reason ? skip_json(reason) : object_of("order", index_list_type.to_json(&order, 0));
    free(order.items);
    return answer;
}

static unsigned sort_oddities(const test_case *item)
{
    unsigned odd = item->count == 0 ? ODD_EMPTY : 0;
    for (size_t i = 0; i < item->count; i++) {
        odd |= interval_oddities(item->numbers[2 * i], item->numbers[2 * i + 1]);
    }
    return odd;
}

static void paint_sort(FILE *out, const picture_content *content)
{
    const test_case *item = content->cases->items;
    size_t count = item->count < MOST_BARS ? item->count : MOST_BARS;
    vec3 ends[2 * MOST_BARS];
    for (size_t i = 0; i < 2 * count; i++) {
        ends[i] = vec3_axis(0, item->numbers[i] - item->numbers[0]);
    }
    open_picture(out, (int)legend_line(0).y + LINE_HEIGHT / 2, item);
    panel view = usual_panel(out, 0, PICTURE_WIDTH, 2);
    panel_include(&view, &(skeleton){.points = ends, .point_count = 2 * count});
    open_panel(&view, "");
    for (size_t i = 0; i < count; i++) {
        double y = (double)(PANEL_HEIGHT * (i + 1)) / (double)(count + 1);
        spot min = {panel_spot(&view, ends[2 * i]).x, y};
        spot max = {panel_spot(&view, ends[2 * i + 1]).x, y};
        draw_line(out, min, max, 2, COLOUR_A, false);
        draw_dot(out, min, 2.5, COLOUR_A);
        draw_dot(out, max, 2.5, COLOUR_A);
        if (2 * count <= MOST_LABELS) {
            draw_text(out, (spot){min.x - 22, y + 4}, COLOUR_PLAIN, "%zu", 2 * i);
            draw_text(out, (spot){max.x + 8, y + 4}, COLOUR_PLAIN, "%zu", 2 * i + 1);
        }
    }
    close_panel(&view);
    draw_text(out, legend_line(0), COLOUR_PLAIN, "%zu of %zu intervals", count, item->count);
    close_picture(out);
}

/* ---- The judge ---- */

static bool check_each_once(const uint32_t *claim, size_t count, verdict *result)
{
    bool *seen = must_allocate(count, sizeof *seen);
    size_t i = 0;
    while (i < count && claim[i] < count && !seen[claim[i]]) {
        seen[claim[i++]] = true;
    }
    free(seen);
    return i == count || WRONG(result, "endpoint %" PRIu32 " %s", claim[i],
                               claim[i] < count ? "is listed twice" : "does not exist");
}

static const char *end_name(uint32_t endpoint)
{
    return endpoint % 2 == 0 ? "min" : "max";
}

static bool check_order(judgement *self)
{
    const index_list order = indices_of(self->facts->exact->values);
    const uint32_t *exact = order.items;
    const uint32_t *claim = indices_of(self->claim).items;
    const size_t count = indices_of(self->claim).count;
    const double *values = self->facts->item->numbers;
    if (count != order.count) {
        return WRONG(&self->result, "%zu endpoints are listed, but there are %zu", count,
                     order.count);
    }
    bool right = check_each_once(claim, count, &self->result);
    /* Two mins of one value may come in either order, and so may two maxes. */
    for (size_t i = 0; right && i < count; i++) {
        right =
            (values[claim[i]] == values[exact[i]] && claim[i] % 2 == exact[i] % 2) ||
            WRONG(&self->result, "order[%zu] is a %s at %.17g, but a %s at %.17g belongs there", i,
                  end_name(claim[i]), values[claim[i]], end_name(exact[i]), values[exact[i]]);
    }
    return right;
}

const answer_field sort_fields[] = {
    {"order", &index_list_type, HELD_IN(index_answer, indices), .need = ALWAYS_NEEDED,
     .rules = {{FINDING_ORDER, check_order}}},
    {0},
};

const case_kind sort_kind = {
    KIND_NAMED(sort),
    .plural = "sorts",
    .keys = (const char *const[]){"sort", NULL},
    .needed_keys = "\"sort\"",
    .row_width = 2,
    .answer_size = sizeof(index_answer),
    .simplifiers = row_simplifiers,
    .read = read_intervals,
    .write = write_rows,
    .solve = solve_sort,
    .judge = judge_by_rules,
    .confirm = confirm_whole_answer,
    .plugin_lacks = plugin_lacks_sort,
    .ask_plugin = ask_plugin_for_sort,
    .oddities = sort_oddities,
    .draw = paint_sort,
};

/* The table of operations for casts, and the short operations: read, write, solve, confirm and ask
 * a plugin. */
#include "tool/kinds/cast/cast.h"

#include "oracle/oracle.h"
#include "tool/cases/curved.h"
#include "tool/cases/fields.h"
#include "tool/cases/solver.h"
#include "tool/cases/writer.h"
#include "tool/judge/bounds.h"
#include "tool/judge/measure.h"
#include "tool/kinds/pair/pair.h"
#include "tool/shrink/oddities.h"
#include "tool/subject/plugin.h"

#include <string.h>

/* Such a case is taken for a cast, so that its error can say where the key belongs. */
static bool has_motion_in_shape(const json_node *object)
{
    return node_member(node_member(object, "a"), "motion") ||
           node_member(node_member(object, "b"), "motion");
}

static bool read_cast(const json_node *object, struct mesh_cache *meshes, test_case *item,
                      problem *why)
{
    if (has_motion_in_shape(object)) {
        return refuse(why,
                      "motion: put this key beside \"a\" and \"b\", not in a shape. It moves B");
    }
    if (!read_pair(object, meshes, item, why)) {
        return false;
    }
    item->count = 1;
    item->numbers = case_allocate(item, 3, sizeof(double));
    if (item->numbers == NULL) {
        return refuse_for_memory(why);
    }
    int dimension = item->a.shape.dimension;
    return read_vector(node_member(object, "motion"), &dimension, item->numbers, why) ||
           refuse_within(why, "motion");
}

static void write_cast(object_writer *line, const test_case *item)
{
    write_pair(line, item);
    put_numbers(put_key(line, "motion"), item->numbers, (size_t)item->a.shape.dimension);
}

/* The methods that only pairs have, `sat` and `shadow`, stand for the proved call here. The library
 * has just one method for curved shapes. */
static sx_status find_impact(solver_method method, const test_case *item, sx_bounded_impact *found)
{
    const sx_shape *a = &item->a.shape;
    const sx_shape *b = &item->b.shape;
    const vec3 motion = motion_of_case(item);
    if (has_curved_shape(item)) {
        return (method == SOLVE_ORACLE ? oracle_cast_bounded : sx_cast_bounded)(a, b, motion.at,
                                                                                found);
    }
    found->has_hit = true;
    return (method == SOLVE_AUTO     ? sx_cast
            : method == SOLVE_ORACLE ? oracle_cast
                                     : sx_cast_proved)(a, b, motion.at, &found->impact);
}

static bool solve_cast(const solver_call *call, case_answer *answer, problem *why)
{
    sx_bounded_impact found = {0};
    const sx_status status = find_impact(call->options->method, call->item, &found);
    if (status != SX_OK) {
        refuse_shapes(why, status, call->item);
        return status == SX_ERROR_MOTION && refuse_within(why, "motion");
    }
    const bool hit = found.impact.hit || !found.has_hit;
    cast_answer *own = answer->values;
    *own = (cast_answer){found.has_hit,
                         hit,
                         hit,
                         hit,
                         hit,
                         found.impact.time,
                         .has_bounds = hit && has_curved_shape(call->item),
                         .bounds = found.time};
    memcpy(own->normal, found.impact.normal, sizeof own->normal);
    memcpy(own->point, found.impact.point, sizeof own->point);
    return true;
}

/* Normals and points need not agree, since several may be right. */
static bool same_impact(const case_answer *one, const case_answer *other)
{
    const cast_answer *first = one->values;
    const cast_answer *second = other->values;
    return first->hit == second->hit && first->time == second->time;
}

static case_answer confirm_cast(const case_facts *facts, verdict *ruling)
{
    return confirm_by_solving(facts, ruling, same_impact);
}

/* ---- Plugins ---- */

static const char *plugin_lacks_cast(const sx_plugin *plugin)
{
    if (plugin->version < SX_PLUGIN_VERSION_2) {
        return "the plugin has no cast, which needs version 2 of its table";
    }
    return ((const sx_plugin_2 *)plugin)->cast ? NULL : "the plugin has no cast";
}

static json_t *ask_plugin_for_cast(plugin_caller *caller, const test_case *item, void *raw)
{
    const sx_plugin_2 *table = (const sx_plugin_2 *)caller->plugin;
    const vec3 motion = motion_of_case(item);
    sent_shape a;
    sent_shape b;
    describe_for_plugin(&item->a, &a);
    describe_for_plugin(&item->b, &b);
    plugin_enter(caller);
    const char *reason =
        plugin_leave(caller, table->cast(&a.shape.base, &b.shape.base, motion.at, raw));
    return reason ? skip_json(reason) : NULL;
}

/* ---- Shrinking ---- */

/* The shrinker adds no oddity that the original lacks. A's get bits of their own, since a ray's B is
 * a point already, and that must not let A shrink to one. */
static unsigned cast_oddities(const test_case *item)
{
    bool in_contact = false;
    const bool valid = may_hit(&item->a.shape, &item->b.shape, &in_contact) == SX_OK;
    return form_oddities(&item->a.shape) << ODDITY_BITS | (valid ? 0 : ODD_INVALID) |
           (in_contact ? ODD_INITIAL_CONTACT : 0) |
           (largest_magnitude(motion_of_case(item).at, 3) == 0 ? ODD_NO_MOTION : 0);
}

static bool is_ray(const test_case *item)
{
    return is_one_point(&item->b.shape);
}

/* ---- The table ---- */

const case_kind cast_kind = {
    KIND_NAMED(cast),
    .plural = "casts",
    .keys = (const char *const[]){"a", "b", "motion", NULL},
    .needed_keys = "\"motion\" with two shapes",
    .shape_count = 2,
    .row_width = 3,
    .answer_size = sizeof(cast_answer),
    .plugin_answer_size = sizeof(sx_plugin_impact),
    .diagnosis = &cast_diagnosis,
    .recognises = has_motion_in_shape,
    .leaves_out = leave_out_initial_contact,
    .has_bare_point = is_ray,
    .simplifiers = pair_simplifiers,
    .read = read_cast,
    .write = write_cast,
    .solve = solve_cast,
    .judge = judge_cast,
    .confirm = confirm_cast,
    .plugin_lacks = plugin_lacks_cast,
    .ask_plugin = ask_plugin_for_cast,
    .fit = fit_cast,
    .oddities = cast_oddities,
    .draw = paint_cast,
};

/* The table of operations for pairs, and the short operations: read, write and judge. */
#include "tool/kinds/pair/pair.h"

#include "tool/cases/curved.h"
#include "tool/cases/fields.h"
#include "tool/cases/read_shape.h"
#include "tool/cases/solver.h"
#include "tool/cases/writer.h"
#include "tool/kinds/pair/estimate.h"
#include "tool/kinds/pair/families/families.h"

#include <string.h>

bool read_pair(const json_node *object, mesh_cache *meshes, test_case *item, problem *why)
{
    if (!read_shape(node_member(object, "a"), meshes, item, &item->a, why)) {
        return refuse_within(why, "a");
    }
    if (!read_shape(node_member(object, "b"), meshes, item, &item->b, why)) {
        return refuse_within(why, "b");
    }
    return item->a.shape.dimension == item->b.shape.dimension ||
           refuse(why, "mixed dimensions: a is %dD and b is %dD; make both 2D or both 3D",
                  item->a.shape.dimension, item->b.shape.dimension);
}

void write_pair(object_writer *line, const test_case *item)
{
    put_shape(put_key(line, "a"), &item->a, line->always_position);
    put_shape(put_key(line, "b"), &item->b, line->always_position);
}

/* ---- Solving without the distance ---- */

/* The exact distance of two boxes costs more than all the rest of a case, and most subjects give
 * none. So a run puts it off, and does without it where the answer is a miss that is clearly
 * right. */
static bool solve_without_distance(const test_case *item, case_answer *answer, bool *partial)
{
    sx_answer exact = {0};
    if (!may_be_clear_miss(item) || sx_penetrate(&item->a.shape, &item->b.shape, &exact) != SX_OK ||
        !answer_start(answer, &pair_kind, item->a.shape.dimension)) {
        return false;
    }
    *(pair_answer *)answer->values = pair_answer_of(exact);
    *partial = exact.state == SX_SEPARATED;
    return true;
}

static sx_status add_distance(const test_case *item, case_answer *answer)
{
    return sx_collide(&item->a.shape, &item->b.shape, &((pair_answer *)answer->values)->answer);
}

/* ---- Judging ---- */

static verdict judge_claim(const rules *terms, const case_facts *facts, const void *claim)
{
    const test_case *item = facts->item;
    const pair_answer *reference = facts->exact->values;
    return judge_any_pair(terms, &item->a.shape, &item->b.shape, &reference->answer,
                          reference->bounds, claim);
}

static bool same_answer(const case_answer *one, const case_answer *other)
{
    return same_numbers(pair_numbers(one), pair_numbers(other));
}

/* A finding about points is shown beside sepax's own. */
static case_answer confirm_pair(const case_facts *facts, verdict *ruling)
{
    case_answer reference = confirm_by_solving(facts, ruling, same_answer);
    if (is_about_points(ruling->kind)) {
        const bool has_patch = ruling->kind == FINDING_MANIFOLD && !has_curved_shape(facts->item);
        solver *exact = solver_create((solver_options){.points = true, .manifold = has_patch});
        problem why;
        answer_free(&reference);
        if (!solver_answer(exact, facts->item, &reference, &why)) {
            give_verdict(ruling, VERDICT_OWN_ERROR, "%s", why.text);
        }
        solver_free(exact);
    }
    return reference;
}

static bool is_hit(const case_answer *exact)
{
    return pair_numbers(exact)->state != SX_SEPARATED;
}

static double find_contact(const case_answer *exact, double normal[3])
{
    const sx_answer *answer = pair_numbers(exact);
    memcpy(normal, answer->normal, sizeof answer->normal);
    return answer->depth - answer->distance;
}

/* A pair's only oddities are those of its shapes. */
static unsigned pair_oddities(const test_case *item)
{
    (void)item;
    return 0;
}

/* ---- The tables ---- */

const case_suite pair_suites[] = {
    {"boxes", BOXES, 3, 1, 1, 1, 1, "pairs"},
    {"polygons", POLYGONS, 2, 3, 8, 256, SX_MAX_SHAPE_POINTS, "pairs"},
    {"polytopes", POLYTOPES, 3, 4, 16, 256, SX_MAX_SHAPE_POINTS, "pairs"},
    {"rounded", ROUNDED, 3, 4, 12, 256, SX_MAX_SHAPE_POINTS, "pairs"},
    {"rounded-2d", ROUNDED_2D, 2, 3, 8, 256, SX_MAX_SHAPE_POINTS, "pairs"},
    {"mixed", MIXED, 3, 4, 12, 256, SX_MAX_SHAPE_POINTS, "pairs"},
    {"mixed-2d", MIXED_2D, 2, 3, 8, 256, SX_MAX_SHAPE_POINTS, "pairs"},
    {"cores", CORES, 3, 4, 12, 256, SX_MAX_SHAPE_POINTS, NULL},
    {"cores-2d", CORES_2D, 2, 3, 8, 256, SX_MAX_SHAPE_POINTS, NULL},
    {"curved", CURVED, 3, 4, 12, 256, SX_MAX_SHAPE_POINTS, ALL_CURVED},
    {"curved-2d", CURVED_2D, 2, 3, 8, 256, SX_MAX_SHAPE_POINTS, ALL_CURVED},
    {0},
};

const case_family *const pair_families[] = {placement_families,
                                            contact_families,
                                            extreme_families,
                                            core_families,
                                            curved_families,
                                            own_shape_families,
                                            NULL};

static const shortcut_operations shortcut = {solve_without_distance, is_clear_miss, add_distance};
static const diagnosis_operations diagnosis = {is_hit, explain_by_outline, find_likely_cause,
                                               find_contact};

const case_kind pair_kind = {
    KIND_NAMED(pair),
    .plural = "pairs",
    .keys = (const char *const[]){"a", "b", NULL},
    .needed_keys = "\"a\" and \"b\"",
    .shape_count = 2,
    .answer_size = sizeof(pair_answer),
    .plugin_answer_size = sizeof(plugin_pair_answer),
    .shortcut = &shortcut,
    .diagnosis = &diagnosis,
    .fit = fit_pair,
    .simplifiers = pair_simplifiers,
    .read = read_pair,
    .write = write_pair,
    .solve = solve_pair,
    .judge = judge_claim,
    .confirm = confirm_pair,
    .plugin_lacks = plugin_lacks_pair,
    .ask_plugin = ask_plugin_for_pair,
    .oddities = pair_oddities,
    .draw = paint_pair,
};

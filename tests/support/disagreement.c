#include "tests/support/disagreement.h"

#include "oracle/oracle.h"
#include "tests/support/bounded.h"
#include "tests/support/pairs.h"
#include "tool/cases/curved.h"
#include "tool/cases/writer.h"
#include "tool/generate/vector.h"
#include "tool/kinds/cast/cast.h"
#include "tool/kinds/frame/frame.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

sx_status collide_by_sat(const sx_shape *a, const sx_shape *b, sx_answer *answer)
{
    return sx_collide_by(SX_METHOD_SAT, a, b, answer);
}

sx_status collide_by_shadows(const sx_shape *a, const sx_shape *b, sx_answer *answer)
{
    return sx_collide_by(SX_METHOD_SHADOW, a, b, answer);
}

static const char *number_disagreement(const sx_answer *answer, const sx_answer *exact)
{
    if (answer->state != exact->state) {
        return "state";
    }
    if (!same_double(answer->depth, exact->depth)) {
        return "depth";
    }
    return same_double(answer->distance, exact->distance) ? NULL : "distance";
}

/* The largest push along a coordinate axis bounds each coordinate of A - B, and so how much the
 * push can change for a small turn of the normal. */
static double reach_of_difference(const sx_shape *a, const sx_shape *b)
{
    double reach = 0;
    for (int k = 0; k < 2 * a->dimension; k++) {
        double push = INFINITY;
        if (!oracle_push(a, b, vec3_axis(k / 2, k % 2 ? 1 : -1).at, &push)) {
            reach = fmax(reach, fabs(push));
        }
    }
    return reach + a->radius + b->radius;
}

static bool is_near(vec3 normal, const sx_answer *exact)
{
    return vec3_length(vec3_subtract(normal, vec3_of(exact->normal, 3))) <= 1e-15;
}

/* Several normals may be right, so one that is not the oracle's is judged by its push. */
static bool attains_least_push(const sx_shape *a, const sx_shape *b, vec3 normal,
                               const sx_answer *exact)
{
    double push;
    return is_near(normal, exact) || (!oracle_push(a, b, normal.at, &push) &&
                                      push - (exact->depth - exact->distance) <=
                                          4e-15 * reach_of_difference(a, b) + 2 * DBL_TRUE_MIN);
}

const char *claim_disagreement(const sx_shape *a, const sx_shape *b, const sx_answer *answer,
                               const sx_answer *exact)
{
    const char *differs = number_disagreement(answer, exact);
    if (differs) {
        return differs;
    }
    vec3 normal = vec3_of(answer->normal, a->dimension);
    if (!(fabs(vec3_length(normal) - 1) <= 2e-15) || !attains_least_push(a, b, normal, exact)) {
        return "normal";
    }
    for (int k = 0; k < a->dimension; k++) {
        double error = fabs(answer->mtv[k] - answer->depth * normal.at[k]);
        if (!(error <= 2e-15 * answer->depth + DBL_TRUE_MIN)) {
            return "mtv";
        }
    }
    return NULL;
}

/* Once B has moved a hair along a normal, the least normal is at least as near to it as any that was
 * least before, and is one of those unless another push was within that hair. The move is A's
 * offset, so a pair that has one goes untested. */
static bool is_near_a_least_normal(const sx_shape *a, const sx_shape *b, vec3 normal)
{
    double hair = fmax(0x1p-240 * reach_of_difference(a, b), 0x1p-1020);
    sx_shape moved = *a;
    for (int k = 0; k < a->dimension; k++) {
        if (a->pose.offset[k] != 0) {
            return true;
        }
        moved.pose.offset[k] = -hair * normal.at[k];
    }
    sx_answer untied;
    return oracle_collide(&moved, b, &untied) != SX_OK || is_near(normal, &untied);
}

const char *answer_disagreement(const sx_shape *a, const sx_shape *b, const sx_answer *answer,
                                const sx_answer *exact)
{
    const char *differs = claim_disagreement(a, b, answer, exact);
    vec3 normal = vec3_of(answer->normal, a->dimension);
    return differs || is_near(normal, exact) || is_near_a_least_normal(a, b, normal) ? differs
                                                                                     : "normal";
}

const char *status_disagreement(sx_status library, sx_status oracle)
{
    if (library == SX_ERROR_INTERNAL || library == SX_ERROR_OVERFLOW ||
        oracle == SX_ERROR_INTERNAL) {
        return "an internal error";
    }
    return !library == !oracle ? NULL : "whether the case is valid";
}

sx_shape prepared_twin(sx_shape shape, sx_prepared **prepared)
{
    if (shape.form == SX_POINTS &&
        sx_prepare(shape.dimension, shape.points, shape.point_count, prepared) == SX_OK) {
        shape.form = SX_PREPARED;
        shape.prepared = *prepared;
        shape.points = NULL;
        shape.point_count = 0;
    }
    return shape;
}

static const char *call_disagreement(collide_call *call, const sx_shape *a, const sx_shape *b,
                                     const sx_shape given[2], const sx_answer *exact)
{
    sx_answer answer;
    const char *differs = status_disagreement(call(a, b, &answer), SX_OK);
    return differs ? differs : answer_disagreement(&given[0], &given[1], &answer, exact);
}

static const char *method_disagreement(sx_method method, const sx_shape *a, const sx_shape *b,
                                       const sx_answer *exact)
{
    collide_call *const calls[] = {[SX_METHOD_AUTO] = sx_collide,
                                   [SX_METHOD_SAT] = collide_by_sat,
                                   [SX_METHOD_SHADOW] = collide_by_shadows,
                                   [SX_METHOD_PROVED] = sx_collide_proved};
    const sx_shape given[2] = {*a, *b};
    return call_disagreement(calls[method], a, b, given, exact);
}

static const char *any_method_disagreement(const sx_shape *a, const sx_shape *b,
                                           const sx_answer *exact)
{
    const sx_shape given[2] = {*a, *b};
    const char *differs = NULL;
    for (sx_method method = SX_METHOD_AUTO; method <= SX_METHOD_PROVED && !differs; method++) {
        differs = method_disagreement(method, a, b, exact);
    }
    sx_prepared *prepared[2] = {0};
    sx_shape ready_a = prepared_twin(*a, &prepared[0]);
    sx_shape ready_b = prepared_twin(*b, &prepared[1]);
    collide_call *const calls[] = {collide_by_sat, sx_collide, sx_collide_proved};
    for (size_t i = 0; i < 3 && !differs && (prepared[0] || prepared[1]); i++) {
        differs = call_disagreement(calls[i], &ready_a, &ready_b, given, exact);
    }
    sx_prepared_free(prepared[0]);
    sx_prepared_free(prepared[1]);
    return differs;
}

/* It may refuse only because the new position is out of range. */
static const char *push_apart_disagreement(const sx_shape *a, const sx_shape *b)
{
    sx_shape moved = *b;
    sx_status status = sx_push_apart(a, b, moved.pose.position);
    if (status == SX_ERROR_MAGNITUDE || status == SX_ERROR_POSED_MAGNITUDE) {
        return NULL;
    }
    sx_answer after;
    bool clear = !status && !oracle_collide(a, &moved, &after) && after.state != SX_OVERLAPPING;
    return clear ? NULL : "whether sx_push_apart ends the overlap";
}

bool agrees_with_oracle(sx_method method, const sx_shape *a, const sx_shape *b)
{
    sx_answer exact;
    return !oracle_collide(a, b, &exact) && !method_disagreement(method, a, b, &exact) &&
           (method != SX_METHOD_AUTO || !method_disagreement(SX_METHOD_PROVED, a, b, &exact));
}

bool methods_agree_with_oracle(const sx_shape *a, const sx_shape *b)
{
    return agrees_with_oracle(SX_METHOD_AUTO, a, b) && agrees_with_oracle(SX_METHOD_SAT, a, b) &&
           agrees_with_oracle(SX_METHOD_SHADOW, a, b);
}

const char *pair_disagreement(const sx_shape *a, const sx_shape *b)
{
    sx_answer exact;
    sx_status status = oracle_collide(a, b, &exact);
    if (status) {
        return status_disagreement(sx_collide(a, b, &exact), status);
    }
    const char *differs = any_method_disagreement(a, b, &exact);
    return differs || exact.state != SX_OVERLAPPING ? differs : push_apart_disagreement(a, b);
}

static bool same_impact(const sx_impact *one, const sx_impact *other)
{
    const size_t numbers = offsetof(sx_impact, time);
    return one->hit == other->hit &&
           memcmp((const char *)one + numbers, (const char *)other + numbers,
                  sizeof *one - numbers) == 0;
}

/* The oracle is slow, so it does not check the same impact twice running. */
const char *cast_disagreement(const sx_shape *a, const sx_shape *b, const double *motion)
{
    sx_prepared *prepared[2] = {0};
    const sx_shape twins[2] = {prepared_twin(*a, &prepared[0]), prepared_twin(*b, &prepared[1])};
    const char *differs = NULL;
    sx_impact checked = {0};
    sx_status expected = SX_OK;
    for (int i = 0; i < (prepared[0] || prepared[1] ? 4 : 2) && !differs; i++) {
        sx_impact impact = {0};
        const sx_status status = (i % 2 ? sx_cast_proved : sx_cast)(
            i < 2 ? a : &twins[0], i < 2 ? b : &twins[1], motion, &impact);
        if (i == 0 || !same_impact(&impact, &checked)) {
            expected = oracle_check_impact(a, b, motion, &impact, &differs);
            checked = impact;
        }
        differs = status != expected || status == SX_ERROR_INTERNAL ? "the status" : differs;
    }
    sx_prepared_free(prepared[0]);
    sx_prepared_free(prepared[1]);
    return differs;
}

const char *bounds_disagreement(const test_case *item)
{
    const sx_shape *a = &item->a.shape;
    const sx_shape *b = &item->b.shape;
    return item->kind == &cast_kind ? cast_bounds_disagreement(a, b, item->numbers, NULL)
                                    : sweep_bounds_disagreement(a, b, NULL, (sx_interval){0}, NULL);
}

rivals rivals_create(void)
{
    rivals both = {solver_create((solver_options){.contacts = true}),
                   solver_create((solver_options){.method = SOLVE_ORACLE, .contacts = true})};
    if (!both.library || !both.oracle) {
        abort();
    }
    return both;
}

void rivals_free(rivals both)
{
    solver_free(both.library);
    solver_free(both.oracle);
}

static bool same_items(const void *x, size_t x_count, const void *y, size_t y_count, size_t size)
{
    return x_count == y_count && (x_count == 0 || memcmp(x, y, x_count * size) == 0);
}

static bool same_pairs(pair_list x, pair_list y)
{
    return same_items(x.items, x.count, y.items, y.count, sizeof(sx_pair));
}

static const char *frame_disagreement(const frame_answer *x, const frame_answer *y)
{
    if (!same_pairs(x->pairs, y->pairs)) {
        return "pairs";
    }
    if (!same_pairs(x->began, y->began) || !same_pairs(x->ended, y->ended)) {
        return "began or ended";
    }
    for (size_t i = 0; i < x->pairs.count; i++) {
        if (!same_items(&x->contacts.items[i].pair, 1, &y->contacts.items[i].pair, 1,
                        sizeof(sx_pair)) ||
            number_disagreement(&x->contacts.items[i].answer, &y->contacts.items[i].answer)) {
            return "a contact";
        }
    }
    return NULL;
}

static const char *list_disagreement(const case_answer *x, const case_answer *y)
{
    if (x->kind == &frame_kind) {
        return frame_disagreement(x->values, y->values);
    }
    return are_written_alike(x, y) ? NULL : "the answer";
}

const char *case_disagreement(rivals both, const test_case *item)
{
    if (has_curved_shape(item)) {
        return bounds_disagreement(item);
    }
    if (item->kind == &pair_kind) {
        return pair_disagreement(&item->a.shape, &item->b.shape);
    }
    if (item->kind == &cast_kind) {
        return cast_disagreement(&item->a.shape, &item->b.shape, item->numbers);
    }
    case_answer answer = {0};
    case_answer exact = {0};
    problem why;
    bool answered = solver_answer(both.library, item, &answer, &why);
    bool valid = solver_answer(both.oracle, item, &exact, &why);
    const char *differs = answered != valid ? "whether the case is valid"
                          : valid           ? list_disagreement(&answer, &exact)
                                            : NULL;
    answer_free(&answer);
    answer_free(&exact);
    return differs;
}

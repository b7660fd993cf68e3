/* Chooses the call that answers a pair. Where normals tie, methods may choose different ones, and
 * each normal has its own points. So points always come with the answer of the call that found them. */
#include "tool/kinds/pair/pair.h"

#include "oracle/oracle.h"
#include "tool/cases/curved.h"
#include "tool/cases/fields.h"
#include "tool/cases/solver.h"

#include <stdlib.h>
#include <string.h>

static sx_shape prepared_if_possible(const case_shape *shape)
{
    sx_shape result = shape->shape;
    if (shape->prepared != NULL) {
        result.form = SX_PREPARED;
        result.prepared = shape->prepared;
    }
    return result;
}

static bool uses_oracle(const solver_options *options)
{
    return options->method == SOLVE_ORACLE && !options->certificates;
}

static sx_status take_manifold(const solver_options *options, const sx_manifold *found,
                               pair_answer *own)
{
    *own = pair_answer_of(found->answer);
    own->has_point_a = own->has_point_b = options->points;
    memcpy(own->point_a, found->point_a, sizeof own->point_a);
    memcpy(own->point_b, found->point_b, sizeof own->point_b);
    own->has_manifold = options->manifold && own->hit;
    if (!own->has_manifold) {
        return SX_OK;
    }
    manifold_point *items = calloc(found->point_count, sizeof *items);
    if (items == NULL) {
        return SX_ERROR_MEMORY;
    }
    for (size_t i = 0; i < found->point_count; i++) {
        memcpy(items[i].point, found->points[i], sizeof items[i].point);
        /* Shapes that touch have the separation 0, not -0. */
        items[i].separation = 0 - found->answer.depth;
    }
    own->manifold = (manifold_list){items, found->point_count};
    return SX_OK;
}

static sx_status collide_with_points(const solver_options *options, const sx_shape *a,
                                     const sx_shape *b, pair_answer *own)
{
    const bool by_oracle = uses_oracle(options);
    if (!by_oracle && !options->manifold) {
        sx_manifold found = {0};
        const sx_status status =
            sx_collide_points(a, b, &found.answer, found.point_a, found.point_b);
        return status == SX_OK ? take_manifold(options, &found, own) : status;
    }
    sx_manifold *found = NULL;
    sx_status status = (by_oracle ? oracle_collide_manifold : sx_collide_manifold)(a, b, &found);
    if (status == SX_OK) {
        status = take_manifold(options, found, own);
    }
    (by_oracle ? oracle_manifold_free : sx_manifold_free)(found);
    return status;
}

static sx_status collide_plainly(const solver_options *options, const test_case *item,
                                 sx_answer *answer)
{
    if (uses_oracle(options)) {
        return oracle_collide(&item->a.shape, &item->b.shape, answer);
    }
    const sx_shape a = prepared_if_possible(&item->a);
    const sx_shape b = prepared_if_possible(&item->b);
    return sx_collide_by((sx_method)options->method, &a, &b, answer);
}

static sx_status collide(const solver_options *options, const test_case *item, pair_answer *own)
{
    const sx_shape *a = &item->a.shape;
    const sx_shape *b = &item->b.shape;
    const bool wants_points = options->points || options->manifold;
    sx_answer exact = {0};
    sx_evidence *certificate = NULL;
    sx_status status = SX_OK;
    if (options->certificates) {
        status = sx_certify_proved(a, b, &exact, &certificate);
    } else if (!wants_points) {
        status = collide_plainly(options, item, &exact);
    }
    *own = pair_answer_of(exact);
    /* The proved calls all run the same search, so this answer is the certificate's too. */
    if (status == SX_OK && wants_points) {
        status = collide_with_points(options, a, b, own);
    }
    own->certificate = certificate;
    own->has_certificate = own->certificate != NULL;
    return status;
}

/* The library has one method for curved shapes, which rests on the proved call. */
static sx_status bound(const solver_options *options, const test_case *item, pair_answer *own)
{
    const sx_shape *a = &item->a.shape;
    const sx_shape *b = &item->b.shape;
    sx_bounded_answer found = {0};
    const sx_status status = uses_oracle(options)
                                 ? oracle_sweep_bounded(a, b, NULL, (sx_interval){0}, &found)
                                 : sx_collide_bounded(a, b, &found);
    *own = pair_answer_of(found.answer);
    own->has_hit = found.has_hit;
    own->hit = found.has_hit ? found.hit : own->hit;
    own->has_state = found.has_state;
    own->has_bounds = true;
    own->bounds = found.push;
    own->has_point_a = own->has_point_b = options->points;
    memcpy(own->point_a, found.point_a, sizeof own->point_a);
    memcpy(own->point_b, found.point_b, sizeof own->point_b);
    return status;
}

bool refuse_shapes(problem *why, sx_status status, const test_case *item)
{
    const sx_shape a = boxed_if_curved(&item->a.shape);
    refuse_for_status(why, status);
    return status == SX_ERROR_POSED_MAGNITUDE &&
           refuse_within(why, "%s", oracle_shape_validate(&a) == status ? "a" : "b");
}

bool solve_pair(const solver_call *call, case_answer *answer, problem *why)
{
    const bool curved = has_curved_shape(call->item);
    if (curved && call->options->certificates) {
        return refuse(
            why,
            "a curved shape has no exact answer, and so no certificate; leave out --certificate");
    }
    if (curved && call->options->manifold) {
        return refuse(why, "a curved shape's contact patch has no exact corners; give --points "
                           "instead of --manifold");
    }
    const sx_status status = (curved ? bound : collide)(call->options, call->item, answer->values);
    return status == SX_OK || refuse_shapes(why, status, call->item);
}

/* Pairs and casts of curved shapes: the library's bounds against the oracle's, also with spoilt
 * arguments and when memory runs out. */
#include "fuzz/harness/agreement.h"
#include "fuzz/harness/spoil.h"
#include "oracle/oracle.h"
#include "tests/support/allocations.h"
#include "tests/support/bounded.h"
#include "tests/support/disagreement.h"

static void require_sweep_agreement(const test_case *cast, dice *source)
{
    const double from = roll_integer(source, 0, 10) / 10.0;
    const double to = roll_one_in(source, 2) ? from : roll_integer(source, 5, 11) / 10.0;
    require_no_difference(sweep_bounds_disagreement(&cast->a.shape, &cast->b.shape, cast->numbers,
                                                    (sx_interval){from, to}, NULL));
}

typedef struct outcome {
    sx_status status;
    sx_interval bounds;
} outcome;

/* The bounds are those on the push, or on a cast's time. A failed call must leave them as -1. */
static outcome bound(const sx_shape *a, const sx_shape *b, const double *motion)
{
    sx_bounded_answer answer = {.push = {-1, -1}};
    sx_bounded_impact impact = {.time = {-1, -1}};
    const sx_status status =
        motion ? sx_cast_bounded(a, b, motion, &impact) : sx_collide_bounded(a, b, &answer);
    const outcome found = {status, motion ? impact.time : answer.push};
    require(status == SX_OK || (found.bounds.low == -1 && found.bounds.high == -1),
            "a call that fails writes nothing");
    return found;
}

static void require_same_when_prepared_or_short_of_memory(const test_case *item, dice *source)
{
    const outcome expected = bound(&item->a.shape, &item->b.shape, item->numbers);
    sx_prepared *prepared = NULL;
    const sx_shape b = prepared_twin(item->b.shape, &prepared);
    allocations_fail_after((long)roll_index(source, (size_t)1 << roll_index(source, 7)));
    const outcome found = bound(&item->a.shape, &b, item->numbers);
    const bool ran_out = allocations_stop_failing();
    require((ran_out && found.status == SX_ERROR_MEMORY) ||
                (found.status == expected.status && found.bounds.low == expected.bounds.low &&
                 found.bounds.high == expected.bounds.high),
            "a prepared shape gives the same bounds, and a failed allocation those or an error");
    sx_prepared_free(prepared);
}

/* A case file cannot give a cylinder or a cone two diameters, but a caller of the library can. */
static void change_as_a_caller_may(test_case *item, dice *source)
{
    sx_shape *shape = roll_one_in(source, 2) ? &item->a.shape : &item->b.shape;
    if (roll_one_in(source, 2)) {
        spoil_shape(source, shape);
    } else {
        shape->sides[1] *= roll_integer(source, 0, 3) / 4.0;
        shape->pose.offset[0] = roll_real(source, -0.5, 0.5);
    }
    require_no_difference(bounds_disagreement(item));
}

static void require_same_refusals(const test_case *item, dice *source)
{
    const sx_shape *a = &item->a.shape;
    const sx_shape *b = &item->b.shape;
    double direction[3] = {0};
    const size_t axis = roll_index(source, 3);
    direction[axis] = spoilt_number(source);
    sx_interval push;
    require_no_difference(status_disagreement(sx_push_bounded(a, b, direction, &push),
                                              oracle_push_bounded(a, b, direction, &push)));
    require_no_difference(cast_bounds_disagreement(a, b, direction, NULL));
    const sx_interval times = {spoilt_number(source), 1};
    require_no_difference(sweep_bounds_disagreement(a, b, (double[3]){1}, times, NULL));
    sx_bounded_answer answer;
    require(sx_push_bounded(a, b, NULL, &push) == SX_ERROR_ARGUMENT &&
                sx_push_bounded(a, b, direction, NULL) == SX_ERROR_ARGUMENT &&
                sx_cast_bounded(a, b, direction, NULL) == SX_ERROR_ARGUMENT &&
                sx_collide_bounded(a, b, NULL) == SX_ERROR_ARGUMENT &&
                sx_collide_bounded(NULL, b, &answer) == SX_ERROR_ARGUMENT,
            "a null pointer is refused");
}

static void require_curved_agreement(series *cases)
{
    test_case *item = &cases->items[0];
    if (item->kind->shape_count != 2) {
        return;
    }
    dice source = series_dice(cases);
    const size_t choice = roll_index(&source, 10);
    if (choice == 0) {
        require_same_when_prepared_or_short_of_memory(item, &source);
    } else if (choice == 1) {
        change_as_a_caller_may(item, &source);
    } else if (choice == 2) {
        require_same_refusals(item, &source);
    } else if (choice == 3 && item->numbers) {
        require_sweep_agreement(item, &source);
    } else {
        require_no_difference(bounds_disagreement(item));
        tally_solved(cases);
    }
}

case_target this_target = {.wanted.starts = {"all-curved", "all", .max_points = 6},
                           .check = require_curved_agreement};

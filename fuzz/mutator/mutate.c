/* Reads a case, has its kind move it, and writes it back if the result is still acceptable. */
#include "fuzz/mutator/mutate.h"

#include "fuzz/kinds/kinds.h"
#include "tool/base/memory.h"
#include "tool/cases/curved.h"
#include "tool/generate/family.h"

enum { MOST_TRIES = 12, ONE_NEW_IN = 16, IDS = 1000000, USUAL_MOST_POINTS = 12 };

series generated_series(const generator *starts, uint64_t index)
{
    series cases = {0};
    uint64_t run = generator_run_length(starts);
    do {
        cases.items[cases.count] = generator_case(starts, index - index % run + cases.count);
    } while (++cases.count < run && cases.items[0].scene);
    return cases;
}

static void move_once(const mutation_limits *wanted, series *cases, dice *source)
{
    draft mover = {.dice = dice_for(roll_index(source, SIZE_MAX), 0),
                   .single = wanted->starts.single,
                   .most =
                       wanted->starts.max_points ? wanted->starts.max_points : USUAL_MOST_POINTS,
                   .item = &cases->items[0]};
    const int exponent = unit_exponent(wanted, cases);
    scale_series(cases, -exponent);
    fuzzing_of(mover.item->kind)->mutate(&mover, cases);
    scale_series(cases, exponent);
    for (size_t i = 0; i < cases->count && wanted->starts.single; i++) {
        move_round_to_single(&cases->items[i]);
    }
}

/* Returns whether the result is acceptable. A case must not lose its last curved shape, or an
 * engine that has no such shapes would seem to pass a curved suite. */
static bool move_a_few_times(const mutation_limits *wanted, series *cases, dice *source)
{
    test_case parent = wanted->starts.shapes ? must_copy_case(&cases->items[0]) : (test_case){0};
    const bool is_curved_case = has_curved_shape(&cases->items[0]);
    bool again;
    bool acceptable;
    do {
        move_once(wanted, cases, source);
        again = roll_one_in(source, 3);
        acceptable = has_curved_shape(&cases->items[0]) == is_curved_case &&
                     is_acceptable(wanted, cases, &parent);
    } while (again && acceptable);
    case_free(&parent);
    return acceptable;
}

/* What the generator said of a case is no longer true after a move. */
static void relabel(series *cases, dice *source)
{
    json_int_t seed = json_integer_value(cases->items[0].id);
    for (size_t i = 0; i < cases->count; i++) {
        test_case *item = &cases->items[i];
        json_t **labels[] = {&item->id, &item->note, &item->source, &item->expect};
        for (size_t k = 0; k < sizeof labels / sizeof *labels; k++) {
            json_decref(*labels[k]);
            *labels[k] = NULL;
        }
        item->scene = item->kind->scenes ? "fuzzed" : NULL;
    }
    if (seed == 0 || roll_one_in(source, 4)) {
        seed = roll_integer(source, 1, IDS - 1);
    }
    cases->items[0].id = must_have(json_integer(seed));
}

size_t mutate_text(const mutation_limits *wanted, const generator *starts, uint8_t *text,
                   size_t length, size_t room, unsigned seed)
{
    dice source = dice_for(seed, 0);
    bool afresh = roll_one_in(&source, ONE_NEW_IN);
    size_t written = 0;
    for (int tries = 1; tries <= MOST_TRIES && written == 0; tries++) {
        series cases = series_read(text, afresh || tries == MOST_TRIES ? 0 : length);
        bool is_new = cases.count == 0;
        if (is_new) {
            cases = generated_series(starts, roll_index(&source, UINT32_MAX));
        }
        if (is_new || move_a_few_times(wanted, &cases, &source)) {
            relabel(&cases, &source);
            written = series_to_text(&cases, text, room);
        }
        series_free(&cases);
    }
    return written;
}

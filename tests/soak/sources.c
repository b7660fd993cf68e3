/* Makes blocks from the generator's families and the benchmark's workloads. Some are then changed by
 * the fuzzer's moves, or steered to where a fast stage is only just certain. */
#include "tests/soak/sources.h"

#include "fuzz/kinds/kinds.h"
#include "tests/bench/checks/pairs.h"
#include "tests/bench/measure.h"
#include "tests/support/brink.h"
#include "tests/support/disagreement.h"
#include "tool/base/memory.h"
#include "tool/generate/generate.h"

#include <stdlib.h>
#include <string.h>

/* Preparing a small shape takes about as long as the proved call. */
enum { PREPARE_ONE_IN = 4, FEW_POINTS = 12 };

typedef enum { UNCHANGED, MOVED, STEERED } treatment;

typedef struct source {
    const char *name;
    unsigned weight;
    treatment treated;
    /* Either every family of a kind's exact suites, or a workload. */
    const case_kind *kind;
    int dimension;
    const char *large_families; /* If null, all the families, with few points */
    const char *workload;
} source;

/* The weights favour the cases whose proved call is cheap. */
static const source table[] = {
    {"3D families", 750, UNCHANGED, .kind = &pair_kind, 3},
    {"2D families", 900, UNCHANGED, .kind = &pair_kind, 2},
    {"large families", 10, UNCHANGED, .kind = &pair_kind, 0, "large,large-lattice"},
    {"fuzzer's moves", 300, MOVED, .kind = &pair_kind, 3},
    {"fuzzer's moves", 450, MOVED, .kind = &pair_kind, 2},
    {"steered families", 300, STEERED, .kind = &pair_kind, 3},
    {"steered families", 350, STEERED, .kind = &pair_kind, 2},
    {"cast families", 700, UNCHANGED, .kind = &cast_kind},
    {"cast families", 4, UNCHANGED, .kind = &cast_kind, 0, "large"},
    {"fuzzer's casts", 150, MOVED, .kind = &cast_kind},
#define WORKLOAD(row, name, plain, steered)                                                        \
    {row, plain, UNCHANGED, .workload = (name)},                                                   \
    {                                                                                              \
        "steered " row, steered, STEERED, .workload = (name)                                       \
    }
    WORKLOAD("round shapes", "balls", 600, 800),
    WORKLOAD("round shapes", "capsules", 1000, 800),
    WORKLOAD("round shapes", "ball-box", 800, 600),
    WORKLOAD("boxes and polygons", "boxes-mixed", 100, 70),
    WORKLOAD("boxes and polygons", "boxes-apart", 150, 30),
    WORKLOAD("boxes and polygons", "box-resting", 30, 20),
    WORKLOAD("boxes and polygons", "box-degenerate", 10, 10),
    WORKLOAD("boxes and polygons", "polygon", 200, 100),
    WORKLOAD("prepared hulls", "hulls-32-mixed", 80, 70),
    WORKLOAD("prepared hulls", "hulls-32-apart", 100, 15),
    WORKLOAD("prepared hulls", "hulls-256-mixed", 15, 15),
    WORKLOAD("prepared hulls", "hulls-256-apart", 15, 3),
    WORKLOAD("prepared hulls", "hulls-2048-mixed", 3, 3),
    WORKLOAD("prepared hulls", "hulls-2048-apart", 3, 1),
};

/* Each generator or workload is made when it is first needed. */
struct sources {
    uint64_t seed;
    generator *generators[COUNT_OF(table)];
    pair_load loads[COUNT_OF(table)];
};

sources *sources_create(uint64_t seed)
{
    sources *self = allocate(1, sizeof *self);
    self->seed = seed;
    return self;
}

void sources_free(sources *self)
{
    for (size_t row = 0; row < COUNT_OF(table); row++) {
        if (self->generators[row]) {
            generator_free(self->generators[row]);
        }
        pair_load_free(&self->loads[row]);
    }
    free(self);
}

/* ---- The generator's families ---- */

static generator *generator_of(const source *row, uint64_t seed)
{
    char suites[400] = "";
    for (const case_suite *suite = row->kind->suites; suite->name; suite++) {
        const size_t used = strlen(suites);
        const bool has_dimension = row->dimension == 0 || row->dimension == suite->dimension;
        if (has_dimension && !strstr(suite->name, "curved")) {
            snprintf(suites + used, sizeof suites - used, "%s%s", used ? "," : "", suite->name);
        }
    }
    const generator_options options = {suites, row->large_families ? row->large_families : "all",
                                       row->large_families ? 0 : FEW_POINTS, .seed = seed};
    problem why;
    generator *made = generator_create(&options, &why);
    stop_on(made ? NULL : why.text);
    return made;
}

static bool has_valid_shapes(const test_case *item)
{
    return !sx_shape_validate(&item->a.shape) && !sx_shape_validate(&item->b.shape);
}

/* The last move may leave a shape invalid, and both calls must then refuse it. */
static void make_moves(test_case *item, dice *rolls)
{
    series cases = {.items = {*item}, .count = 1};
    draft mover = {.dice = dice_for(roll_index(rolls, UINT32_MAX), 0),
                   .most = FEW_POINTS,
                   .item = &cases.items[0]};
    do {
        fuzzing_of(item->kind)->mutate(&mover, &cases);
    } while (!roll_one_in(rolls, 4) && has_valid_shapes(mover.item));
    *item = cases.items[0];
}

static void take_generated(const generator *from, treatment treated, uint64_t index, dice *rolls,
                           soak_case *made)
{
    made->item = generator_case(from, index);
    const char *id = json_string_value(made->item.id);
    snprintf(made->family, sizeof made->family, "%.*s", (int)(strrchr(id, '/') - id), id);
    if (treated == MOVED) {
        make_moves(&made->item, rolls);
    } else if (treated == STEERED) {
        steer_to_any_brink(&made->item, rolls);
    }
    const bool prepares = roll_one_in(rolls, PREPARE_ONE_IN);
    for (int k = 0; k < 2; k++) {
        const sx_shape *shape = k ? &made->item.b.shape : &made->item.a.shape;
        made->given[k] =
            prepares && !roll_one_in(rolls, 4) ? prepared_twin(*shape, &made->own[k]) : *shape;
    }
}

/* ---- The benchmark's workloads ---- */

/* Unlike steer_to_any_brink, this leaves the points alone, so a prepared hull still fits. */
static void steer_by_pose(test_case *pair, dice *rolls)
{
    const double sign = roll_one_in(rolls, 8) ? 0 : roll_sign(rolls);
    const double margin = sign * roll_magnitude(rolls, -112, -20);
    const size_t choice = roll_index(rolls, 6);
    if (choice < 2) {
        steer_to_contact(pair, margin);
    } else if (choice < 4) {
        steer_to_midpoint(pair, rolls, margin);
    } else if (choice == 4) {
        steer_to_corners(pair, rolls, margin);
    } else {
        steer_to_tie(pair, rolls, margin);
    }
}

static void take_from_workload(sx_shape_pair pair, const source *row, dice *rolls, soak_case *made)
{
    made->item = (test_case){
        .kind = &pair_kind, .a = {.shape = unprepared(pair.a)}, .b = {.shape = unprepared(pair.b)}};
    snprintf(made->family, sizeof made->family, "%s", row->workload);
    if (row->treated == STEERED) {
        steer_by_pose(&made->item, rolls);
    }
    made->given[0] = *pair.a;
    made->given[1] = *pair.b;
    made->given[1].pose = made->item.b.shape.pose;
}

/* ---- Blocks ---- */

static size_t roll_row(dice *rolls)
{
    size_t total = 0;
    for (size_t row = 0; row < COUNT_OF(table); row++) {
        total += table[row].weight;
    }
    size_t row = 0;
    for (size_t left = roll_index(rolls, total); left >= table[row].weight; row++) {
        left -= table[row].weight;
    }
    return row;
}

void make_block(sources *self, uint64_t number, soak_block *block)
{
    /* The generator has the dice of the seed itself. */
    dice rolls = dice_for(~self->seed, number);
    const size_t row = roll_row(&rolls);
    const source *chosen = &table[row];
    pair_load *load = &self->loads[row];
    *block = (soak_block){.source = chosen->name};
    if (chosen->workload) {
        if (!load->pairs) {
            *load = pair_load_create(chosen->workload, BLOCK_LENGTH);
        }
        pair_load_redraw(load, chosen->workload, &rolls);
    } else if (!self->generators[row]) {
        self->generators[row] = generator_of(chosen, self->seed);
    }
    for (size_t i = 0; i < BLOCK_LENGTH; i++) {
        dice own = dice_for(roll_index(&rolls, UINT32_MAX), number * BLOCK_LENGTH + i);
        if (chosen->workload) {
            take_from_workload(load->pairs[i], chosen, &own, &block->cases[i]);
        } else {
            take_generated(self->generators[row], chosen->treated, number * BLOCK_LENGTH + i, &own,
                           &block->cases[i]);
        }
    }
}

void block_free(soak_block *block)
{
    for (soak_case *one = block->cases; one < block->cases + BLOCK_LENGTH; one++) {
        sx_prepared_free(one->own[0]);
        sx_prepared_free(one->own[1]);
        case_free(&one->item);
    }
}

/* The share of queries that each stage decides. */
#include <stdio.h>
#include <stdlib.h>

#include "library/api/stages.h"
#include "tests/bench/loads/pairs.h"
#include "tests/bench/measure.h"
#include "tool/generate/generate.h"

/* Polytopes are slow, so fewer are asked. */
#define POLYTOPE_ONE_IN 32

typedef struct tally {
    size_t total, decided[STAGE_COUNT];
} tally;

static void ask(tally *counts, question asked, const sx_shape *a, const sx_shape *b)
{
    sx_answer answer;
    const staged_result outcome = answer_in_stages(asked, a, b, &answer);
    must(outcome.status);
    counts->decided[outcome.decided_by]++;
    counts->total++;
}

static void print_shares(const tally *counts)
{
    for (int k = 0; k < STAGE_COUNT; k++) {
        printf(" %.4g%% |", 100 * (double)counts->decided[k] / (double)counts->total);
    }
    putchar('\n');
}

static void report_load(const char *name, question asked, size_t count)
{
    pair_load load = pair_load_create(name, count);
    tally counts = {0};
    for (size_t i = 0; i < count; i++) {
        ask(&counts, asked, load.pairs[i].a, load.pairs[i].b);
    }
    pair_load_free(&load);
    printf("| `%s` |", name);
    print_shares(&counts);
}

static void report_generated(size_t count)
{
    problem why;
    generator *source = generator_create(&(generator_options){.seed = 1}, &why);
    stop_on(source ? NULL : "the generator could not start");
    tally counts = {0};
    for (size_t i = 0; i < count; i++) {
        test_case item = generator_case(source, i);
        ask(&counts, ASK_ALL, &item.a.shape, &item.b.shape);
        case_free(&item);
    }
    generator_free(source);
    printf("| `sepax gen`, with distances |");
    print_shares(&counts);
}

int main(int argc, char **argv)
{
    _Static_assert(STAGE_COUNT == 4, "each stage needs a column");
    const size_t count = size_argument(argc, argv);
    puts("| work | doubles | double-doubles | small integers | the proved call |\n"
         "|---|--:|--:|--:|--:|");
    const char *const coals[] = {"boxes-apart",      "boxes-mixed",     "balls",
                                 "capsules",         "ball-box",        "hulls-32-mixed",
                                 "hulls-2048-apart", "hulls-2048-mixed"};
    for (size_t i = 0; i < COUNT_OF(coals); i++) {
        report_load(coals[i], ASK_ALL, 1 + count / POLYTOPE_ONE_IN);
    }
    report_load("box-hit", ASK_HIT, count);
    report_load("box-depth", ASK_PENETRATION, count);
    report_load("box-resting", ASK_PENETRATION, count);
    report_load("box-degenerate", ASK_PENETRATION, count);
    report_load("polygon", ASK_PENETRATION, count);
    report_load("polytope-32", ASK_PENETRATION, 1 + count / POLYTOPE_ONE_IN);
    report_load("polytope-256", ASK_PENETRATION, 1 + count / POLYTOPE_ONE_IN);
    report_generated(count);
    return EXIT_SUCCESS;
}

/* Runs one shard of the soak test, or replays one case. README.md explains the test.
 *
 *     shard SEED CASES SHARD SHARDS   prints the shard's counts as JSON, for soak.py
 *     shard SEED CASE                 prints that case, and fails if the calls disagree on it */
#include "tests/bench/measure.h"
#include "tests/soak/compare.h"
#include "tests/support/brink.h"
#include "tool/base/memory.h"
#include "tool/kinds/list.h"

#include <inttypes.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* One fault can make millions of cases disagree. All are counted. */
enum { MOST_PRINTED = 10 };

static char last_words[120];

static void report_crash(int number)
{
    const ssize_t ignored = write(STDERR_FILENO, last_words, strlen(last_words));
    (void)ignored;
    signal(number, SIG_DFL);
    raise(number);
}

static json_t *member(json_t *object, const char *key)
{
    if (!json_object_get(object, key)) {
        must_set(object, key, json_object());
    }
    return json_object_get(object, key);
}

static void add(json_t *counts, const char *key, bool counted)
{
    must_set(counts, key, json_integer(json_integer_value(json_object_get(counts, key)) + counted));
}

static void count_case(json_t *report, const char *source, const soak_case *one,
                       const comparison *found)
{
    _Static_assert(STAGE_COUNT == 4, "each stage needs a name");
    static const char *const outcomes[OUTCOME_COUNT] = {"doubles", "double-doubles",
                                                        "small integers", "declined", "refused"};
    json_t *counts = member(member(report, "sources"), source);
    add(counts, outcomes[found->whole], true);
    if (one->item.kind == &pair_kind) {
        add(member(report, "hits"), outcomes[found->hit], true);
    }
    add(member(report, "families"), one->family, true);
    json_t *totals = member(report, "totals");
    add(totals, "cases", true);
    add(totals, "compared", found->is_compared);
    add(totals, "ties", found->is_tie);
    add(totals, "disagreements", found->differs != NULL);
}

static void print_case(uint64_t seed, uint64_t index, const soak_case *one, const comparison *found)
{
    if (found->differs) {
        fprintf(stderr, "Disagreement in %s: %s. ", found->call, found->differs);
    }
    fprintf(stderr, "Replay with `make soak SEED=%" PRIu64 " CASE=%" PRIu64 "`:\n", seed, index);
    print_steered_pair(&one->item);
    for (int k = 0; k < 2; k++) {
        if (one->given[k].form == SX_PREPARED) {
            fprintf(stderr, "with %c prepared\n", "AB"[k]);
        }
    }
}

static void run_block(sources *from, uint64_t seed, uint64_t number, soak_block *block,
                      comparison *results)
{
    snprintf(last_words, sizeof last_words,
             "Crashed. Replay with `make soak SEED=%" PRIu64 " CASE=%" PRIu64 "`.\n", seed,
             number * BLOCK_LENGTH);
    make_block(from, number, block);
    compare_cases(block->cases, BLOCK_LENGTH, results);
}

static bool replay(sources *from, uint64_t seed, uint64_t index)
{
    static soak_block block;
    comparison results[BLOCK_LENGTH];
    run_block(from, seed, index / BLOCK_LENGTH, &block, results);
    const size_t place = index % BLOCK_LENGTH;
    print_case(seed, index, &block.cases[place], &results[place]);
    block_free(&block);
    return !results[place].differs;
}

/* The shards take the blocks in turn. Disagreements are for soak.py to fail on. */
static void run_shard(sources *from, uint64_t seed, uint64_t cases, uint64_t shard, uint64_t shards)
{
    json_t *report = must_have(json_object());
    size_t printed = 0;
    for (uint64_t number = shard; number * BLOCK_LENGTH < cases; number += shards) {
        static soak_block block;
        comparison results[BLOCK_LENGTH];
        const double start = thread_ns();
        run_block(from, seed, number, &block, results);
        json_t *costs = member(report, "microseconds");
        must_set(costs, block.source,
                 json_integer(json_integer_value(json_object_get(costs, block.source)) +
                              (json_int_t)((thread_ns() - start) / 1000)));
        for (uint64_t i = 0, first = number * BLOCK_LENGTH; i < BLOCK_LENGTH && first + i < cases;
             i++) {
            count_case(report, block.source, &block.cases[i], &results[i]);
            if (results[i].differs && printed++ < MOST_PRINTED) {
                print_case(seed, first + i, &block.cases[i], &results[i]);
            }
        }
        block_free(&block);
    }
    must_set(report, "compiler", json_string(__VERSION__));
    stop_on(json_dumpf(report, stdout, JSON_SORT_KEYS) == 0 ? NULL : "cannot write the counts");
    json_decref(report);
}

int main(int argc, char **argv)
{
    stop_on(argc == 3 || argc == 5 ? NULL : "give SEED CASES SHARD SHARDS, or SEED CASE");
    uint64_t numbers[4] = {0};
    for (int k = 1; k < argc; k++) {
        numbers[k - 1] = strtoull(argv[k], NULL, 10);
    }
    stop_on(argc == 3 || numbers[2] < numbers[3] ? NULL : "SHARD must be below SHARDS");
    const int crashes[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT};
    for (size_t k = 0; k < COUNT_OF(crashes); k++) {
        signal(crashes[k], report_crash);
    }
    sources *from = sources_create(numbers[0]);
    bool agrees = true;
    if (argc == 3) {
        agrees = replay(from, numbers[0], numbers[1]);
    } else {
        run_shard(from, numbers[0], numbers[1], numbers[2], numbers[3]);
    }
    sources_free(from);
    return agrees ? EXIT_SUCCESS : EXIT_FAILURE;
}

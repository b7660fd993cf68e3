/* The library's bounds meet the oracle's, in every family of curved shapes and after the fuzzer's
 * moves. The arguments COUNT and SUITE choose a larger sample, and a table of the widest bounds. */
#include "fuzz/mutator/mutate.h"
#include "tests/support/bounded.h"
#include "tests/support/generated.h"
#include "tests/support/unit.h"
#include "tool/judge/measure.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static generator_options options = {"all-curved", "all", 8, .seed = 9};
static uint64_t count = 280;

/* The widths are fractions of the pair's size, or for a cast, of its motion. */
typedef struct family_row {
    char name[64];
    size_t cases, undecided[2];
    double widest[2];
} family_row;

static family_row rows[MOST_SUITES * MOST_FAMILIES];

static family_row *row_of(const test_case *item)
{
    const char *id = json_is_string(item->id) ? json_string_value(item->id) : "moved/";
    const int length = (int)(strrchr(id, '/') - id);
    char name[sizeof rows->name];
    snprintf(name, sizeof name, "%.*s%s", length, id, item->count && id[0] == 'm' ? "-casts" : "");
    family_row *row = rows;
    while (row->cases > 0 && strcmp(row->name, name) != 0) {
        row++;
    }
    memcpy(row->name, name, sizeof name);
    return row;
}

/* A far position would round the size away. */
static double size_of(const test_case *pair)
{
    sx_shape shapes[2] = {pair->a.shape, pair->b.shape};
    memset(shapes[0].pose.position, 0, sizeof shapes[0].pose.position);
    memset(shapes[1].pose.position, 0, sizeof shapes[1].pose.position);
    pair_size size;
    return measure_pair(&shapes[0], &shapes[1], &size) == SX_OK ? size.larger : SX_MAX_MAGNITUDE;
}

static void tally(const test_case *item, both_bounds seen)
{
    const double scale = item->count ? 1 : fmax(size_of(item), fabs(seen.oracle.low));
    const double widths[2] = {seen.library.high - seen.library.low,
                              seen.oracle.high - seen.oracle.low};
    family_row *row = row_of(item);
    row->cases++;
    for (int side = 0; side < 2; side++) {
        row->undecided[side] += !(side == 0 ? seen.library_decides : seen.oracle_decides);
        /* A subnormal bound has too few bits to be narrow. */
        row->widest[side] = fmax(row->widest[side], scale > 1e-290 ? widths[side] / scale : 0);
    }
}

static void check_case(test_case *item, bool single)
{
    const sx_shape *a = &item->a.shape;
    const sx_shape *b = &item->b.shape;
    both_bounds seen = {0};
    const char *differs = item->count
                              ? cast_bounds_disagreement(a, b, item->numbers, &seen)
                              : sweep_bounds_disagreement(a, b, NULL, (sx_interval){0}, &seen);
    if (!differs && item->count && single) {
        differs = sweep_bounds_disagreement(a, b, item->numbers, (sx_interval){0.3, 0.7}, NULL);
    }
    if (differs) {
        fail_on_case(item, "the library and the oracle differ on", differs);
    }
    tally(item, seen);
}

static void in_every_family(void **state)
{
    (void)state;
    in_both_precisions(options, (count + 1) / 2, check_case);
}

/* Each case is moved on from the last, and now and then the mutator starts afresh. */
static void after_the_fuzzers_moves(void **state)
{
    (void)state;
    static uint8_t text[1 << 14];
    const mutation_limits wanted = {.starts = options};
    problem why;
    generator *starts = generator_create(&options, &why);
    assert_non_null(starts);
    size_t length = 0;
    for (unsigned seed = 0; seed < count / 3; seed++) {
        length = mutate_text(&wanted, starts, text, length, sizeof text, seed);
        series cases = series_read(text, length);
        assert_int_equal(cases.count, 1);
        check_case(&cases.items[0], seed % 2);
        series_free(&cases);
    }
    generator_free(starts);
}

static void print_rows(void)
{
    printf("%-34s %6s %19s %19s\n", "", "", "undecided", "widest");
    printf("%-34s %6s %9s %9s %9s %9s\n", "family", "cases", "library", "oracle", "library",
           "oracle");
    for (const family_row *row = rows; row->cases > 0; row++) {
        printf("%-34s %6zu %9zu %9zu %9.1e %9.1e\n", row->name, row->cases, row->undecided[0],
               row->undecided[1], row->widest[0], row->widest[1]);
    }
}

int main(int argc, char **argv)
{
    if (argc > 1) {
        count = strtoull(argv[1], NULL, 10);
        options = (generator_options){argc > 2 ? argv[2] : "all-curved", "all", .seed = 10};
    }
    if (argc > 3 || count == 0) {
        fprintf(stderr, "Usage: %s [COUNT [SUITE]]\n", argv[0]);
        return 2;
    }
    const struct CMUnitTest tests[] = {cmocka_unit_test(in_every_family),
                                       cmocka_unit_test(after_the_fuzzers_moves)};
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    if (argc > 1) {
        print_rows();
    }
    return failed;
}

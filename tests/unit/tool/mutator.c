/* The fuzzer's mutator writes only cases that sepax reads, even when it starts at the limits. */
#include "fuzz/mutator/mutate.h"
#include "tests/support/unit.h"
#include "tool/cases/curved.h"

#include <math.h>
#include <string.h>

enum { ROOM = 1 << 16, SEEDS = 1500 };

static void assert_mutations_are_read(const char *suite, const char *start)
{
    const mutation_limits wanted = {.starts = {suite, "all", .max_points = 8}};
    problem why = {0};
    generator *starts = generator_create(&wanted.starts, &why);
    assert_non_null(starts);
    static uint8_t text[ROOM];
    for (unsigned seed = 0; seed < SEEDS; seed++) {
        memcpy(text, start, strlen(start) + 1);
        size_t length = mutate_text(&wanted, starts, text, strlen(start), ROOM, seed);
        series cases = series_read(text, length);
        if (cases.count == 0) {
            fail_msg("seed %u gave a case that is refused: %.*s", seed, (int)length, text);
        }
        series_free(&cases);
    }
    generator_free(starts);
}

static void moves_stay_within_the_limits(void **state)
{
    (void)state;
    assert_mutations_are_read("sorts", "{\"sort\":[[-1e300,1e300],[0,1e300],[-1e300,-1e299]]}");
    assert_mutations_are_read("hulls", "{\"hull\":[[-1e300,1e300],[0,1e300],[1e300,-1e300]]}");
    assert_mutations_are_read("hulls-3d", "{\"hull\":[[-1e300,1e300,0],[0,1e300,1e300],"
                                          "[1e300,-1e300,-1e300]]}");
    assert_mutations_are_read("polygons", "{\"a\":{\"points\":[[-1e300,1e300],[1e300,0]]},"
                                          "\"b\":{\"box\":[1e300,1e300],\"position\":[4e299,0]}}");
    assert_mutations_are_read("casts-2d", "{\"a\":{\"points\":[[-1e300,1e300],[1e300,0]]},"
                                          "\"b\":{\"box\":[1e300,1e300],\"position\":[4e299,0]},"
                                          "\"motion\":[-8e299,4e299]}");
    assert_mutations_are_read("curved", "{\"a\":{\"cone\":{\"radius\":5e299,\"height\":1e300}},"
                                        "\"b\":{\"ellipsoid\":{\"radii\":[0,5e-324,4e299]}}}");
}

/* The mutator starts afresh if no move is ordinary, and the start's own radius would then be lost. */
static void an_ordinary_ray_is_moved_and_stays_a_ray(void **state)
{
    (void)state;
    enum { TRIES = 200 };
    const char start[] = "{\"a\":{\"box\":[1,2,3],\"radius\":0.321},"
                         "\"b\":{\"points\":[[0,0,0]],\"position\":[4,0,0]},\"motion\":[-8,1,0]}";
    const mutation_limits wanted = {.starts = {"rays", .max_points = 8}, .ordinary = true};
    problem why = {0};
    generator *starts = generator_create(&wanted.starts, &why);
    assert_non_null(starts);
    static uint8_t text[ROOM];
    size_t moved = 0;
    for (unsigned seed = 0; seed < TRIES; seed++) {
        memcpy(text, start, sizeof start);
        series cases =
            series_read(text, mutate_text(&wanted, starts, text, strlen(start), ROOM, seed));
        assert_int_equal(cases.count, 1);
        assert_true(cases.items[0].kind->has_bare_point(&cases.items[0]));
        moved += cases.items[0].a.shape.radius == 0.321;
        series_free(&cases);
    }
    assert_true(moved > TRIES / 2);
    generator_free(starts);
}

/* An ordinary cone stays thick, and a case that has no curved shape gets none. */
static void curved_shapes_are_moved_but_never_brought_in(void **state)
{
    (void)state;
    enum { TRIES = 300 };
    const char *const starts[] = {
        "{\"a\":{\"box\":[1,2,3]},\"b\":{\"box\":[1,1,1]}}",
        "{\"a\":{\"box\":[1,2,3]},\"b\":{\"cone\":{\"radius\":0.321,\"height\":1}}}"};
    const mutation_limits wanted = {.starts.suites = "boxes", .ordinary = true};
    problem why = {0};
    generator *fresh = generator_create(&wanted.starts, &why);
    assert_non_null(fresh);
    static uint8_t text[ROOM];
    size_t resized = 0;
    size_t reformed = 0;
    for (unsigned seed = 0; seed < 2 * TRIES; seed++) {
        const char *start = starts[seed % 2];
        memcpy(text, start, strlen(start) + 1);
        series cases =
            series_read(text, mutate_text(&wanted, fresh, text, strlen(start), ROOM, seed));
        assert_int_equal(cases.count, 1);
        const sx_shape *b = &cases.items[0].b.shape;
        assert_true(seed % 2 || !has_curved_shape(&cases.items[0]));
        assert_true(fmin(b->sides[0], b->sides[2]) >= 1.0 / 64);
        resized += b->form == SX_CONE && b->sides[0] != 0.642;
        reformed += is_curved(b) && b->form != SX_CONE;
        series_free(&cases);
    }
    assert_true(resized > 0 && reformed > 0);
    generator_free(fresh);
}

/* At size 1, these boxes would be too thin to be ordinary. */
static void small_shapes_are_moved_at_their_own_size(void **state)
{
    (void)state;
    enum { TRIES = 200 };
    const char start[] = "{\"a\":{\"box\":[1e-6,2e-6,3e-6]},\"b\":{\"box\":[1e-6,1e-6,1e-6]}}";
    const mutation_limits wanted = {.starts = {"boxes", .size = 1e-6}, .ordinary = true};
    problem why = {0};
    generator *starts = generator_create(&wanted.starts, &why);
    assert_non_null(starts);
    static uint8_t text[ROOM];
    size_t moved = 0;
    for (unsigned seed = 0; seed < TRIES; seed++) {
        memcpy(text, start, sizeof start);
        series cases =
            series_read(text, mutate_text(&wanted, starts, text, strlen(start), ROOM, seed));
        assert_int_equal(cases.count, 1);
        assert_true(cases.items[0].a.shape.sides[0] <= 0x1p-8);
        moved += cases.items[0].a.shape.sides[2] == 3e-6;
        series_free(&cases);
    }
    assert_true(moved > TRIES / 2);
    generator_free(starts);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(moves_stay_within_the_limits),
        cmocka_unit_test(an_ordinary_ray_is_moved_and_stays_a_ray),
        cmocka_unit_test(curved_shapes_are_moved_but_never_brought_in),
        cmocka_unit_test(small_shapes_are_moved_at_their_own_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

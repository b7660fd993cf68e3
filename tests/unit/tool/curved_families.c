/* The generated cases of curved shapes are what their families and their notes say. The oracle's
 * bounds are the measure, since the generator itself uses only closed forms. */
#include "oracle/oracle.h"
#include "tests/support/generated.h"
#include "tests/support/unit.h"
#include "tool/cases/curved.h"
#include "tool/judge/measure.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static rules terms;
static size_t noted, as_deep_as_noted, undecided;

/* Of a pair, or of a cast's whole sweep. */
static double push_in_allowances(const test_case *item)
{
    sx_bounded_answer found;
    pair_size size;
    assert_of_case(item, oracle_sweep_bounded(&item->a.shape, &item->b.shape, item->numbers,
                                              (sx_interval){0, 1}, &found) == SX_OK);
    assert_int_equal(measure_pair(&item->a.shape, &item->b.shape, &size), SX_OK);
    const double diameter = size.smaller > 0 ? size.smaller : size.larger;
    const double motion = item->numbers ? largest_magnitude(item->numbers, 3) : 0;
    return found.push.high / rules_allowance(&terms, diameter, fmax(size.magnitude, motion));
}

static void check_note(test_case *item, bool single)
{
    terms = (rules){.single = single};
    const char *note = json_string_value(item->note);
    if (!note) {
        return;
    }
    const double moved = strtod(note + strlen("moved "), NULL) * (strstr(note, " in") ? 1 : -1);
    const double push = push_in_allowances(item);
    assert_of_case(item, moved > 0 ? push < 1.1 * moved : push < 0.9 * moved);
    noted++;
    as_deep_as_noted += fabs(push / moved - 1) < 0.1;
}

/* The least push falls short of the push along the normal only at a sharp contact. */
static void near_contacts_are_as_noted(void **state)
{
    (void)state;
    in_both_precisions((generator_options){"curved,curved-2d", .seed = 1}, 140, check_note);
    in_both_precisions(
        (generator_options){"curved-casts,curved-rays,curved-rays-2d", "tangent", .seed = 1}, 30,
        check_note);
    assert_true(noted > 100 && as_deep_as_noted > noted * 3 / 4);
}

static void count_undecided(test_case *item, bool single)
{
    (void)single;
    undecided += fabs(push_in_allowances(item)) <= 1;
}

static void fitted_cases_can_be_decided(void **state)
{
    (void)state;
    terms = (rules){.margin = 1e-3};
    generator_options options = {"curved,curved-casts", "standing,lying,apex,hairline,tangent",
                                 .seed = 2, .size = 8, .terms = terms};
    for_generated_cases(options, 50, count_undecided);
    assert_true(undecided > 25);
    undecided = 0;
    options.fit = true;
    for_generated_cases(options, 50, count_undecided);
    assert_true(undecided < 8);
}

static void check_hit(test_case *item, bool single)
{
    terms = (rules){.single = single};
    assert_of_case(item, push_in_allowances(item) > -1);
}

static void casts_reach_the_features_that_they_name(void **state)
{
    (void)state;
    in_both_precisions((generator_options){"curved-casts,curved-rays",
                                           "onto-end,onto-side,onto-rim,onto-apex", .seed = 3},
                       24, check_hit);
}

/* Whether a form has come up as A, and as B, against each other form. */
static bool paired[2][SX_ELLIPSOID + 1][SX_ELLIPSOID + 1];

static void check_valid(test_case *item, bool single)
{
    (void)single;
    const sx_shape *shapes[] = {&item->a.shape, &item->b.shape};
    assert_of_case(item, has_curved_shape(item));
    for (int i = 0; i < 2; i++) {
        sx_shape settled = *shapes[i];
        settle_curved(&settled);
        assert_of_case(item, oracle_shape_validate(shapes[i]) == SX_OK);
        assert_of_case(item, settled.sides[0] == shapes[i]->sides[0] &&
                                 settled.sides[1] == shapes[i]->sides[1] &&
                                 settled.sides[2] == shapes[i]->sides[2]);
        assert_of_case(item, shapes[i]->point_count <= 5);
        paired[i][shapes[i]->form][shapes[!i]->form] = true;
    }
}

static void every_case_is_valid_and_every_pairing_comes_up(void **state)
{
    (void)state;
    in_both_precisions((generator_options){"all-curved", "all", 5, .seed = 4}, 4000, check_valid);
    for (int i = 0; i < 2; i++) {
        for (int form = SX_CYLINDER; form <= SX_ELLIPSOID; form++) {
            for (int other = SX_BOX; other <= SX_ELLIPSOID; other++) {
                assert_int_equal(paired[i][form][other], other != SX_PREPARED);
            }
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(near_contacts_are_as_noted),
        cmocka_unit_test(fitted_cases_can_be_decided),
        cmocka_unit_test(casts_reach_the_features_that_they_name),
        cmocka_unit_test(every_case_is_valid_and_every_pairing_comes_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

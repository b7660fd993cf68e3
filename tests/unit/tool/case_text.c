/* Numbers and users' text, as they are printed. */
#include "tests/support/unit.h"
#include "tool/json/json_parse.h"
#include "tool/json/json_write.h"
#include "tool/text/number.h"
#include "tool/text/text.h"

#include <float.h>
#include <math.h>
#include <mpfr.h>
#include <stdlib.h>
#include <string.h>

static void numbers_have_their_usual_spelling(void **state)
{
    (void)state;
    static const struct {
        double number;
        const char *text;
    } table[] = {
        {0, "0"},
        {-0.0, "-0.0"},
        {100, "100"},
        {-1.5, "-1.5"},
        {0.1, "0.1"},
        {0.1 + 0.2, "0.30000000000000004"},
        {0.0001, "0.0001"},
        {0.00001, "1e-5"},
        {0x1p53, "9007199254740992"},
        {9.1e15, "9100000000000000"},
        {1e16, "1e16"},
        {1e23, "1e23"},
        {0x1p-1074, "5e-324"},
        {DBL_MIN, "2.2250738585072014e-308"},
        {-DBL_MAX, "-1.7976931348623157e308"},
        {NAN, "NaN"},
        {-INFINITY, "-Infinity"},
    };
    for (size_t i = 0; i < sizeof table / sizeof *table; i++) {
        char text[NUMBER_TEXT_SIZE];
        assert_string_equal(format_number(table[i].number, text), table[i].text);
    }
}

static int significant_digits(const char *text)
{
    int count = 0;
    int zeros = 0;
    for (text += strspn(text, "0."); *text != '\0' && *text != 'e'; text++) {
        count += *text != '.';
        zeros = *text == '0' ? zeros + 1 : *text == '.' ? zeros : 0;
    }
    return count - zeros;
}

static bool rounding_reads_back(double number, int digits, mpfr_rnd_t direction, char text[64])
{
    MPFR_DECL_INIT(exact, DBL_MANT_DIG);
    mpfr_set_d(exact, number, MPFR_RNDN);
    mpfr_snprintf(text, 64, "%.*R*e", digits - 1, direction, exact);
    return strtod(text, NULL) == number;
}

static void assert_shortest_and_nearest(double number)
{
    char text[NUMBER_TEXT_SIZE];
    char other[64];
    assert_true(strtod(format_number(number, text), NULL) == number);
    const int digits = significant_digits(text);
    assert_false(digits > 1 && rounding_reads_back(number, digits - 1, MPFR_RNDD, other));
    assert_false(digits > 1 && rounding_reads_back(number, digits - 1, MPFR_RNDU, other));
    if (rounding_reads_back(number, digits, MPFR_RNDN, other)) {
        assert_true(strtold(other, NULL) == strtold(text, NULL));
    }
}

static void numbers_of_every_exponent_are_shortest(void **state)
{
    (void)state;
    double mantissa = 1;
    for (int exponent = -1073; exponent < 1024; exponent++) {
        const double power = ldexp(1, exponent);
        assert_shortest_and_nearest(power);
        assert_shortest_and_nearest(nextafter(power, 0));
        assert_shortest_and_nearest(nextafter(power, INFINITY));
        for (int i = 0; i < 10; i++) {
            mantissa = 1 + fmod(mantissa * 1.7320508075688772, 1);
            assert_shortest_and_nearest(mantissa * power);
        }
    }
    for (int thousandths = 1; thousandths < 5000; thousandths++) {
        assert_shortest_and_nearest(thousandths / 1000.0);
        assert_shortest_and_nearest(thousandths * 1e18);
    }
}

static void assert_prints(void (*print)(FILE *, const char *), const char *text,
                          const char *expected)
{
    char printed[256] = "";
    FILE *out = fmemopen(printed, sizeof printed, "w");
    print(out, text);
    fclose(out);
    assert_string_equal(printed, expected);
}

static void text_cannot_steer_a_terminal(void **state)
{
    (void)state;
    assert_prints(print_safely, "é\"\\😀", "é\"\\😀");
    assert_prints(print_safely, "\x1b[2J\r\n\x7f\xc2\x9b", "\\u001b[2J\\u000d\\n\\u007f\\u009b");
    assert_prints(print_safely, "\xe2\x80\x8f", "\\u200f");
    assert_prints(print_safely, "\x9b\xc0\x80\xed\xa0\x80\xe2",
                  "\\x9b\\xc0\\x80\\xed\\xa0\\x80\\xe2");
    assert_prints(print_json_string, "\"\\\x1b\xff", "\"\\\"\\\\\\u001b\\ufffd\"");
}

static void parse_and_print(FILE *out, const char *text)
{
    problem why;
    json_t *value = json_parse(text, strlen(text), &why);
    assert_non_null(value);
    print_json(out, value);
    json_decref(value);
}

static void numbers_that_json_lacks_are_read(void **state)
{
    (void)state;
    assert_prints(parse_and_print, "[nan, -nan(ind), NaN, inf, -Infinity, 1e999, 1e-999]",
                  "[\"NaN\",\"NaN\",\"NaN\",\"Infinity\",\"-Infinity\",\"Infinity\",0]");
    assert_prints(parse_and_print, "[-0, 18446744073709551616, 9007199254740993]",
                  "[-0.0,1.8446744073709552e19,9007199254740993]");
    assert_prints(parse_and_print, "{\"nan\\\" -0\": [true, false, null, \"\\u0000\"]}",
                  "{\"nan\\\" -0\":[true,false,null,\"\\u0000\"]}");
}

static void only_slips_lead_to_a_name(void **state)
{
    (void)state;
    static const char *const names[] = {"box",      "obj",    "points", "position",
                                        "rotation", "radius", NULL};
    static const char *const slips[][2] = {
        {"postion", "position"}, {"pos", "position"}, {"Position", "position"}, {"bxo", "box"},
        {"rot", "rotation"},     {"point", "points"}, {"raduis", "radius"},     {"ra", "radius"}};
    for (size_t i = 0; i < sizeof slips / sizeof *slips; i++) {
        assert_string_equal(nearest_name(slips[i][0], names), slips[i][1]);
    }
    static const char *const strangers[] = {"", "x", "plane", "colour", "mass", "friction", "-"};
    for (size_t i = 0; i < sizeof strangers / sizeof *strangers; i++) {
        assert_null(nearest_name(strangers[i], names));
    }
    char list[24];
    list_names(names, list, sizeof list);
    assert_string_equal(list, "box, obj, points, ...");
    assert_string_equal(hint_for("mass", names, '"').text,
                        "use one of box, obj, points, position, rotation, radius");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_have_their_usual_spelling),
        cmocka_unit_test(numbers_of_every_exponent_are_shortest),
        cmocka_unit_test(text_cannot_steer_a_terminal),
        cmocka_unit_test(numbers_that_json_lacks_are_read),
        cmocka_unit_test(only_slips_lead_to_a_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* The shortest decimal of a double. The reals that round to it form an interval; scale that to 18
 * or 19 digits exactly, then drop digits for as long as an integer stays inside. */
#include "cases/text.h"

#include <float.h>
#include <gmp.h>
#include <limits.h>
#include <math.h>
#include <stdint.h>
#include <string.h>

_Static_assert(ULONG_MAX >= UINT64_MAX, "GMP's unsigned long carries 19 digits");

enum { LEAST_EXPONENT = DBL_MIN_EXP - DBL_MANT_DIG, LEAST_POSITIONAL = -4, MOST_POSITIONAL = 15 };

typedef struct decimal {
    uint64_t digits;
    int exponent; /* of the last digit */
} decimal;

typedef struct quotient {
    uint64_t floor;
    bool exact;
} quotient;

/* Each of three integers times 2^twos times 10^tens. */
static void scale(const uint64_t integers[3], int twos, int tens, quotient scaled[3])
{
    mpz_t numerator, denominator, whole, rest;
    mpz_inits(numerator, denominator, whole, rest, NULL);
    twos += tens;
    mpz_ui_pow_ui(numerator, 5, tens > 0 ? (unsigned long)tens : 0);
    mpz_ui_pow_ui(denominator, 5, tens < 0 ? (unsigned long)-tens : 0);
    mpz_mul_2exp(numerator, numerator, twos > 0 ? (mp_bitcnt_t)twos : 0);
    mpz_mul_2exp(denominator, denominator, twos < 0 ? (mp_bitcnt_t)-twos : 0);
    for (int i = 0; i < 3; i++) {
        mpz_mul_ui(rest, numerator, integers[i]);
        mpz_tdiv_qr(whole, rest, rest, denominator);
        scaled[i] = (quotient){mpz_get_ui(whole), mpz_sgn(rest) == 0};
    }
    mpz_clears(numerator, denominator, whole, rest, NULL);
}

static uint64_t nearest_multiple(quotient value, uint64_t unit)
{
    const uint64_t below = value.floor / unit;
    const uint64_t twice_rest = 2 * (value.floor % unit);
    const bool tie = twice_rest == unit && value.exact;
    return below + (tie ? below % 2 : twice_rest >= unit);
}

static decimal shortest_decimal(double positive)
{
    if (positive < 0x1p53 && positive == floor(positive)) {
        return (decimal){(uint64_t)positive, 0};
    }
    const int top = ilogb(positive);
    const int last = top - (DBL_MANT_DIG - 1);
    const int exponent = last > LEAST_EXPONENT ? last : LEAST_EXPONENT;
    const uint64_t mantissa = (uint64_t)scalbn(positive, -exponent);
    const bool closer_below = mantissa == UINT64_C(1) << 52 && exponent > LEAST_EXPONENT;
    const uint64_t quarters[3] = {4 * mantissa - (closer_below ? 1 : 2), 4 * mantissa,
                                  4 * mantissa + 2};
    const int tens = 17 - (int)floor(top * 0.30102999566398120); /* log10(2) */
    quotient scaled[3];
    scale(quarters, exponent - 2, tens, scaled);

    const bool ends_round_here = mantissa % 2 == 0;
    uint64_t least = scaled[0].floor + !(scaled[0].exact && ends_round_here);
    uint64_t most = scaled[2].floor - (scaled[2].exact && !ends_round_here);
    uint64_t unit = 1;
    int dropped = 0;
    for (; (least + 9) / 10 <= most / 10; dropped++) {
        least = (least + 9) / 10;
        most /= 10;
        unit *= 10;
    }
    const uint64_t nearest = nearest_multiple(scaled[1], unit);
    return (decimal){nearest < least ? least : nearest > most ? most : nearest, dropped - tens};
}

/* Writes the digits with `places` of them after the point, and returns the end. */
static char *put_positional(char *out, uint64_t digits, int places)
{
    char reversed[NUMBER_TEXT_SIZE];
    int count = 0;
    for (; places < 0; places++) {
        reversed[count++] = '0';
    }
    do {
        reversed[count++] = (char)('0' + digits % 10);
        digits /= 10;
    } while (digits != 0 || count <= places);
    while (count > 0) {
        if (count == places) {
            *out++ = '.';
        }
        *out++ = reversed[--count];
    }
    return out;
}

static char *put_decimal(char *out, decimal number)
{
    int places = 0;
    for (uint64_t rest = number.digits; rest >= 10; rest /= 10) {
        places++;
    }
    const int leading = number.exponent + places;
    if (LEAST_POSITIONAL <= leading && leading <= MOST_POSITIONAL) {
        return put_positional(out, number.digits, -number.exponent);
    }
    out = put_positional(out, number.digits, places);
    *out++ = 'e';
    if (leading < 0) {
        *out++ = '-';
    }
    return put_positional(out, (uint64_t)(leading < 0 ? -leading : leading), 0);
}

const char *format_number(double number, char text[NUMBER_TEXT_SIZE])
{
    char *out = text;
    if (signbit(number) && !isnan(number)) {
        *out++ = '-';
    }
    if (!isfinite(number)) {
        snprintf(out, NUMBER_TEXT_SIZE - 1, "%s", isnan(number) ? "NaN" : "Infinity");
    } else if (number == 0 && signbit(number)) {
        /* Many readers take "-0" for an integer, and lose its sign. */
        memcpy(out, "0.0", sizeof "0.0");
    } else {
        *put_decimal(out, shortest_decimal(fabs(number))) = '\0';
    }
    return text;
}

void print_number(FILE *out, double number)
{
    char text[NUMBER_TEXT_SIZE];
    format_number(number, text);
    if (isfinite(number)) {
        fputs(text, out);
    } else {
        print_json_string(out, text);
    }
}

void print_numbers(FILE *out, const double *numbers, size_t count)
{
    putc('[', out);
    for (size_t i = 0; i < count; i++) {
        if (i > 0) {
            putc(',', out);
        }
        print_number(out, numbers[i]);
    }
    putc(']', out);
}

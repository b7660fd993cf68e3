#include "fuzz/tape.h"

#include "generate/moves.h"

#include <math.h>
#include <string.h>

uint64_t take_bytes(tape *input, int count)
{
    uint64_t value = 0;
    for (int i = 0; i < count && input->left > 0; i++, input->left--) {
        value |= (uint64_t)*input->bytes++ << (8 * i);
    }
    return value;
}

size_t take_index(tape *input, size_t count)
{
    return (size_t)take_bytes(input, 1) % count;
}

int take_signed(tape *input, int reach)
{
    int index = (int)take_index(input, 2 * (size_t)reach + 1);
    return index <= reach ? index : reach - index;
}

int take_exponent(tape *input)
{
    int index = (int)(take_bytes(input, 2) % 2070);
    return index < 996 ? index : 995 - index;
}

static double take_rare_number(tape *input)
{
    static const double edges[] = {
        -0.0, 0x1p-1074, -0x1p-1074, 0x1p-1022, SX_MAX_MAGNITUDE, -SX_MAX_MAGNITUDE, 0x1p53, 0.1};
    size_t index = take_index(input, 9);
    if (index < 8) {
        return edges[index];
    }
    uint64_t bits = take_bytes(input, 8);
    double number;
    memcpy(&number, &bits, sizeof number);
    return number;
}

double take_number(tape *input)
{
    size_t choice = take_index(input, 256);
    int low_bits = (int)(choice % 8);
    double whole = low_bits < 4 ? low_bits : 3 - low_bits;
    switch (choice / 8) {
    case 24:
    case 25:
    case 26:
        return take_signed(input, 127) / 16.0;
    case 27:
    case 28:
        return nudged(whole, take_signed(input, 3), false);
    case 29:
        return whole + ldexp((double)take_bytes(input, 7), -56);
    case 30:
        return ldexp(whole, take_exponent(input));
    case 31:
        return take_rare_number(input);
    default:
        return whole;
    }
}

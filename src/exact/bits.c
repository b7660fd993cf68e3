#include "exact/bits.h"

int bit_length(uint64_t x)
{
    int length = 0;
    if (x > UINT32_MAX) {
        x /= 0x100000000U;
        length += 32;
    }
    if (x > UINT16_MAX) {
        x /= 0x10000U;
        length += 16;
    }
    if (x > UINT8_MAX) {
        x /= 0x100U;
        length += 8;
    }
    /*@ loop invariant range: 0 <= bit <= 8;
        loop invariant range: \at(length, LoopEntry) <= length <= \at(length, LoopEntry) + bit;
        loop assigns bit, length, x;
        loop variant 8 - bit; */
    for (int bit = 0; bit < 8; bit++) {
        length += x != 0;
        x /= 2;
    }
    return length;
}

uint64_t limbs_window(const uint32_t *limbs, int n, int lowest)
{
    uint64_t window = 0;
    /*@ loop invariant range: -1 <= i < n;
        loop assigns i, window;
        loop variant i; */
    for (int i = n - 1; i >= 0; i--) {
        int64_t place = 32 * (int64_t)i - lowest;
        if (place <= -32) {
            break;
        }
        if (place < 0) {
            window |= limbs[i] >> -place;
        } else if (place < 64) {
            window |= (uint64_t)limbs[i] << place;
        }
    }
    return window;
}

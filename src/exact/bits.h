/* Looking at the bits of a number. These only serve guesses, so only their safety is proved. */
#ifndef EXACT_BITS_H
#define EXACT_BITS_H

#include <stdint.h>

/* The least n with x < 2^n. */
/*@ assigns \nothing;
    ensures range: 0 <= \result <= (x <= UINT32_MAX ? 32 : 64); */
int bit_length(uint64_t x);

/* The 64 bits from number `lowest` upwards, where those outside the n limbs are 0. */
/*@ requires valid: 0 <= n && \valid_read(limbs + (0 .. n - 1));
    assigns \nothing; */
uint64_t limbs_window(const uint32_t *limbs, int n, int lowest);

#endif

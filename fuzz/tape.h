/* libFuzzer's bytes, read as a series of choices. Past the end every byte is 0, so the first of any
 * set of choices should be the plainest. */
#ifndef FUZZ_TAPE_H
#define FUZZ_TAPE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct tape {
    const uint8_t *bytes;
    size_t left;
} tape;

uint64_t take_bytes(tape *input, int count);

/* From 0 to count - 1, where count is from 1 to 256. */
size_t take_index(tape *input, size_t count);

/* From -reach to reach, where reach is below 128. */
int take_signed(tape *input, int reach);

/* Any exponent of two that a double can have, either side of 0. */
int take_exponent(tape *input);

/* Mostly a small whole number or a short fraction, so that ties are common. Sometimes an ulp from
 * one, or of any magnitude; seldom not a valid input at all. */
double take_number(tape *input);

#endif

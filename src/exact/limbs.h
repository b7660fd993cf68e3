/* Natural numbers as arrays of limbs, base 2^32, least significant first. */
#ifndef EXACT_LIMBS_H
#define EXACT_LIMBS_H

#include "exact/stored.h"

#define BASE 0x100000000U
#define MAX_LIMBS 100000

#define READS(a, n) (0 <= (n) <= MAX_LIMBS && \valid_read((a) + (0..(n)-1)))

uint64_t limb_product(uint32_t x, uint32_t y);
int limbs_trimmed(const uint32_t *a, int n);
int limbs_compare(const uint32_t *a, int n, const uint32_t *b, int m);
void limbs_copy(uint32_t *r, const uint32_t *a, int n);
void limbs_add(uint32_t *r, const uint32_t *a, int n, const uint32_t *b, int m);
void limbs_sub(uint32_t *r, const uint32_t *a, int n, const uint32_t *b, int m);
void limbs_mul(uint32_t *r, const uint32_t *a, int n, const uint32_t *b, int m);
void limbs_mul_shifted(uint32_t *r, const uint32_t *a, int n, uint32_t factor, int shift);

#endif

/* Running a test on generated cases. */
#ifndef TESTS_GENERATED_H
#define TESTS_GENERATED_H

#include "generate/generate.h"

/* `check` may change the case. */
void for_generated_cases(generator_options options, uint64_t count,
                         void (*check)(test_case *item, bool single));

/* The same, in double and then in single precision. */
void in_both_precisions(generator_options options, uint64_t count,
                        void (*check)(test_case *item, bool single));

/* Unless the claim holds, prints the case and fails the test. */
#define assert_of_case(item, claim) assert_of_case_at((item), (claim), #claim)
void assert_of_case_at(const test_case *item, bool holds, const char *claim);

#endif

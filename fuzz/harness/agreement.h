/* The checks of the targets that hold the library to the oracle. */
#ifndef FUZZ_HARNESS_AGREEMENT_H
#define FUZZ_HARNESS_AGREEMENT_H

#include "fuzz/harness/case_target.h"

/* Compares the answers to cases of any kind. A pair is tried by every method, and prepared too. */
void require_agreement(series *cases);

/* Counts the degeneracies of a valid case that is not a scene, as the call above does. */
void tally_solved(const series *cases);

/* As require_agreement, and now and then a pair is tried again with its points repeated many times. */
void require_pair_agreement(series *cases);

/* Steers a pair to where some fast stage only just gives an answer, and then tries each stage
 * alone. */
void require_stages_to_agree(series *cases);

#endif

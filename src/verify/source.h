/* Feeds a run its cases. `only` is the number of the one case to count, or 0 for all. Both return
 * false if the run ended early. */
#ifndef VERIFY_SOURCE_H
#define VERIFY_SOURCE_H

#include "cases/reader.h"
#include "generate/generate.h"
#include "verify/verifier.h"

/* Names each bad case on standard error, counts it in *refused, and goes on. */
bool verify_file(verifier *run, case_reader *reader, size_t only, size_t *refused, problem *why);

bool verify_generated(verifier *run, const generator *cases, size_t count, size_t only,
                      problem *why);

#endif

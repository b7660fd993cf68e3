/* What the fuzz targets share. */
#ifndef FUZZ_TARGET_H
#define FUZZ_TARGET_H

#include "cases/case.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* case_allocate, which here never fails. */
void *room_in(test_case *owner, size_t count, size_t size);

/* Prints the cases if SEPAX_FUZZ_SHOW is set, so that the cause of a crash can be read. */
void show_if_asked(const test_case *items, size_t count);

/* Prints the cases, in the form that `sepax solve` reads, and stops the run. */
_Noreturn void report_finding(const test_case *items, size_t count, const char *fault);

/* Gives the cases in turn to the library and the oracle, and frees them. */
void require_agreement(test_case *items, size_t count);

#endif

/* Matches findings with listed faults, and tells whether a fault is as common as it was. */
#include "tool/faults/faults.h"

#include <math.h>
#include <stdlib.h>

/* Another build of the engine may show a fault a little more often. */
#define GROWTH_ALLOWED 1.2
#define DEVIATIONS_ALLOWED 5
/* A fault that was expected this often is not missed by chance. */
#define EXPECTED_BEFORE_GONE 20

void fault_list_free(fault_list *self)
{
    for (size_t i = 0; i < self->count; i++) {
        free(self->items[i].note);
    }
    free(self->items);
    *self = (fault_list){0};
}

bool has_marks(const known_fault *self, case_marks marks)
{
    bool has = marks.kind == self->kind && (!self->dimension || marks.dimension == self->dimension);
    for (mark which = 0; which < MARK_COUNT && has; which++) {
        has = has_value(self->values[which], marks.of[which]);
    }
    return has;
}

static bool has_error(const known_fault *self, const verdict *ruling)
{
    const double error = relative_error(ruling);
    return (self->ways == 0 || (self->ways >> ruling->way & 1)) && self->least_error <= error &&
           error <= self->most_error;
}

size_t find_fault(const fault_list *self, case_marks marks, const verdict *ruling)
{
    for (size_t i = 0; i < self->count; i++) {
        const known_fault *fault = &self->items[i];
        if (fault->finding == ruling->kind && has_marks(fault, marks) && has_error(fault, ruling)) {
            return i + 1;
        }
    }
    return 0;
}

/* Both the listed count and this run's are Poisson counts, so their variances add. The half stands
 * for a fault that is too rare for the listed run to have shown it. `ratio` is this run's number of
 * cases over the listed one's. */
static double most_by_chance(double seen, double ratio)
{
    const double variance = (seen + 0.5) * ratio * (1 + ratio);
    return 1 + (GROWTH_ALLOWED * seen + 0.5) * ratio + DEVIATIONS_ALLOWED * sqrt(variance / 2);
}

fault_outcome outcome_of_fault(const fault_list *self, size_t index, const census *counts)
{
    const known_fault *fault = &self->items[index];
    fault_outcome outcome = {.most = SIZE_MAX};
    for (size_t i = 0; i < counts->count; i++) {
        const census_cell *cell = &counts->cells[i];
        outcome.seen += cell->fault == index + 1 ? cell->count : 0;
        outcome.of +=
            cell->verdict != VERDICT_SKIPPED && has_marks(fault, cell->marks) ? cell->count : 0;
    }
    const double ratio = fault->of > 0 ? (double)outcome.of / (double)fault->of : 0;
    const double seen = (double)fault->seen;
    if (fault->of > 0) {
        outcome.most = (size_t)fmin(most_by_chance(seen, ratio), (double)outcome.of);
    }
    if (outcome.seen > outcome.most) {
        outcome.status = FAULT_TOO_COMMON;
    } else if (outcome.seen == 0 && (fault->seen > 0 || fault->of == 0)) {
        /* A count that is small itself says little of how common the fault was. */
        const bool gone = fmin(seen * ratio, 2 * seen) >= EXPECTED_BEFORE_GONE;
        outcome.status = gone ? FAULT_GONE : FAULT_NOT_SEEN;
    }
    return outcome;
}

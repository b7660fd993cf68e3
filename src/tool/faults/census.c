/* Keeps the cells of a census in a sorted array. A run has a few thousand at most. */
#include "tool/faults/census.h"

#include "tool/base/memory.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

double relative_error(const verdict *ruling)
{
    if (ruling->kind <= FINDING_NOT_FINITE || !ruling->has_allowance || ruling->error == 0) {
        return 0;
    }
    /* The quotient may be infinite or NaN, and then it counts as the greatest. */
    return fmin(fabs(ruling->error) / ruling->size, DBL_MAX);
}

static int compare_cells(const census_cell *a, const census_cell *b)
{
    const int order = memcmp(&a->marks, &b->marks, sizeof a->marks);
    if (order != 0) {
        return order;
    }
    return a->verdict != b->verdict ? (int)a->verdict - (int)b->verdict
                                    : (a->fault > b->fault) - (a->fault < b->fault);
}

static census_cell *find_or_add(census *self, const census_cell *key)
{
    size_t low = 0;
    for (size_t high = self->count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        const int order = compare_cells(&self->cells[middle], key);
        if (order == 0) {
            return &self->cells[middle];
        }
        low = order < 0 ? middle + 1 : low;
        high = order < 0 ? high : middle;
    }
    self->cells = must_grow(self->cells, self->count, sizeof *self->cells);
    memmove(&self->cells[low + 1], &self->cells[low], (self->count++ - low) * sizeof *self->cells);
    self->cells[low] = (census_cell){key->marks, key->verdict, .fault = key->fault};
    return &self->cells[low];
}

static bool is_worse(double error, size_t number, const census_cell *than)
{
    return !than->worst_text || error > than->worst_error ||
           (error == than->worst_error && number < than->worst_number);
}

void add_to_cell(census_cell *self, const census_cell *other)
{
    self->least_error =
        self->count == 0 ? other->least_error : fmin(self->least_error, other->least_error);
    self->ways |= other->ways;
    self->count += other->count;
    if (other->worst_text && is_worse(other->worst_error, other->worst_number, self)) {
        self->worst_error = other->worst_error;
        self->worst_number = other->worst_number;
        self->worst_text = other->worst_text;
    }
}

void census_count(census *self, census_cell key, const test_case *item, size_t number,
                  const verdict *ruling)
{
    census_cell *cell = find_or_add(self, &key);
    add_to_cell(cell, &(census_cell){.count = 1,
                                     .ways = 1U << ruling->way,
                                     .least_error = relative_error(ruling)});
    if (ruling->kind >= FIRST_FINDING && is_worse(relative_error(ruling), number, cell)) {
        const char *id = json_string_value(item->id);
        free(cell->worst_text);
        cell->worst_text = id ? must_print("%.80s: %s", id, ruling->detail)
                              : must_print("case %zu: %s", number, ruling->detail);
        cell->worst_error = relative_error(ruling);
        cell->worst_number = number;
    }
}

void census_merge(census *self, census *other)
{
    for (size_t i = 0; i < other->count; i++) {
        census_cell *added = &other->cells[i];
        census_cell *cell = find_or_add(self, added);
        char *old_text = cell->worst_text;
        add_to_cell(cell, added);
        added->worst_text = cell->worst_text == old_text ? added->worst_text : old_text;
    }
    census_free(other);
}

void census_free(census *self)
{
    for (size_t i = 0; i < self->count; i++) {
        free(self->cells[i].worst_text);
    }
    free(self->cells);
    *self = (census){0};
}

static void find_missing(pairing_counts *counts)
{
    size_t cases = 0;
    bool only_curved = true;
    size_t cases_with[SHAPE_TYPE_COUNT] = {0};
    for (unsigned one = 0; one < SHAPE_TYPE_COUNT; one++) {
        for (unsigned other = 0; other < SHAPE_TYPE_COUNT; other++) {
            const unsigned pairing = pairing_of(one, other);
            cases_with[one] += counts->judged[pairing] + counts->skipped[pairing];
            cases += other <= one ? counts->judged[pairing] + counts->skipped[pairing] : 0;
            only_curved &= one >= FIRST_CURVED_TYPE || other >= FIRST_CURVED_TYPE ||
                           counts->judged[pairing] + counts->skipped[pairing] == 0;
        }
    }
    /* Rays pair each type with a point, and with nothing else. Likewise, the curved suites have a
     * curved shape in every case. */
    const bool only_rays = cases_with[SHAPE_POINT] == cases;
    for (unsigned one = 0; one < SHAPE_TYPE_COUNT; one++) {
        for (unsigned other = 0; other <= one; other++) {
            const unsigned pairing = pairing_of(one, other);
            const bool could_occur = !only_rays && (!only_curved || one >= FIRST_CURVED_TYPE) &&
                                     cases_with[one] > 0 && cases_with[other] > 0;
            counts->missing[pairing] =
                counts->judged[pairing] == 0 && (could_occur || counts->skipped[pairing] > 0);
        }
    }
}

bool count_pairings(const census *self, size_t kind, int dimension, pairing_counts *counts)
{
    *counts = (pairing_counts){0};
    bool any = false;
    for (const census_cell *cell = self->cells; self->count > 0 && cell < self->cells + self->count;
         cell++) {
        if (cell->marks.kind == kind && cell->marks.dimension == dimension) {
            size_t *of = cell->verdict == VERDICT_SKIPPED ? counts->skipped : counts->judged;
            of[cell->marks.of[MARK_SHAPES]] += cell->count;
            any = true;
        }
    }
    find_missing(counts);
    return any;
}

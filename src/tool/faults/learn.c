/* Writes a short list of faults from a run's census, by sequential covering (Michalski, 1969).
 *
 * Each kind of finding is taken alone. A line starts by fitting every case, and is narrowed by
 * dropping the values of a mark that have many cases and next to no findings. The next line starts
 * from the cases that are left. A last line accepts a few strays anywhere, since another seed will
 * give some that this run did not. */
#include "tool/faults/faults.h"

#include "tool/base/memory.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define MOST_LINES 6
#define LEAST_FINDINGS_FOR_LINE 8
/* A value is dropped if this many findings were to be expected of it, and it had this share of them
 * at most. */
#define EXPECTED_BEFORE_DROPPING 3
#define DROPPED_SHARE 0.05
/* A mark is worth naming if it leaves out this share of the cases. */
#define LEAST_NARROWING 0.1
/* Errors have long tails, so a line accepts this many times the worst that was seen, and
 * the least divided by the next figure. */
#define ERROR_HEADROOM 4
#define LEAST_ERROR_HEADROOM 20
#define STRAY_ERROR_HEADROOM 100

typedef struct learner {
    const census *counts;
    known_fault everywhere; /* it fits all the cases of one kind and dimension */
    bool *covered;          /* for each cell: whether an earlier line fits it */
} learner;

static bool is_open(const learner *self, const known_fault *line, size_t index)
{
    const census_cell *cell = &self->counts->cells[index];
    return !self->covered[index] && cell->verdict != VERDICT_SKIPPED &&
           has_marks(line, cell->marks);
}

/* Returns the values of a mark that are worth keeping. *gain gets the share of cases left out. */
static value_set narrow_by(const learner *self, const known_fault *line, mark which, double *gain)
{
    double cases[MOST_MARK_VALUES] = {0};
    double findings[MOST_MARK_VALUES] = {0};
    for (size_t i = 0; i < self->counts->count; i++) {
        const census_cell *cell = &self->counts->cells[i];
        const double count = is_open(self, line, i) ? (double)cell->count : 0;
        cases[cell->marks.of[which]] += count;
        findings[cell->marks.of[which]] += cell->verdict == line->finding ? count : 0;
    }
    double all_cases = 0;
    double faulty_cases = 0;
    double all_findings = 0;
    for (unsigned value = 0; value < MOST_MARK_VALUES; value++) {
        all_cases += cases[value];
        faulty_cases += findings[value] > 0 ? cases[value] : 0;
        all_findings += findings[value];
    }
    value_set kept = {0};
    *gain = 0;
    for (unsigned value = 0; value < MOST_MARK_VALUES; value++) {
        const double expected = cases[value] * all_findings / faulty_cases;
        if (expected >= EXPECTED_BEFORE_DROPPING && findings[value] <= DROPPED_SHARE * expected) {
            *gain += cases[value] / all_cases;
        } else if (cases[value] > 0) {
            include_value(&kept, value);
        }
    }
    return kept;
}

static bool narrow(const learner *self, known_fault *line)
{
    known_fault best = *line;
    double best_gain = 0;
    for (mark which = 0; which < MARK_COUNT; which++) {
        double gain = 0;
        const value_set kept = narrow_by(self, line, which, &gain);
        if (gain > best_gain) {
            best = *line;
            best.values[which] = kept;
            best_gain = gain;
        }
    }
    *line = best_gain >= LEAST_NARROWING ? best : *line;
    return best_gain >= LEAST_NARROWING;
}

/* Returns the count and the worst example of the findings that the line would take. */
static census_cell open_findings(const learner *self, const known_fault *line)
{
    census_cell sum = {0};
    for (size_t i = 0; i < self->counts->count; i++) {
        const census_cell *cell = &self->counts->cells[i];
        if (is_open(self, line, i) && cell->verdict == line->finding) {
            add_to_cell(&sum, cell);
        }
    }
    return sum;
}

static double to_one_digit(double number)
{
    char text[32];
    snprintf(text, sizeof text, "%.0e", number);
    return strtod(text, NULL);
}

/* Findings with no error give no limit. */
static double error_limit(double error)
{
    return error == 0 || error > 1e300 ? INFINITY : to_one_digit(error);
}

static void add_line(learner *self, known_fault line, double most_error, fault_list *list)
{
    const census_cell found = open_findings(self, &line);
    line.seen = found.count;
    line.most_error = error_limit(most_error);
    line.note = found.count > 0 ? must_print("as in %s", found.worst_text)
                                : must_print("strays, on any other case");
    for (size_t i = 0; i < self->counts->count; i++) {
        const census_cell *cell = &self->counts->cells[i];
        if (cell->verdict != VERDICT_SKIPPED && has_marks(&line, cell->marks)) {
            line.of += cell->count;
            self->covered[i] = true;
        }
    }
    APPEND(list->items, list->count) = line;
}

static void learn_lines(const census *counts, known_fault everywhere, fault_list *list)
{
    learner self = {counts, everywhere, must_allocate(counts->count, sizeof(bool))};
    const census_cell all = open_findings(&self, &everywhere);
    size_t left = all.count;
    for (int lines = 1; left >= LEAST_FINDINGS_FOR_LINE; lines++) {
        known_fault line = everywhere;
        while (lines < MOST_LINES && narrow(&self, &line)) {
        }
        const census_cell found = open_findings(&self, &line);
        line.ways = found.ways == 1U << WAY_OTHER ? 0 : found.ways;
        line.least_error = to_one_digit(found.least_error / LEAST_ERROR_HEADROOM);
        add_line(&self, line, ERROR_HEADROOM * found.worst_error, list);
        left -= found.count;
    }
    if (all.count > 0) {
        add_line(&self, everywhere, STRAY_ERROR_HEADROOM * all.worst_error, list);
    }
    free(self.covered);
}

/* ---- Updating a list ---- */

static bool is_in_group(const known_fault *line, const known_fault *everywhere)
{
    return line->finding == everywhere->finding && line->kind == everywhere->kind &&
           (!line->dimension || line->dimension == everywhere->dimension);
}

/* Whether the old lines no longer describe one kind of finding on one kind of case. */
static bool has_changed(const fault_list *old, const census *counts, const known_fault *everywhere)
{
    bool changed = false;
    for (size_t i = 0; i < counts->count; i++) {
        const census_cell *cell = &counts->cells[i];
        changed |= cell->verdict == everywhere->finding && !cell->fault &&
                   has_marks(everywhere, cell->marks);
    }
    for (size_t i = 0; i < old->count && !changed; i++) {
        changed = is_in_group(&old->items[i], everywhere) &&
                  outcome_of_fault(old, i, counts).status >= FAULT_GONE;
    }
    return changed;
}

static void relearn(const fault_list *old, const census *counts, known_fault everywhere,
                    bool *replaced, fault_list *learnt)
{
    if (has_changed(old, counts, &everywhere)) {
        learn_lines(counts, everywhere, learnt);
        for (size_t i = 0; i < old->count; i++) {
            replaced[i] |= is_in_group(&old->items[i], &everywhere);
        }
    }
}

static bool starts_group(const census *counts, size_t index)
{
    const case_marks *marks = &counts->cells[index].marks;
    return index == 0 || marks->kind != counts->cells[index - 1].marks.kind ||
           marks->dimension != counts->cells[index - 1].marks.dimension;
}

fault_list learn_faults(const fault_list *old, const census *counts, bool adds)
{
    fault_list list = {0};
    bool *replaced = must_allocate(old->count, sizeof *replaced);
    for (size_t i = 0; adds && i < counts->count; i++) {
        const case_marks marks = counts->cells[i].marks;
        known_fault everywhere = {FIRST_FINDING, marks.kind, .dimension = marks.dimension};
        memset(everywhere.values, 0xFF, sizeof everywhere.values);
        for (; starts_group(counts, i) && everywhere.finding < VERDICT_KIND_COUNT;
             everywhere.finding++) {
            relearn(old, counts, everywhere, replaced, &list);
        }
    }
    for (size_t i = 0; i < old->count; i++) {
        if (!replaced[i] && outcome_of_fault(old, i, counts).status != FAULT_GONE) {
            known_fault *kept = &APPEND(list.items, list.count);
            *kept = old->items[i];
            kept->note = kept->note ? must_have(strdup(kept->note)) : NULL;
        }
    }
    free(replaced);
    return list;
}

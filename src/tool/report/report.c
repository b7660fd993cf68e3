/* Counts verdicts, merges the reports of parallel jobs, and groups the findings. */
#include "tool/report/report.h"

#include "tool/base/workers.h"

#include <stdlib.h>
#include <string.h>

#define FINDINGS_WHEN_FULL 10000

static int compare_sizes(size_t a, size_t b)
{
    return (a > b) - (a < b);
}

/* ---- Tallies ---- */

static size_t sum_from(const tally *self, verdict_kind first)
{
    size_t sum = 0;
    for (size_t kind = first; kind < VERDICT_KIND_COUNT; kind++) {
        sum += self->of[kind];
    }
    return sum;
}

size_t tally_cases(const tally *self)
{
    return sum_from(self, VERDICT_PASSED);
}

size_t tally_findings(const tally *self)
{
    return sum_from(self, FIRST_FINDING);
}

static void tally_add(tally *self, const tally *more)
{
    for (size_t kind = 0; kind < VERDICT_KIND_COUNT; kind++) {
        self->of[kind] += more->of[kind];
    }
}

/* Returns the tally of this name, and adds it if it is new. `number` is that of the case to
 * count. */
static named_tally *tally_list_find(tally_list *self, const char *name, size_t number)
{
    const size_t place = map_place(&self->places, name, self->count);
    if (place == self->count) {
        APPEND(self->items, self->count) = (named_tally){must_have(strdup(name)), .first = number};
    }
    named_tally *found = &self->items[place];
    found->first = number < found->first ? number : found->first;
    return found;
}

static void tally_list_add(tally_list *self, const tally_list *more)
{
    for (size_t i = 0; i < more->count; i++) {
        const named_tally *other = &more->items[i];
        tally_add(&tally_list_find(self, other->name, other->first)->counts, &other->counts);
    }
}

static int compare_firsts(const void *left, const void *right)
{
    return compare_sizes(((const named_tally *)left)->first, ((const named_tally *)right)->first);
}

static void tally_list_sort(tally_list *self)
{
    if (self->count > 0) {
        qsort(self->items, self->count, sizeof *self->items, compare_firsts);
    }
    for (size_t i = 0; i < self->count; i++) {
        must_map(self->places, self->items[i].name, i);
    }
}

static void tally_list_free(tally_list *self)
{
    for (size_t i = 0; i < self->count; i++) {
        free(self->items[i].name);
    }
    free(self->items);
    json_decref(self->places);
}

/* ---- The report ---- */

void report_free(report *self)
{
    tally_list_free(&self->families);
    tally_list_free(&self->skips);
    finding_list_free(&self->findings);
    finding_list_free(&self->passed_samples[false]);
    finding_list_free(&self->passed_samples[true]);
    finding_list_free(&self->held);
    census_free(&self->counts);
    free(self->groups);
    *self = (report){0};
}

bool report_is_full(const report *self)
{
    return self->findings.count >= FINDINGS_WHEN_FULL;
}

/* An id such as "boxes/resting/17" names its family. Other cases are grouped by their kind. */
static named_tally *family_of(report *self, const test_case *item, size_t number)
{
    const char *id = json_string_value(item->id);
    const char *slash = id ? strrchr(id, '/') : NULL;
    if (!slash || slash == id || slash[1 + strspn(slash + 1, "0123456789")] != '\0') {
        return tally_list_find(&self->families, item->kind->plural, number);
    }
    char *name = must_copy(id, (size_t)(slash - id));
    named_tally *family = tally_list_find(&self->families, name, number);
    free(name);
    return family;
}

void report_count(report *self, const test_case *item, size_t number, const verdict *ruling)
{
    family_of(self, item, number)->counts.of[ruling->kind]++;
    self->total.of[ruling->kind]++;
    self->flat_misses += ruling->flat_miss && ruling->kind <= VERDICT_UNDECIDED;
    self->left_in_doubt += ruling->in_doubt && ruling->kind == VERDICT_UNDECIDED;
    if (ruling->kind == VERDICT_SKIPPED) {
        tally_list_find(&self->skips, ruling->detail, number)->counts.of[VERDICT_SKIPPED]++;
    }
}

void report_recount(report *self, const finding *found)
{
    tally *tallies[] = {&family_of(self, &found->item, found->number)->counts, &self->total};
    for (size_t i = 0; i < sizeof tallies / sizeof(tally *); i++) {
        tallies[i]->of[VERDICT_KNOWN]--;
        tallies[i]->of[found->ruling.kind]++;
    }
}

void report_exit_status(report *self, int status)
{
    self->exit_status = status > self->exit_status ? status : self->exit_status;
}

static void move_findings(finding_list *to, finding_list *from)
{
    for (size_t i = 0; i < from->count; i++) {
        APPEND(to->items, to->count) = from->items[i];
    }
    from->count = 0;
}

void report_merge(report *self, report *other)
{
    tally_add(&self->total, &other->total);
    tally_list_add(&self->families, &other->families);
    tally_list_add(&self->skips, &other->skips);
    move_findings(&self->findings, &other->findings);
    move_findings(&self->passed_samples[false], &other->passed_samples[false]);
    move_findings(&self->passed_samples[true], &other->passed_samples[true]);
    move_findings(&self->held, &other->held);
    census_merge(&self->counts, &other->counts);
    report_exit_status(self, other->exit_status);
    self->refused += other->refused;
    self->within_single += other->within_single;
    self->flat_misses += other->flat_misses;
    self->left_in_doubt += other->left_in_doubt;
    answer_keys_add(&self->keys, &other->keys);
    self->ended_when_full |= other->ended_when_full;
    self->only_listed += other->only_listed;
    self->incomplete |= other->incomplete;
    report_free(other);
}

static int severest_first(const void *left, const void *right)
{
    const finding *a = ((const finding_group *)left)->example;
    const finding *b = ((const finding_group *)right)->example;
    int order =
        (finding_severity(a) < finding_severity(b)) - (finding_severity(a) > finding_severity(b));
    return order != 0 ? order : compare_sizes(a->number, b->number);
}

static int by_rank_and_kind(const void *left, const void *right)
{
    const finding_group *a = left;
    const finding_group *b = right;
    return a->rank != b->rank ? compare_sizes(a->rank, b->rank)
                              : compare_sizes(a->example->ruling.kind, b->example->ruling.kind);
}

/* Each finding begins as a group, and only the severest of its kind and family remains one. */
static void make_groups(report *self)
{
    finding_group *groups = self->groups = must_allocate(self->findings.count, sizeof *groups);
    for (size_t i = 0; i < self->findings.count; i++) {
        groups[i].example = &self->findings.items[i];
    }
    qsort(groups, self->findings.count, sizeof *groups, severest_first);
    verdict_set *grouped = must_allocate(self->families.count, sizeof *grouped);
    tally ranks = {0};
    for (size_t i = 0; i < self->findings.count; i++) {
        finding *found = groups[i].example;
        verdict_kind kind = found->ruling.kind;
        if ((grouped[found->family] >> kind & 1) == 0) {
            grouped[found->family] |= 1U << kind;
            groups[self->group_count++] = (finding_group){
                found, self->families.items[found->family].counts.of[kind], ranks.of[kind]++};
        }
    }
    free(grouped);
    qsort(groups, self->group_count, sizeof *groups, by_rank_and_kind);
}

void report_settle(report *self)
{
    report_release_held(self);
    tally_list_sort(&self->families);
    tally_list_sort(&self->skips);
    finding_list_settle(&self->findings, SIZE_MAX);
    finding_list_settle(&self->passed_samples[false], MOST_PASSED_SAMPLES);
    finding_list_settle(&self->passed_samples[true], MOST_PASSED_SAMPLES);
    for (size_t i = 0; i < self->findings.count; i++) {
        finding *found = &self->findings.items[i];
        const named_tally *family = family_of(self, &found->item, found->number);
        found->family = (size_t)(family - self->families.items);
    }
    make_groups(self);
}

void report_find_cause(report *self)
{
    likely_cause best = {0};
    begin_long_step();
    for (const case_kind *const *kind = case_kinds; *kind; kind++) {
        likely_cause cause = {0};
        if ((*kind)->diagnosis) {
            (*kind)->diagnosis->find_cause(self, &cause);
        }
        best = cause.explained > best.explained ? cause : best;
    }
    const suggestion_list suggestions =
        find_suggestions(&self->terms, &self->findings, self->passed_samples);
    end_long_step();
    self->cause = best;
    self->suggestions = suggestions;
}

const char *report_family_name(const report *self, const finding *found)
{
    return self->families.items[found->family].name;
}

bool report_would_vanish_in_single(const report *self)
{
    return self->within_single > 0 && self->within_single == tally_findings(&self->total);
}

run_outcome report_outcome(const report *self)
{
    const size_t *of = self->total.of;
    if (self->incomplete || self->refused > 0 || of[VERDICT_OWN_ERROR] > 0) {
        return OUTCOME_UNSOUND;
    }
    if (tally_findings(&self->total) > 0 || report_stale_count(self) > 0 ||
        report_fault_count(self, FAULT_GONE) > 0) {
        return OUTCOME_FINDINGS;
    }
    return of[VERDICT_PASSED] + of[VERDICT_KNOWN] > 0 ? OUTCOME_WELL : OUTCOME_NOTHING_DECIDED;
}

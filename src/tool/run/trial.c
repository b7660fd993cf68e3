/* Judges the reply to one case, confirms a finding, and records the result in the report. */
#include "tool/run/trial.h"

#include "tool/base/progress.h"
#include "tool/base/workers.h"
#include "tool/cases/solver.h"
#include "tool/json/json_parse.h"
#include "tool/judge/judge.h"
#include "tool/subject/packed.h"

#include <stdlib.h>

void trial_free(trial *self)
{
    case_free(&self->item);
    answer_free(&self->exact);
}

static case_facts facts_of(const trial *self)
{
    return (case_facts){&self->item, &self->exact, self->scene ? self->scene->memory : NULL};
}

static json_t *read_answer(const trial *self, text_line line, problem *why)
{
    json_t *unpacked = self->packed ? unpack_answer(&self->item, line) : NULL;
    return unpacked ? unpacked : json_parse(line.bytes, line.length, why);
}

static verdict failure_of(const reply *given, const problem *unreadable)
{
    static const verdict_kind kinds[] = {[REPLY_CRASH] = FINDING_CRASH,
                                         [REPLY_TIMEOUT] = FINDING_TIMEOUT,
                                         [REPLY_PROTOCOL] = FINDING_PROTOCOL,
                                         [REPLY_SKIPPED] = VERDICT_SKIPPED};
    verdict ruling = {0};
    if (given->kind == REPLY_ANSWER) {
        give_verdict(&ruling, FINDING_PROTOCOL, "the answer cannot be read: %s", unreadable->text);
    } else {
        give_verdict(&ruling, kinds[given->kind], "%s", given->failure);
    }
    return ruling;
}

/* The caller owns *answer, which is null unless the reply can be read. */
static verdict judge_reply(trial *self, const report *results, const reply *given, json_t **answer)
{
    const test_case *item = &self->item;
    problem why = {0};
    *answer = given->kind == REPLY_ANSWER ? read_answer(self, given->answer, &why) : NULL;
    /* A miss that is kept as a sample needs its whole exact answer. */
    if (self->partial && *answer && results->passed_samples[false].count >= MOST_PASSED_SAMPLES &&
        item->kind->shortcut->passes(&results->terms, item, *answer)) {
        return (verdict){.kind = VERDICT_PASSED};
    }
    verdict own_error = {0};
    if (self->partial &&
        !succeeded(&own_error, item->kind->shortcut->complete(item, &self->exact))) {
        return own_error;
    }
    case_facts facts = facts_of(self);
    return *answer ? judge(&results->terms, &facts, *answer) : failure_of(given, &why);
}

static void excuse_if_known(const trial *self, verdict *ruling)
{
    if (self->known) {
        self->known->seen |= 1U << ruling->kind;
        ruling->kind = self->known->listed >> ruling->kind & 1 ? VERDICT_KNOWN : ruling->kind;
    }
}

static void count(const trial *self, const verdict *ruling, report *results)
{
    report_count(results, &self->item, self->number, ruling);
    progress_note(PROGRESS_JUDGED);
}

void trial_skip(const trial *self, const char *reason, report *results)
{
    verdict skipped = {0};
    give_verdict(&skipped, VERDICT_SKIPPED, "%s", reason);
    if (self->counted) {
        census_count(&results->counts,
                     (census_cell){marks_of(&self->item, NULL), .verdict = skipped.kind},
                     &self->item, self->number, &skipped);
        excuse_if_known(self, &skipped);
        count(self, &skipped, results);
    }
}

/* Returns null if a case with this verdict is only counted. */
static finding_list *list_to_keep_in(const trial *self, const verdict *ruling, report *results)
{
    if (ruling->kind >= VERDICT_OWN_ERROR) {
        return &results->findings;
    }
    const diagnosis_operations *diagnosis = self->item.kind->diagnosis;
    if (ruling->kind != VERDICT_PASSED || !diagnosis || !diagnosis->is_hit) {
        return NULL;
    }
    finding_list *passed_samples = &results->passed_samples[diagnosis->is_hit(&self->exact)];
    return passed_samples->count < MOST_PASSED_SAMPLES ? passed_samples : NULL;
}

/* Whether this answer would be no finding if the run were in single precision. */
static bool passes_in_single(rules terms, const case_facts *facts, json_t *answer)
{
    terms.single = true;
    if (facts->item->scene) {
        /* Rounding a scene's numbers moves its bodies by far less than the wider allowance. */
        return judge(&terms, facts, answer).kind <= VERDICT_UNDECIDED;
    }
    test_case rounded = must_copy_case(facts->item);
    case_answer exact = {0};
    problem why = {0};
    bool passes =
        !hand_over((handover){.single = true}, &rounded) &&
        solve_alone(SOLVE_AUTO, &rounded, &exact, &why) &&
        judge(&terms, &(case_facts){&rounded, &exact, NULL}, answer).kind <= VERDICT_UNDECIDED;
    answer_free(&exact);
    case_free(&rounded);
    return passes;
}

static void confirm(trial *self, const rules *terms, json_t *answer, verdict *ruling)
{
    const case_facts facts = facts_of(self);
    begin_long_step();
    confirm_bounds(*terms, &facts, answer, ruling);
    case_answer reference = self->item.kind->confirm(&facts, ruling);
    end_long_step();
    if (reference.values) {
        answer_free(&self->exact);
        self->exact = reference;
    }
}

/* ---- Recording a verdict ---- */

/* A run that lists faults needs only the census, once its report is full. */
static bool is_only_listed(const trial *self, const report *results)
{
    return self->lists_faults && report_is_full(results);
}

/* Confirms a finding, and returns the case's cell of the census. The findings of a listed fault may
 * be many, so only those that the report holds are confirmed. */
static census_cell classify(trial *self, json_t *answer, verdict *ruling, const report *results)
{
    census_cell cell = {.marks = marks_of(&self->item, self->marked ? &self->exact : NULL)};
    if (ruling->kind >= FIRST_FINDING && !self->rehearsal) {
        cell.fault = self->faults ? find_fault(self->faults, cell.marks, ruling) : 0;
        if (cell.fault ? report_would_hold(results, cell.fault) : !is_only_listed(self, results)) {
            confirm(self, &results->terms, answer, ruling);
        }
        cell.fault = ruling->kind >= FIRST_FINDING ? cell.fault : 0;
    }
    cell.verdict = ruling->kind;
    return cell;
}

/* What would make a finding go away. */
typedef struct remedies {
    frame_excuse excuse;
    bool single_precision;
} remedies;

/* Also adds to the verdict what the kind can say of its cause. */
static remedies explain(const trial *self, const rules *terms, json_t *answer, verdict *ruling)
{
    const case_facts facts = facts_of(self);
    const diagnosis_operations *diagnosis = self->item.kind->diagnosis;
    const bool is_finding = ruling->kind >= FIRST_FINDING && !self->rehearsal;
    remedies found = {0};
    begin_long_step();
    if (diagnosis && diagnosis->explain) {
        diagnosis->explain(terms, &facts, answer, ruling);
    }
    if (is_finding && self->scene) {
        found.excuse = find_frame_excuse(terms, &facts, answer, ruling);
    }
    found.single_precision =
        is_finding && !terms->single && answer && passes_in_single(*terms, &facts, answer);
    end_long_step();
    return found;
}

/* Completes a finding with what it takes out of the trial and the reply. */
static finding take_finding(trial *self, finding begun, reply *given, json_t *answer)
{
    if (self->packed && answer) {
        free(given->answer.bytes);
        given->answer = json_line(answer);
    }
    begun.number = self->number;
    begun.item = self->item;
    begun.scene = script_hold(self->scene ? self->scene->sent : NULL);
    begun.frame = self->frame;
    begun.expected = self->exact;
    begun.reply = *given;
    begun.got = json_incref(answer);
    self->item = (test_case){0};
    self->exact = (case_answer){0};
    *given = (reply){0};
    return begun;
}

/* An interrupt may stop this in a long step, so the report changes only after the last of those. */
static void record(trial *self, verdict judged, reply *given, json_t *answer, report *results)
{
    const census_cell cell = classify(self, answer, &judged, results);
    verdict ruling = judged;
    excuse_if_known(self, &ruling);
    const bool is_new = ruling.kind >= FIRST_FINDING;
    const bool is_held = is_new && cell.fault && report_would_hold(results, cell.fault);
    const bool only_listed = is_new && !cell.fault && is_only_listed(self, results);
    ruling.kind = cell.fault || only_listed ? VERDICT_KNOWN : ruling.kind;
    const remedies found = explain(self, &results->terms, answer, &ruling);

    census_count(&results->counts, cell, &self->item, self->number, &judged);
    if (answer && !is_declined(answer)) {
        answer_keys_count(&results->keys, self->item.kind, results->terms.judged, answer,
                          judged.kind == FINDING_PROTOCOL);
    }
    count(self, &ruling, results);
    results->within_single += found.single_precision;
    results->only_listed += only_listed;
    if (ruling.kind >= FIRST_FINDING && !self->rehearsal) {
        progress_note(PROGRESS_FOUND);
    }
    finding_list *kept = is_held ? &results->held : list_to_keep_in(self, &ruling, results);
    if (kept) {
        const finding begun = {is_held ? judged : ruling, .fault = cell.fault,
                               .excuse = found.excuse};
        APPEND(kept->items, kept->count) = take_finding(self, begun, given, answer);
    }
}

static void hear(trial *self, reply *given, report *results)
{
    if (self->scene) {
        self->scene->operations->remember_case(&self->scene->memory, &self->item);
    }
    json_t *answer = NULL;
    begin_long_step();
    verdict ruling = judge_reply(self, results, given, &answer);
    end_long_step();
    report_exit_status(results, given->exit_status);
    if (self->counted) {
        record(self, ruling, given, answer, results);
    }
    if (self->scene) {
        self->scene->operations->remember_answer(self->scene->memory, answer);
        self->scene->out_of_step = answer && is_declined(answer);
    }
    json_decref(answer);
}

void trial_conclude(trial *self, reply *given, report *results)
{
    const scene_record *scene = self->scene;
    if (scene && (scene->out_of_step || (given->kind == REPLY_NONE && scene->sent->abandoned))) {
        trial_skip(self, "the subject declined or failed an earlier frame", results);
    } else if (given->kind != REPLY_NONE) {
        hear(self, given, results);
    }
    reply_free(given);
    trial_free(self);
}

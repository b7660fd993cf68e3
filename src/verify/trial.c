#include "verify/trial.h"

#include "cases/json_parse.h"
#include "verify/confirm.h"
#include "verify/single.h"

void trial_free(trial *self)
{
    case_free(&self->item);
    answer_free(&self->exact);
}

static evidence evidence_of(const trial *self)
{
    evidence known = {.item = &self->item, .exact = &self->exact};
    if (self->scene) {
        known.bodies = &self->scene->bodies;
        known.claimed_before = self->scene->claimed_unknown ? NULL : &self->scene->claimed;
    }
    return known;
}

/* The caller owns *answer, which is null unless the reply holds JSON. */
static verdict judge_reply(const rules *terms, const evidence *known, const reply *given,
                           json_t **answer)
{
    static const verdict_kind kinds[] = {[REPLY_CRASH] = FINDING_CRASH,
                                         [REPLY_TIMEOUT] = FINDING_TIMEOUT,
                                         [REPLY_PROTOCOL] = FINDING_PROTOCOL};
    verdict ruling = {0};
    if (given->kind != REPLY_ANSWER) {
        rule(&ruling, kinds[given->kind], "%s", given->failure);
        return ruling;
    }
    problem why = {0};
    *answer = json_parse(given->answer.bytes, given->answer.length, &why);
    if (!*answer) {
        rule(&ruling, FINDING_PROTOCOL, "the answer cannot be read: %s", why.text);
        return ruling;
    }
    return judge(terms, known, *answer);
}

/* Moves what a finding needs out of the trial and the reply. */
static void record(trial *self, verdict ruling, reply *given, json_t *answer, report *results)
{
    evidence known = evidence_of(self);
    if (ruling.kind >= FIRST_FINDING) {
        confirm(&known, &ruling);
    }
    if (ruling.kind >= FIRST_FINDING && !results->terms.single && !results->beyond_single) {
        results->beyond_single = !answer || !passes_in_single(results->terms, &known, answer);
    }
    size_t family = report_count(results, &self->item, &ruling);
    if (ruling.kind >= VERDICT_OWN_ERROR) {
        report_keep(results, (finding){ruling, self->number, family, self->item, self->exact,
                                       *given, json_incref(answer)});
        self->item = (test_case){0};
        self->exact = (case_answer){0};
        *given = (reply){0};
    }
}

static void hear(trial *self, reply *given, report *results)
{
    if (self->scene) {
        scene_record_apply(self->scene, &self->item);
    }
    evidence known = evidence_of(self);
    json_t *answer = NULL;
    verdict ruling = judge_reply(&results->terms, &known, given, &answer);
    bool declined = answer && is_declined(answer);
    if (self->counted) {
        record(self, ruling, given, answer, results);
    }
    if (self->scene) {
        scene_record_note(self->scene, answer);
        self->scene->out_of_step = declined;
    }
    json_decref(answer);
}

void trial_conclude(trial *self, reply *given, report *results)
{
    static const verdict lost = {.kind = VERDICT_SKIPPED,
                                 .detail = "the subject declined or failed an earlier frame"};
    const scene_record *scene = self->scene;
    if (scene && (scene->out_of_step || (given->kind == REPLY_NONE && scene->sent.abandoned))) {
        if (self->counted) {
            report_count(results, &self->item, &lost);
        }
    } else if (given->kind != REPLY_NONE) {
        hear(self, given, results);
    }
    reply_free(given);
    trial_free(self);
}

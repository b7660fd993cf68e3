/* Checks what all answers share, reads the claim, and applies the rules in its kind's table. */
#include "tool/judge/judge.h"

#include "tool/base/memory.h"
#include "tool/cases/curved.h"
#include "tool/cases/solver.h"
#include "tool/cases/writer.h"

#include <stdlib.h>
#include <string.h>

/* Many languages write null or false for a key that they have no use for. */
static const json_t *given(const json_t *answer, const char *key)
{
    const json_t *value = json_object_get(answer, key);
    return json_is_null(value) || json_is_false(value) ? NULL : value;
}

bool is_declined(const json_t *answer)
{
    return given(answer, "skip") || given(answer, "error");
}

static bool rule_quoting(verdict *result, verdict_kind kind, const char *lead, const json_t *value)
{
    const char *plain = json_string_value(value);
    char *dumped = plain ? NULL : must_have(json_dumps(value, JSON_ENCODE_ANY | JSON_COMPACT));
    give_verdict(result, kind, "%s%s", lead, plain ? plain : dumped);
    free(dumped);
    return false;
}

static bool same_id(const json_t *ours, const json_t *theirs)
{
    if (json_is_integer(ours) && json_is_real(theirs)) {
        return json_number_value(ours) == json_number_value(theirs);
    }
    return json_equal(ours, theirs);
}

static bool answers_the_case(const test_case *item, const json_t *answer, verdict *result)
{
    const json_t *id = given(answer, "id");
    if (given(answer, "error")) {
        const bool was_late = json_is_true(json_object_get(answer, "timeout"));
        return rule_quoting(result, was_late ? FINDING_TIMEOUT : FINDING_CRASH,
                            "the subject reported an error: ", given(answer, "error"));
    }
    if (item->id && id && !same_id(item->id, id)) {
        return rule_quoting(result, FINDING_PROTOCOL, "the answer has another id: ", id);
    }
    const char *scene = json_string_value(json_object_get(answer, "scene"));
    if (item->scene && scene && strcmp(scene, item->scene) != 0) {
        return give_verdict(result, FINDING_PROTOCOL, "the answer has another scene: %s", scene);
    }
    return !given(answer, "skip") ||
           rule_quoting(result, VERDICT_SKIPPED, "", given(answer, "skip"));
}

static bool gives_a_field(const answer_field *fields, const void *values)
{
    while (fields->name && !field_is_given(fields, values)) {
        fields++;
    }
    return fields->name != NULL;
}

static verdict judge_fields(const rules *terms, const case_facts *facts, const json_t *answer)
{
    const case_kind *kind = facts->item->kind;
    verdict result = {0};
    case_answer claim = {kind, facts->exact->dimension, must_allocate(1, kind->answer_size)};
    problem why = {0};
    if (!read_claim(kind, terms->judged, answer, claim.dimension, claim.values, &why)) {
        give_verdict(&result, FINDING_PROTOCOL, "%s", why.text);
    } else if (!gives_a_field(kind->fields, claim.values)) {
        give_verdict(&result, VERDICT_SKIPPED, "no field that --judge names");
    } else {
        result = kind->judge(terms, facts, claim.values);
    }
    answer_free(&claim);
    return result;
}

/* sepax itself gives no `hit` where its bounds do not decide that, and a subject may do the same. */
static bool leaves_hit_open(const test_case *item, const json_t *answer)
{
    return has_curved_shape(item) && !json_object_get(answer, "hit") &&
           json_array_size(json_object_get(answer, "bounds")) == 2;
}

static verdict judge_with_hit(const rules *terms, const case_facts *facts, json_t *answer, bool hit)
{
    json_t *completed = must_have(json_copy(answer));
    must_set(completed, "hit", json_boolean(hit));
    const verdict result = judge_fields(terms, facts, completed);
    json_decref(completed);
    return result;
}

/* An answer that leaves `hit` open is wrong if it would be wrong with either. The finding is then the
 * one that is not about `hit`. */
static verdict judge_with_either_hit(const rules *terms, const case_facts *facts, json_t *answer)
{
    const verdict as_hit = judge_with_hit(terms, facts, answer, true);
    const verdict as_miss = judge_with_hit(terms, facts, answer, false);
    if (as_hit.kind == VERDICT_OWN_ERROR || as_miss.kind == VERDICT_OWN_ERROR) {
        return as_hit.kind == VERDICT_OWN_ERROR ? as_hit : as_miss;
    }
    if (as_hit.kind >= FIRST_FINDING && as_miss.kind >= FIRST_FINDING) {
        return as_hit.kind == FINDING_FALSE_HIT ? as_miss : as_hit;
    }
    return as_hit.kind == as_miss.kind ? as_hit
                                       : (verdict){.kind = VERDICT_UNDECIDED, .in_doubt = true};
}

verdict judge(const rules *terms, const case_facts *facts, json_t *answer)
{
    verdict result = {0};
    if (!answers_the_case(facts->item, answer, &result)) {
        return result;
    }
    return leaves_hit_open(facts->item, answer) ? judge_with_either_hit(terms, facts, answer)
                                                : judge_fields(terms, facts, answer);
}

bool apply_rules(judgement *self, const answer_field *fields, int dimension)
{
    /* An insertion sort puts the rules in order. Those with one finding stay in the table's
     * order. */
    const field_rule *sorted[MOST_FIELDS * RULES_PER_FIELD];
    size_t count = 0;
    for (const answer_field *field = fields; field->name; field++) {
        if (!field_is_given(field, self->claim)) {
            continue;
        }
        problem why;
        if (!is_finite_field(field, self->claim, dimension, &why)) {
            return give_verdict(&self->result, FINDING_NOT_FINITE, "%s", why.text);
        }
        for (size_t i = 0; i < RULES_PER_FIELD && field->rules[i].holds; i++) {
            size_t place = count++;
            for (; place > 0 && sorted[place - 1]->finding > field->rules[i].finding; place--) {
                sorted[place] = sorted[place - 1];
            }
            sorted[place] = &field->rules[i];
        }
    }
    for (size_t i = 0; i < count; i++) {
        if (!sorted[i]->holds(self)) {
            self->result.kind =
                self->result.kind >= FIRST_FINDING ? sorted[i]->finding : self->result.kind;
            return false;
        }
    }
    if (self->result.in_doubt && self->result.kind == VERDICT_PASSED) {
        self->result.kind = VERDICT_UNDECIDED;
    }
    return true;
}

verdict judge_by_rules(const rules *terms, const case_facts *facts, const void *claim)
{
    judgement self = {terms, facts, claim, {0}};
    apply_rules(&self, facts->item->kind->fields, facts->exact->dimension);
    return self.result;
}

/* ---- Confirming a finding ---- */

/* Returns the method's answer if it is the same as the exact one, and otherwise {0}. */
static case_answer confirm_by(solver_method method, const char *name, const case_facts *facts,
                              verdict *ruling,
                              bool (*same)(const case_answer *, const case_answer *))
{
    case_answer answer = {0};
    problem why = {0};
    if (!solve_alone(method, facts->item, &answer, &why) ||
        !(same(&answer, facts->exact) || refuse(&why, "it gives another answer"))) {
        give_verdict(ruling, VERDICT_OWN_ERROR, "%s does not confirm the exact answer: %s", name,
                     why.text);
        answer_free(&answer);
    }
    return answer;
}

case_answer confirm_by_solving(const case_facts *facts, verdict *ruling,
                               bool (*same)(const case_answer *, const case_answer *))
{
    if (has_curved_shape(facts->item)) {
        return (case_answer){0};
    }
    case_answer reference = confirm_by(SOLVE_PROVED, "the reference", facts, ruling, same);
    if (reference.values) {
        case_answer oracle = confirm_by(SOLVE_ORACLE, "the oracle", facts, ruling, same);
        answer_free(&oracle);
    }
    return reference;
}

void confirm_bounds(rules terms, const case_facts *facts, json_t *answer, verdict *ruling)
{
    if (has_curved_shape(facts->item) && ruling->kind > FINDING_NOT_FINITE) {
        terms.confirms_bounds = true;
        *ruling = judge(&terms, facts, answer);
    }
}

case_answer confirm_whole_answer(const case_facts *facts, verdict *ruling)
{
    return confirm_by_solving(facts, ruling, are_written_alike);
}

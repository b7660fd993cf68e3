/* The judge, which gives a verdict on a subject's answer to a valid case. spec/subjects.md states
 * its rules. The code of each rule is beside its kind's table of fields: for hits, depths and
 * normals, that is kinds/pair/rules.c. */
#ifndef TOOL_JUDGE_JUDGE_H
#define TOOL_JUDGE_JUDGE_H

#include "tool/judge/rules.h"
#include "tool/judge/verdict.h"

/* A case, with all that is known of it apart from the subject's answer. */
typedef struct case_facts {
    const test_case *item;
    const case_answer *exact;
    const void *scene_memory; /* from the kind's remember_case; null if the case has no scene */
} case_facts;

/* Returns the reason for which a valid case is not to be put to the subject, or null. */
static inline const char *reason_to_leave_out(const rules *terms, const test_case *item)
{
    return item->kind->leaves_out ? item->kind->leaves_out(terms, item) : NULL;
}

/* Judges a JSON object, as the subject wrote it. */
verdict judge(const rules *terms, const case_facts *facts, json_t *answer);

/* Confirms a finding about a curved shape, and leaves any other verdict alone. It judges the answer
 * again, by bounds that hold both the library's and the oracle's. So the verdict may become undecided,
 * or an error of sepax's own. */
void confirm_bounds(rules terms, const case_facts *facts, json_t *answer, verdict *ruling);

/* Whether the answer is a skip or an error, so that a frame may not have been applied. */
bool is_declined(const json_t *answer);

/* ---- The pieces from which a kind makes its `judge` and its `confirm` ---- */

/* What a field's rule is given. A kind whose rules need more puts this first in a larger struct. */
typedef struct judgement {
    const rules *terms;
    const case_facts *facts;
    const void *claim;
    verdict result;
} judgement;

/* A rule that fails returns this, with the detail as for printf. The table gives the finding. */
#define WRONG(result, ...) give_verdict(result, FIRST_FINDING, __VA_ARGS__)
#define WRONG_BY(how, result, ...) ((result)->way = (how), WRONG(result, __VA_ARGS__))

/* Checks that the claim's numbers are finite, and then applies the rules of the fields that it
 * gives, in the order of their findings. Returns false at the first that fails. */
bool apply_rules(judgement *self, const answer_field *fields, int dimension);

/* The `judge` of a kind whose rules need only a plain judgement. */
verdict judge_by_rules(const rules *terms, const case_facts *facts, const void *claim);

/* Cases are answered by the fastest method. Before a subject is faulted on such an answer, the
 * proved reference and the oracle must each give one that is the `same`. If either does not, the
 * finding becomes VERDICT_OWN_ERROR. Returns the reference's answer, or {0}, for the caller to
 * free. A report shows that answer, because the fastest method may break a tie in another way.
 * A curved case has no exact answer, and is left to confirm_bounds. */
case_answer confirm_by_solving(const case_facts *facts, verdict *ruling,
                               bool (*same)(const case_answer *, const case_answer *));

/* The `confirm` of a kind that has just one right answer to each case. */
case_answer confirm_whole_answer(const case_facts *facts, verdict *ruling);

#endif

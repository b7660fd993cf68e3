/* Names the likely cause of a run's findings about casts.
 *
 * As for pairs, a guess is tested by judging answers again under it. It must turn two thirds of a
 * sample of the findings into right answers, and no answer that passed into a wrong one. */
#include "tool/base/progress.h"
#include "tool/judge/bounds.h"
#include "tool/judge/measure.h"
#include "tool/kinds/cast/cast.h"
#include "tool/report/report.h"

enum { MOST_TESTED = 64, LEAST_BARE_ANSWERS = 8 };

typedef struct cast_guess {
    const char *name;
    /* Whether a subject with this fault would give this answer. */
    bool (*fits)(const rules *terms, const finding *found, cast_answer claim);
    /* The guess looks only at `hit`, which often fits by chance. So it must fit every finding, and
     * there must be at least LEAST_BARE_ANSWERS. */
    bool rests_on_hit;
    const char *advice;
} cast_guess;

static bool is_right(const rules *terms, const finding *found, cast_answer claim)
{
    const case_facts facts = {&found->item, &found->expected, NULL};
    return judge_cast(terms, &facts, &claim).kind <= VERDICT_UNDECIDED;
}

static bool fits_reversed_normal(const rules *terms, const finding *found, cast_answer claim)
{
    for (int k = 0; k < 3; k++) {
        claim.normal[k] = -claim.normal[k];
    }
    return is_right(terms, found, claim);
}

static bool fits_distance_for_time(const rules *terms, const finding *found, cast_answer claim)
{
    const double length = length_of(motion_of_case(&found->item).at);
    claim.time = length > 0 ? claim.time / length : claim.time;
    return is_right(terms, found, claim);
}

static bool fits_no_motion(const rules *terms, const finding *found, cast_answer claim)
{
    test_case still = found->item;
    still.numbers = (double[3]){0};
    cast_answer exact = *(const cast_answer *)found->expected.values;
    const bool valid = may_hit(&still.a.shape, &still.b.shape, &exact.hit) == SX_OK;
    const case_facts facts = {&still, &(case_answer){&cast_kind, still.a.shape.dimension, &exact},
                              NULL};
    const cast_answer bare = {.has_hit = true, .hit = claim.hit};
    rules hit_alone = *terms;
    hit_alone.judged = "hit";
    return valid && !claim.has_time &&
           judge_cast(&hit_alone, &facts, &bare).kind <= VERDICT_UNDECIDED;
}

static const cast_guess guesses[] = {
    {"reversed_normal", fits_reversed_normal, false,
     "A cast's normal points from B towards A. sepax's points from A, which stands still, towards "
     "B, so negate it."},
    {"distance_for_time", fits_distance_for_time, false,
     "The time is the distance that B travels. sepax's is a fraction of the motion, so divide it "
     "by the motion's length."},
    {"no_motion", fits_no_motion, true,
     "The subject ignores \"motion\", and answers a cast as if it were a pair. If it has no casts, "
     "let it answer {\"skip\":\"no casts\"} to a case with that key."},
};

static bool fits(const cast_guess *idea, const rules *terms, const finding *found)
{
    cast_answer claim = {0};
    problem why;
    return read_claim(&cast_kind, terms->judged, found->got, found->expected.dimension, &claim,
                      &why) &&
           idea->fits(terms, found, claim);
}

static bool spares_passed(const cast_guess *idea, const report *results)
{
    bool spared = true;
    for (int hit = 0; hit < 2; hit++) {
        const finding_list *passed = &results->passed_samples[hit];
        for (size_t i = 0; spared && i < passed->count; i++) {
            spared = passed->items[i].item.kind != &cast_kind ||
                     fits(idea, &results->terms, &passed->items[i]);
        }
    }
    return spared;
}

static bool is_to_explain(const finding *found)
{
    return found->item.kind == &cast_kind && found->got && found->ruling.kind >= FINDING_PROTOCOL;
}

/* The findings are taken at even steps, since a file may be sorted by family. */
static size_t take_sample(const finding_list *findings, const finding *sample[MOST_TESTED])
{
    size_t total = 0;
    size_t count = 0;
    for (size_t i = 0; i < findings->count; i++) {
        total += is_to_explain(&findings->items[i]);
    }
    for (size_t i = 0, seen = 0; i < findings->count && count < MOST_TESTED; i++) {
        if (is_to_explain(&findings->items[i]) && seen++ * MOST_TESTED >= count * total) {
            sample[count++] = &findings->items[i];
        }
    }
    return count;
}

static void find_cause(const report *results, likely_cause *cause)
{
    const finding *sample[MOST_TESTED];
    const size_t count = take_sample(&results->findings, sample);
    for (size_t i = 0; i < sizeof guesses / sizeof *guesses && !interrupted(); i++) {
        const cast_guess *idea = &guesses[i];
        size_t explained = 0;
        for (size_t j = 0; j < count; j++) {
            explained += fits(idea, &results->terms, sample[j]);
        }
        const bool is_enough = idea->rests_on_hit
                                   ? explained == count && count >= LEAST_BARE_ANSWERS
                                   : 3 * explained >= 2 * count;
        if (explained > cause->explained && is_enough && spares_passed(idea, results)) {
            *cause = (likely_cause){idea->name, .explained = explained, .tested = count};
            snprintf(cause->advice, sizeof cause->advice, "%s", idea->advice);
        }
    }
}

/* One answer is enough to show a subject that knows only pairs, if it has a pair's keys. */
static void explain_pair_answer(const rules *terms, const case_facts *facts, json_t *answer,
                                verdict *ruling)
{
    (void)terms;
    (void)facts;
    const bool is_of_pair = json_object_get(answer, "state") || json_object_get(answer, "depth") ||
                            json_object_get(answer, "mtv");
    if (ruling->kind >= FINDING_PROTOCOL && is_of_pair && !json_object_get(answer, "time")) {
        const verdict before = *ruling;
        give_verdict(
            ruling, before.kind,
            "%s. This looks like the answer to a pair, but a case with \"motion\" is a cast",
            before.detail);
    }
}

static bool is_hit(const case_answer *exact)
{
    return ((const cast_answer *)exact->values)->hit;
}

/* Known faults are told apart by a pair's state. So a miss counts as apart, a start in contact as
 * deep, and any other hit as touching. */
static double find_contact(const case_answer *exact, double normal[3])
{
    const cast_answer *impact = exact->values;
    for (int k = 0; k < 3; k++) {
        normal[k] = impact->normal[k];
    }
    if (!impact->hit) {
        return -INFINITY;
    }
    return impact->time > 0 ? 0 : INFINITY;
}

const diagnosis_operations cast_diagnosis = {is_hit, explain_pair_answer, find_cause, find_contact};

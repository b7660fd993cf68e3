/* Asks each question by a single call and in a batch, and on the portable path. The proved call
 * judges the single calls, and the others must give the same bits as those. */
#include "tests/soak/compare.h"

#include "library/api/stages.h"
#include "oracle/oracle.h"
#include "tests/support/casts.h"
#include "tests/support/disagreement.h"
#include "tests/support/pairs.h"
#include "tool/generate/vector.h"
#include "tool/kinds/list.h"

/* No call on a pair returns this status of its own accord. */
#define DECLINED SX_ERROR_UNKNOWN_BODY

bool is_under_test;

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names */
collide_call __real_sx_collide_proved, __wrap_sx_collide_proved;
cast_call __real_sx_cast_proved, __wrap_sx_cast_proved;

sx_status __wrap_sx_collide_proved(const sx_shape *a, const sx_shape *b, sx_answer *answer)
{
    return is_under_test ? DECLINED : __real_sx_collide_proved(a, b, answer);
}

sx_status __wrap_sx_cast_proved(const sx_shape *a, const sx_shape *b, const double *motion,
                                sx_impact *impact)
{
    return is_under_test ? DECLINED : __real_sx_cast_proved(a, b, motion, impact);
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

static bool is_refusal(sx_status status)
{
    return status != SX_OK && status != DECLINED;
}

/* Where a pair has two faults, either may be named. */
static const char *status_fault(sx_status ours, sx_status proved)
{
    const sx_status both[] = {ours, proved};
    for (int k = 0; k < 2; k++) {
        if (both[k] == SX_ERROR_INTERNAL || both[k] == SX_ERROR_OVERFLOW ||
            both[k] == SX_ERROR_MEMORY) {
            return sx_status_message(both[k]);
        }
    }
    return (ours == SX_OK) == (proved == SX_OK) ? NULL : "whether the case is valid";
}

static void note_fault(comparison *result, const char *call, const char *differs)
{
    if (differs && !result->differs) {
        result->call = call;
        result->differs = differs;
    }
}

/* ---- Pairs ---- */

enum { QUESTION_COUNT = ASK_ALL + 1 };

static const sx_answer untouched = {SX_TOUCHING, -1, -1, {7, 7, 7}, {7, 7, 7}};

/* For ASK_HIT, the answer is `untouched` with a state that says whether the pair hits. */
typedef struct reply {
    sx_status status;
    sx_answer answer;
} reply;

static reply hit_reply(sx_status status, bool hit)
{
    reply made = {status, untouched};
    if (status == SX_OK) {
        made.answer.state = hit ? SX_OVERLAPPING : SX_SEPARATED;
    }
    return made;
}

static reply ask_singly(question asked, sx_shape_pair pair)
{
    if (asked == ASK_HIT) {
        bool hit = false;
        const sx_status status = sx_hit(pair.a, pair.b, &hit);
        return hit_reply(status, hit);
    }
    reply made = {.answer = untouched};
    made.status = (asked == ASK_ALL ? sx_collide : sx_penetrate)(pair.a, pair.b, &made.answer);
    return made;
}

/* The batch's own status says no more than those of its pairs. */
static void ask_in_batch(question asked, const sx_shape_pair *pairs, size_t count, reply *replies)
{
    bool hits[BLOCK_LENGTH] = {0};
    sx_answer answers[BLOCK_LENGTH];
    sx_status statuses[BLOCK_LENGTH];
    for (size_t i = 0; i < count; i++) {
        answers[i] = untouched;
    }
    const sx_status ignored = asked == ASK_HIT ? sx_hit_batch(pairs, count, hits, statuses)
                              : asked == ASK_ALL
                                  ? sx_collide_batch(pairs, count, answers, statuses)
                                  : sx_penetrate_batch(pairs, count, answers, statuses);
    (void)ignored;
    for (size_t i = 0; i < count; i++) {
        replies[i] =
            asked == ASK_HIT ? hit_reply(statuses[i], hits[i]) : (reply){statuses[i], answers[i]};
    }
}

static reply ask_portably(question asked, sx_shape_pair pair, int *outcome)
{
    sx_answer answer = untouched;
    const staged_result result = answer_on_path(PATH_PORTABLE, asked, pair.a, pair.b, &answer);
    *outcome = is_refusal(result.status) ? REFUSED : (int)result.decided_by;
    return asked == ASK_HIT ? hit_reply(result.status, answer.state != SX_SEPARATED)
                            : (reply){result.status, answer};
}

static bool same_reply(const reply *one, const reply *other)
{
    return one->status == other->status && same_answer(&one->answer, &other->answer);
}

typedef struct pair_trial {
    const test_case *item;
    reply proved;
    const reply *approved; /* a whole answer that was right, since judging a tie is slow */
    comparison *result;
} pair_trial;

static const char *reply_fault(pair_trial *trial, question asked, const reply *ours)
{
    const sx_shape *a = &trial->item->a.shape, *b = &trial->item->b.shape;
    if (ours->status != SX_OK && !same_answer(&ours->answer, &untouched)) {
        return "what it writes when it fails";
    }
    if (ours->status == DECLINED || (trial->approved && same_reply(ours, trial->approved))) {
        return NULL;
    }
    if (!trial->result->is_compared) {
        trial->proved.status = sx_collide_proved(a, b, &trial->proved.answer);
        trial->result->is_compared = true;
    }
    const char *differs = status_fault(ours->status, trial->proved.status);
    if (differs || ours->status != SX_OK) {
        return differs;
    }
    const sx_answer *exact = &trial->proved.answer;
    if (asked == ASK_HIT) {
        return (ours->answer.state == SX_SEPARATED) == (exact->state == SX_SEPARATED) ? NULL
                                                                                      : "hit";
    }
    if (asked == ASK_PENETRATION && exact->state == SX_SEPARATED) {
        return same_answer(&ours->answer, &(sx_answer){0}) ? NULL : "a separated pair's zeros";
    }
    const vec3 gap = vec3_subtract(vec3_of(ours->answer.normal, 3), vec3_of(exact->normal, 3));
    trial->result->is_tie |= vec3_length(gap) > 1e-15;
    trial->approved = ours;
    return answer_disagreement(a, b, &ours->answer, exact);
}

/* If only one of the two declines, it would give the proved call's bits. */
static const char *twin_fault(pair_trial *trial, question asked, const reply *single,
                              const reply *twin)
{
    if (same_reply(single, twin)) {
        return NULL;
    }
    if (single->status != DECLINED && twin->status != DECLINED) {
        return "its bits";
    }
    const reply *decided = single->status == DECLINED ? twin : single;
    const char *differs = reply_fault(trial, asked, decided);
    const bool is_whole = decided->status == SX_OK && asked != ASK_HIT &&
                          (asked == ASK_ALL || decided->answer.state != SX_SEPARATED);
    return differs || !is_whole || same_reply(decided, &trial->proved) ? differs : "its bits";
}

static void compare_pairs(const soak_case *cases, size_t count, comparison *results)
{
    static const char *const names[QUESTION_COUNT][3] = {
        {"sx_hit", "sx_hit_batch", "the portable sx_hit"},
        {"sx_penetrate", "sx_penetrate_batch", NULL},
        {"sx_collide", "sx_collide_batch", "the portable sx_collide"}};
    sx_shape_pair pairs[BLOCK_LENGTH] = {0};
    reply single[QUESTION_COUNT][BLOCK_LENGTH], batch[QUESTION_COUNT][BLOCK_LENGTH];
    reply portable[QUESTION_COUNT][BLOCK_LENGTH];
    is_under_test = true;
    for (size_t i = 0; i < count; i++) {
        pairs[i] = (sx_shape_pair){&cases[i].given[0], &cases[i].given[1]};
        portable[ASK_HIT][i] = ask_portably(ASK_HIT, pairs[i], &results[i].hit);
        portable[ASK_ALL][i] = ask_portably(ASK_ALL, pairs[i], &results[i].whole);
    }
    for (question asked = ASK_HIT; asked <= ASK_ALL; asked++) {
        ask_in_batch(asked, pairs, count, batch[asked]);
        for (size_t i = 0; i < count; i++) {
            single[asked][i] = ask_singly(asked, pairs[i]);
        }
    }
    is_under_test = false;
    for (size_t i = 0; i < count; i++) {
        pair_trial trial = {.item = &cases[i].item, .result = &results[i]};
        for (question asked = ASK_HIT; asked <= ASK_ALL; asked++) {
            const reply *ours = &single[asked][i];
            note_fault(&results[i], names[asked][0], reply_fault(&trial, asked, ours));
            note_fault(&results[i], names[asked][1],
                       twin_fault(&trial, asked, ours, &batch[asked][i]));
            if (names[asked][2]) {
                note_fault(&results[i], names[asked][2],
                           twin_fault(&trial, asked, ours, &portable[asked][i]));
            }
        }
    }
}

/* ---- Casts ---- */

static const char *cast_fault(const soak_case *one, comparison *result)
{
    const test_case *item = &one->item;
    sx_impact ours = {0}, proved = {0};
    is_under_test = true;
    const sx_status status = sx_cast(&one->given[0], &one->given[1], item->numbers, &ours);
    is_under_test = false;
    if (status == DECLINED) {
        result->whole = STAGE_REFERENCE;
        return NULL;
    }
    result->whole = status == SX_OK ? STAGE_SMALL_INTEGERS : REFUSED;
    result->is_compared = true;
    const char *differs = status_fault(
        status, sx_cast_proved(&item->a.shape, &item->b.shape, item->numbers, &proved));
    if (differs || same_impact(&ours, &proved)) {
        return differs;
    }
    if (ours.hit != proved.hit || !same_double(ours.time, proved.time)) {
        return ours.hit != proved.hit ? "hit" : "time";
    }
    result->is_tie = true;
    const sx_status checked =
        oracle_check_impact(&item->a.shape, &item->b.shape, item->numbers, &ours, &differs);
    return checked == SX_OK ? differs : "whether the oracle can check it";
}

void compare_cases(const soak_case *cases, size_t count, comparison *results)
{
    for (size_t i = 0; i < count; i++) {
        results[i] = (comparison){0};
    }
    if (cases[0].item.kind == &pair_kind) {
        compare_pairs(cases, count, results);
        return;
    }
    for (size_t i = 0; i < count; i++) {
        note_fault(&results[i], "sx_cast", cast_fault(&cases[i], &results[i]));
    }
}

/* The public calls for one pair of shapes: sx_collide, sx_penetrate, sx_hit and sx_collide_by. */
#include "library/api/stages.h"
#include "library/api/tiers.h"
#include "library/curved/forms.h"
#include "library/fast/floats.h"

static sx_status ask(question asked, const sx_shape *a, const sx_shape *b, sx_answer *answer)
{
    if (answer == NULL) {
        return SX_ERROR_ARGUMENT;
    }
    const float_mode callers = floats_standardise();
    return floats_restore(&callers, answer_in_stages(asked, a, b, answer).status);
}

sx_status sx_collide(const sx_shape *a, const sx_shape *b, sx_answer *answer)
{
    return ask(ASK_ALL, a, b, answer);
}

sx_status sx_penetrate(const sx_shape *a, const sx_shape *b, sx_answer *answer)
{
    return ask(ASK_PENETRATION, a, b, answer);
}

sx_status sx_hit(const sx_shape *a, const sx_shape *b, bool *hit)
{
    sx_answer answer;
    sx_status status = hit == NULL ? SX_ERROR_ARGUMENT : ask(ASK_HIT, a, b, &answer);
    if (status == SX_OK) {
        *hit = answer.state != SX_SEPARATED;
    }
    return status;
}

/* The separating axis test finds no distances, so it leaves those to the proved call. */
static sx_status test_axes(sx_method method, const sx_shape *a, const sx_shape *b,
                           sx_answer *answer)
{
    sat_job job = {.method = method};
    sx_status status = shape_pair_accept(a, b, &job.shapes);
    if (status == SX_OK) {
        status = run_in_tiers(ENTRY_SAT, &job);
    }
    if (status == SX_OK && job.cores_are_apart) {
        return sx_collide_proved(a, b, answer);
    }
    if (status == SX_OK) {
        *answer = job.answer;
    }
    return status;
}

sx_status sx_collide_by(sx_method method, const sx_shape *a, const sx_shape *b, sx_answer *answer)
{
    if (method == SX_METHOD_AUTO) {
        return sx_collide(a, b, answer);
    }
    if (method == SX_METHOD_PROVED) {
        return explain_refusal(sx_collide_proved(a, b, answer), a, b);
    }
    if ((method != SX_METHOD_SAT && method != SX_METHOD_SHADOW) || answer == NULL) {
        return SX_ERROR_ARGUMENT;
    }
    const float_mode callers = floats_standardise();
    return floats_restore(&callers, test_axes(method, a, b, answer));
}

/* Faults for soak.bats to plant in the default calls, by the variable PLANTED. The linker puts these
 * functions between the soak test and the library. */
#include "tests/soak/compare.h"
#include "tests/support/disagreement.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static bool is_planted(const char *name)
{
    const char *chosen = getenv("PLANTED");
    return is_under_test && chosen && strcmp(chosen, name) == 0;
}

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names */
typedef sx_status hit_call(const sx_shape *, const sx_shape *, bool *);
typedef sx_status batch_call(const sx_shape_pair *, size_t, sx_answer *, sx_status *);
collide_call __real_sx_collide, __wrap_sx_collide;
hit_call __real_sx_hit, __wrap_sx_hit;
batch_call __real_sx_penetrate_batch, __wrap_sx_penetrate_batch;
cast_call __real_sx_cast, __wrap_sx_cast;

sx_status __wrap_sx_collide(const sx_shape *a, const sx_shape *b, sx_answer *answer)
{
    const sx_status status = __real_sx_collide(a, b, answer);
    if (status == SX_OK && is_planted("distance") && a->form == SX_PREPARED) {
        answer->distance = nextafter(answer->distance, 0);
    }
    if (status == SX_OK && is_planted("normal") && answer->state == SX_TOUCHING) {
        answer->normal[0] += 1e-14 * answer->normal[1];
        answer->normal[1] -= 1e-14 * answer->normal[0];
    }
    return status;
}

sx_status __wrap_sx_hit(const sx_shape *a, const sx_shape *b, bool *hit)
{
    sx_shape rounded = *b;
    if (is_planted("offset")) {
        memset(rounded.pose.offset, 0, sizeof rounded.pose.offset);
    }
    return __real_sx_hit(a, &rounded, hit);
}

sx_status __wrap_sx_penetrate_batch(const sx_shape_pair *pairs, size_t count, sx_answer *answers,
                                    sx_status *statuses)
{
    const sx_status status = __real_sx_penetrate_batch(pairs, count, answers, statuses);
    if (is_planted("batch")) {
        answers[count - 1] = answers[0];
    }
    return status;
}

sx_status __wrap_sx_cast(const sx_shape *a, const sx_shape *b, const double *motion,
                         sx_impact *impact)
{
    const bool spoils_time = is_planted("time"), spoils_point = is_planted("point");
    const sx_status status = __real_sx_cast(a, b, motion, impact);
    impact->time = spoils_time ? nextafter(impact->time, 0) : impact->time;
    impact->point[0] *= spoils_point ? 2 : 1;
    return status;
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

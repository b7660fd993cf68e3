#include "tests/bench/checks/pairs.h"

#include <math.h>

#include "oracle/oracle.h"
#include "tests/bench/measure.h"

/* A normal is good to 1e-15 in each component, and no two shapes here are 10 across. */
#define NORMAL_ERROR 2e-15
#define PUSH_ERROR (10 * NORMAL_ERROR)

typedef struct plain_pair {
    sx_shape a, b;
} plain_pair;

sx_shape unprepared(const sx_shape *given)
{
    sx_shape shape = *given;
    if (shape.form == SX_PREPARED) {
        shape.form = SX_POINTS;
        shape.points = sx_prepared_points(shape.prepared, &shape.point_count);
        shape.prepared = NULL;
    }
    return shape;
}

static double dot(const double u[3], const double v[3])
{
    return u[0] * v[0] + u[1] * v[1] + u[2] * v[2];
}

static bool clears_within(const plain_pair *pair, const double normal[3], double most)
{
    double push;
    return oracle_push(&pair->a, &pair->b, normal, &push) == SX_OK && push <= most;
}

static double least_push(const sx_answer *answer)
{
    return answer->depth - answer->distance;
}

static bool needs_numbers(const sx_answer *answer, promises promised)
{
    return !promised.only_hit && (promised.has_distance || answer->state != SX_SEPARATED);
}

static const char *fault_of_answer(const plain_pair *pair, const sx_answer *ours, promises promised)
{
    sx_answer right;
    must(oracle_collide(&pair->a, &pair->b, &right));
    if (!needs_numbers(&right, promised)) {
        const bool same = (ours->state == SX_SEPARATED) == (right.state == SX_SEPARATED);
        return same ? NULL : "sepax's hit is not the oracle's";
    }
    if (ours->state != right.state || ours->depth != right.depth) {
        return "sepax's state or depth is not the oracle's";
    }
    if (ours->distance != right.distance) {
        return "sepax's distance is not the oracle's";
    }
    const bool is_unit = fabs(sqrt(dot(ours->normal, ours->normal)) - 1) <= NORMAL_ERROR;
    return is_unit && clears_within(pair, ours->normal, least_push(&right) + PUSH_ERROR)
               ? NULL
               : "sepax's normal is wrong";
}

static bool agrees(const plain_pair *pair, const sx_answer *ours, const contact *theirs,
                   promises promised)
{
    if (theirs->hit != (ours->state != SX_SEPARATED)) {
        return false;
    }
    if (!needs_numbers(ours, promised)) {
        return true;
    }
    const double allowed = promised.tolerance + promised.slack * ours->depth;
    double gap[3];
    for (int k = 0; k < 3; k++) {
        gap[k] = theirs->normal[k] - ours->normal[k];
    }
    return fabs(theirs->depth - least_push(ours)) <= allowed &&
           (sqrt(dot(gap, gap)) <= promised.tolerance ||
            clears_within(pair, theirs->normal, least_push(ours) + allowed));
}

static bool is_exact_contact(const plain_pair *pair, sx_state state)
{
    const double *a = pair->a.pose.position, *b = pair->b.pose.position;
    return state == (a[0] == b[0] && a[1] == b[1] && a[2] == b[2] ? SX_OVERLAPPING : SX_TOUCHING);
}

pair_verdict check_pairs(const pair_load *load, const sx_answer *ours, const contact *theirs,
                         promises promised, size_t sample_one_in)
{
    const double most = promised.stray_share * (double)load->input.count;
    pair_verdict verdict = {0};
    for (size_t i = 0; i < load->input.count && !verdict.fault; i++) {
        const plain_pair pair = {unprepared(load->pairs[i].a), unprepared(load->pairs[i].b)};
        const bool differs = !agrees(&pair, &ours[i], &theirs[i], promised);
        verdict.at = i;
        verdict.differences += differs;
        if (differs || i % sample_one_in == 0) {
            verdict.fault = fault_of_answer(&pair, &ours[i], promised);
        }
        if (!verdict.fault && (double)verdict.differences > most) {
            verdict.fault = "the peer differs too often";
        }
        if (!verdict.fault && load->exact_contact && !is_exact_contact(&pair, ours[i].state)) {
            verdict.fault = "the pair is not in exact contact";
        }
    }
    return verdict;
}

/* The verdict on a subject's answer to one case. A verdict that faults the subject is a
 * "finding". */
#ifndef TOOL_JUDGE_VERDICT_H
#define TOOL_JUDGE_VERDICT_H

#include "sepax.h"
#include "tool/text/problem.h"

/* Each verdict, with its name in reports. "known" is a finding that --known lists, and "own_errors"
 * is a fault in sepax, not in the subject. A case gets the first finding here that applies. */
#define FOR_EACH_VERDICT(X)                                                                        \
    X(VERDICT_PASSED, "passed")                                                                    \
    X(VERDICT_UNDECIDED, "undecided")                                                              \
    X(VERDICT_SKIPPED, "skipped")                                                                  \
    X(VERDICT_KNOWN, "known")                                                                      \
    X(VERDICT_OWN_ERROR, "own_errors")                                                             \
    X(FINDING_CRASH, "crash")                                                                      \
    X(FINDING_TIMEOUT, "timeout")                                                                  \
    X(FINDING_PROTOCOL, "protocol")                                                                \
    X(FINDING_NOT_FINITE, "not_finite")                                                            \
    X(FINDING_MISSED_HIT, "missed_hit")                                                            \
    X(FINDING_FALSE_HIT, "false_hit")                                                              \
    X(FINDING_TIME, "time")                                                                        \
    X(FINDING_STATE, "state")                                                                      \
    X(FINDING_DEPTH, "depth")                                                                      \
    X(FINDING_DISTANCE, "distance")                                                                \
    X(FINDING_NORMAL, "normal")                                                                    \
    X(FINDING_POINT, "point")                                                                      \
    X(FINDING_MANIFOLD, "manifold")                                                                \
    X(FINDING_HULL, "hull")                                                                        \
    X(FINDING_ORDER, "order")                                                                      \
    X(FINDING_PAIRS, "pairs")

#define VERDICT_CONSTANT(constant, name) constant,
typedef enum verdict_kind {
    FOR_EACH_VERDICT(VERDICT_CONSTANT) VERDICT_KIND_COUNT,
    FIRST_FINDING = FINDING_CRASH
} verdict_kind;

/* The way in which an answer is wrong, where one kind of finding has several. A list of known
 * faults tells faults apart by it. */
typedef enum wrong_way {
    WAY_OTHER = 0,
    WAY_TOO_GREAT,
    WAY_TOO_SMALL,
    WAY_OFF_SHAPE,
    WAY_OFF_PLANE,
    WAY_INCOMPLETE,
    WAY_COUNT
} wrong_way;

static inline wrong_way way_of_excess(double excess)
{
    return excess > 0 ? WAY_TOO_GREAT : WAY_TOO_SMALL;
}

typedef struct verdict {
    verdict_kind kind;
    wrong_way way;
    char detail[512]; /* what is wrong, or the reason for a skip; may hold the subject's text */
    bool has_allowance;
    double allowance;
    double size;       /* of the shapes, where there is an allowance */
    bool flat_miss;    /* it is no finding, but --flat would make it one */
    bool in_doubt;     /* it would be a finding for some values within the bounds (bounds.h) */
    double error;      /* of a finding about a length: by how much it is wrong */
    bool misses_patch; /* the finding is that a manifold does not span the contact patch */
    bool concave;      /* the answer fits a concave outline */
    bool has_disputed; /* a frame's finding rests on whether these two bodies meet */
    sx_pair disputed;
} verdict;

/* Sets the kind and the detail. Returns false, to end a chain of checks. */
bool give_verdict(verdict *self, verdict_kind kind, const char *format, ...) PRINTF_LIKE(3, 4);

/* Returns true for SX_OK. Otherwise it makes the verdict VERDICT_OWN_ERROR. */
bool succeeded(verdict *self, sx_status status);

/* Returns the name that reports use, such as "missed_hit". */
const char *verdict_name(verdict_kind kind);

#endif

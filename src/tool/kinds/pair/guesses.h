/* The usual misunderstandings between an engine and sepax, each in a form that can be tested. */
#ifndef TOOL_KINDS_PAIR_GUESSES_H
#define TOOL_KINDS_PAIR_GUESSES_H

#include "tool/kinds/pair/pair.h"

/* A pair, its exact answer and the subject's answer. It borrows the case's points. A guess may
 * change the points of the claim's manifold in place. */
typedef struct pair_sample {
    test_case item;
    sx_answer exact;
    sx_interval bounds; /* on the least push, if a shape is curved; `exact` is then an estimate */
    pair_answer claim;
    bool points_at_fault;  /* its finding is about witness points or a manifold */
    bool blames_witnesses; /* more of the run's findings are about witness points than manifolds */
    double margin;         /* the collision margin that the findings suggest */
    bool admitted;         /* the answer itself shows the fault */
} pair_sample;

typedef struct guess {
    const char *name;
    const char *advice;
    /* At most one of these is set. The first changes a shape into what the subject took it for. The
     * second changes the sample in any other way, and is as apply_guess. */
    void (*misread)(case_shape *whole);
    bool (*reinterpret)(pair_sample *given);
    bool needs_curved; /* it says nothing of a pair that has no curved shape */
} guess;

/* The first guess changes nothing, and stands for a reversed normal alone. If two guesses explain
 * equally many findings, the earlier one is chosen. */
const guess *guess_at(size_t index);
size_t count_guesses(void);

typedef struct guess_list {
    const guess *items;
    size_t count;
} guess_list;

/* These are among them. Each list is in the file of its name. */
extern const guess_list shape_guesses, answer_guesses, axis_guesses, curved_guesses;

/* This guess has a free parameter. That makes it easier to fit, so it needs more support. */
extern const guess *const margin_guess;

/* Changes the sample into the question that a subject with this fault would have been answering.
 * Returns false if that cannot be worked out for this pair. */
bool apply_guess(const guess *idea, pair_sample *given);

/* Some guesses predict a push, but not where the subject's points then lie. */
static inline void excuse_points(pair_sample *given)
{
    if (!given->points_at_fault) {
        given->claim = without_points(given->claim);
    }
}

#endif

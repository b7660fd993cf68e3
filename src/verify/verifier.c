#include "verify/verifier.h"

#include "cases/solver.h"
#include "cases/writer.h"
#include "generate/moves.h"
#include "verify/memory.h"
#include "verify/single.h"
#include "verify/trial.h"

#include <stdlib.h>

/* Long enough that starting the subject costs little, and short enough to run again. */
#define BATCH_CASES 4096
#define BATCH_BYTES (32 << 20)

struct verifier {
    subject *tested;
    report *results;
    solver *exact;
    scene_list scenes;
    trial *trials;
    request *requests; /* one for each trial */
    size_t count, bytes;
};

verifier *verifier_create(subject *tested, report *results)
{
    verifier *self = must_allocate(1, sizeof *self);
    *self = (verifier){.tested = tested,
                       .results = results,
                       .exact = must_have(solver_create((solver_options){0}))};
    return self;
}

static void clear_batch(verifier *self)
{
    for (size_t i = 0; i < self->count; i++) {
        trial_free(&self->trials[i]);
        if (!self->requests[i].scene) {
            free(self->requests[i].line.bytes);
        }
    }
    self->count = self->bytes = 0;
    scene_list_drop_ended(&self->scenes);
}

void verifier_free(verifier *self)
{
    clear_batch(self);
    scene_list_free(&self->scenes);
    solver_free(self->exact);
    free(self->trials);
    free(self->requests);
    free(self);
}

static void enqueue(verifier *self, trial next)
{
    text_line line = {0};
    FILE *out = must_have(open_memstream(&line.bytes, &line.length));
    write_case_for_subject(out, &next.item);
    fputc('\n', out);
    must_close(out);

    self->trials = must_grow(self->trials, self->count, sizeof *self->trials);
    self->requests = must_grow(self->requests, self->count, sizeof *self->requests);
    self->trials[self->count] = next;
    self->requests[self->count++] =
        next.scene ? scene_record_send(next.scene, line) : (request){.line = line};
    self->bytes += line.length + next.exact.pairs.count * sizeof(sx_pair);
}

/* The reader's hulls last only until its next case. */
static void forget_prepared(test_case *item)
{
    item->a.prepared = item->b.prepared = NULL;
    for (size_t i = 0; i < item->frame.set_count; i++) {
        if (item->frame.set[i].shape) {
            item->frame.set[i].shape->prepared = NULL;
        }
    }
}

static bool skip_as_too_large(verifier *self, trial *next)
{
    static const verdict skipped = {.kind = VERDICT_SKIPPED,
                                    .detail = "beyond the range of single precision"};
    if (next->scene) {
        next->scene->too_large = true;
    }
    if (next->counted) {
        report_count(self->results, &next->item, &skipped);
    }
    trial_free(next);
    return true;
}

bool verifier_add(verifier *self, test_case *item, size_t number, bool counted, problem *why)
{
    trial next = {.item = *item, .number = number, .counted = counted};
    *item = (test_case){0};
    if (next.item.kind == CASE_FRAME) {
        next.scene = scene_list_find(&self->scenes, next.item.frame.scene);
    }
    if (self->results->terms.single) {
        if (!fits_single(&next.item) || (next.scene && next.scene->too_large)) {
            return skip_as_too_large(self, &next);
        }
        forget_prepared(&next.item);
        move_round_to_single(&next.item);
    }
    if (!solver_answer(self->exact, &next.item, &next.exact, why)) {
        trial_free(&next);
        return false;
    }
    forget_prepared(&next.item);
    enqueue(self, next);
    return true;
}

void verifier_end_scenes(verifier *self)
{
    for (size_t i = self->scenes.ended; i < self->scenes.count; i++) {
        solver_forget_scene(self->exact, self->scenes.items[i]->name);
    }
    scene_list_end_all(&self->scenes);
}

bool verifier_is_full(const verifier *self)
{
    return self->count >= BATCH_CASES || self->bytes >= BATCH_BYTES;
}

bool verifier_flush(verifier *self, problem *why)
{
    reply *replies = must_allocate(self->count, sizeof *replies);
    bool asked = self->tested->ask(self->tested, self->requests, self->count, replies, why);
    for (size_t i = 0; i < self->count; i++) {
        trial_conclude(&self->trials[i], &replies[i], self->results);
    }
    free(replies);
    clear_batch(self);
    return asked;
}

/* Answers cases exactly, and sends them to the subject in batches. */
#include "tool/run/verifier.h"

#include "tool/base/progress.h"
#include "tool/base/workers.h"
#include "tool/cases/curved.h"
#include "tool/cases/solver.h"
#include "tool/cases/writer.h"
#include "tool/run/trial.h"
#include "tool/subject/packed.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* A batch is long enough that starting the subject costs little, and short enough to run again. */
#define BATCH_CASES 4096
#define BATCH_BYTES (32 << 20)
/* With a deadline, batches start small, since the subject's speed is not yet known. */
#define FIRST_TIMED_BATCH 4
#define MOST_BATCH_GROWTH 8

/* ---- The scenes of a run, by name ---- */

/* Start from {0}. */
typedef struct scene_list {
    scene_record **items;
    size_t count;
    size_t ended;   /* so many at the front get no more frames */
    json_t *places; /* from the name of a scene that has not ended, to its index less `ended` */
} scene_list;

/* Returns the record of the case's scene, and begins it if it is new. */
static scene_record *scene_list_find(scene_list *self, const test_case *item)
{
    const size_t place =
        self->ended + map_place(&self->places, item->scene, self->count - self->ended);
    if (place == self->count) {
        scene_record *record = APPEND(self->items, self->count) = must_allocate(1, sizeof *record);
        record->name = must_have(strdup(item->scene));
        record->operations = item->kind->scenes;
        record->sent = script_hold(must_allocate(1, sizeof *record->sent));
    }
    return self->items[place];
}

static void scene_list_drop_ended(scene_list *self)
{
    for (size_t i = 0; i < self->ended; i++) {
        scene_record *record = self->items[i];
        record->operations->free_memory(record->memory);
        script_release(record->sent);
        free(record->name);
        free(record);
    }
    self->count -= self->ended;
    for (size_t i = 0; i < self->count; i++) {
        self->items[i] = self->items[self->ended + i];
    }
    self->ended = 0;
}

/* ---- Batches ---- */

struct verifier {
    verifier_setup setup;
    report *results;
    solver *exact;
    scene_list scenes;
    trial *trials;
    request *requests; /* one for each trial */
    size_t count, bytes;
    double batch_limit; /* of cases */
    double batch_start;
};

verifier *verifier_create(verifier_setup setup, report *results)
{
    verifier *self = must_allocate(1, sizeof *self);
    *self = (verifier){setup, results, .exact = solver_create((solver_options){0})};
    self->batch_limit = setup.deadline > 0 ? FIRST_TIMED_BATCH : BATCH_CASES;
    self->batch_start = seconds_now();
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
    verifier_end_scenes(self);
    clear_batch(self);
    solver_free(self->exact);
    json_decref(self->scenes.places);
    free(self->scenes.items);
    free(self->trials);
    free(self->requests);
    free(self);
}

static text_line as_sent(const trial *next)
{
    if (next->packed) {
        return pack_case(&next->item);
    }
    text_line line;
    FILE *out = must_open(&line);
    write_case_for_subject(out, &next->item);
    fputc('\n', out);
    must_close(out);
    return line;
}

static void enqueue(verifier *self, trial next)
{
    request asked = {as_sent(&next), .number = next.number, .may_hang = self->setup.shrinking};
    if (next.scene) {
        asked.scene = next.scene->sent;
        asked.frame = next.frame = asked.scene->count;
        next.scene->known = next.known;
        APPEND(asked.scene->frames, asked.scene->count) = asked.line;
    }
    self->trials = must_grow(self->trials, self->count, sizeof *self->trials);
    self->requests = must_grow(self->requests, self->count, sizeof *self->requests);
    self->trials[self->count] = next;
    self->requests[self->count++] = asked;
    self->bytes += asked.line.length + answer_list_bytes(&next.exact);
    progress_note(PROGRESS_SENT);
}

/* The reader's hulls last only until its next case. */
static void forget_prepared(test_case *item)
{
    for (case_part part = {0}; next_shape(item, &part);) {
        part.shape->prepared = NULL;
    }
}

static known_case *find_known(const verifier *self, const trial *next)
{
    const known_case *before = next->scene ? next->scene->known : NULL;
    bool follows_unknown = next->scene && next->scene->sent->count > 0 && !before;
    return self->setup.known && self->setup.known->count > 0 && !follows_unknown
               ? known_find(self->setup.known, before, &next->item)
               : NULL;
}

static bool answer_exactly(verifier *self, trial *next, problem *why)
{
    const shortcut_operations *shortcut = next->marked ? NULL : next->item.kind->shortcut;
    begin_long_step();
    const bool answered =
        (shortcut && shortcut->solve(&next->item, &next->exact, &next->partial)) ||
        solver_answer(self->exact, &next->item, &next->exact, why);
    end_long_step();
    return answered;
}

bool verifier_add(verifier *self, test_case *item, size_t number, bool counted, problem *why)
{
    trial next = {.item = *item,
                  .number = number,
                  .faults = self->setup.known ? &self->setup.known->faults : NULL,
                  .marked = self->setup.marked,
                  .lists_faults = self->setup.lists_faults,
                  .counted = counted,
                  .rehearsal = self->setup.rehearsal,
                  .packed = self->setup.packed && !item->scene};
    *item = (test_case){0};
    begin_long_step();
    const char *unsendable = hand_over(self->setup.form, &next.item);
    end_long_step();
    if (self->setup.withholds_curved && has_curved_shape(&next.item)) {
        unsendable = "a curved shape; if the subject takes those, add the suite by name, as in "
                     "--suite all,curved";
    }
    if (next.item.scene) {
        next.scene = scene_list_find(&self->scenes, &next.item);
        unsendable = next.scene->unsendable = unsendable ? unsendable : next.scene->unsendable;
    }
    next.known = find_known(self, &next);
    if (unsendable) {
        trial_skip(&next, unsendable, self->results);
    }
    if (unsendable || !answer_exactly(self, &next, why)) {
        trial_free(&next);
        return unsendable != NULL;
    }
    const char *unwanted = reason_to_leave_out(&self->results->terms, &next.item);
    if (unwanted) {
        trial_skip(&next, unwanted, self->results);
        trial_free(&next);
        return true;
    }
    forget_prepared(&next.item);
    enqueue(self, next);
    return true;
}

bool verifier_add_history(verifier *self, const case_list *cases, size_t number, unsigned options)
{
    verifier_end_scenes(self);
    bool good = true;
    for (size_t i = 0; good && i < cases->count; i++) {
        test_case item = must_copy_case(&cases->items[i]);
        if ((options & HISTORY_NUMBERED) && item.scene) {
            number_scene(&item, number);
        }
        problem why;
        const bool counted = (options & HISTORY_COUNTED) || i + 1 == cases->count;
        good = verifier_add(self, &item, number, counted, &why);
    }
    return good;
}

void verifier_end_scenes(verifier *self)
{
    for (size_t i = self->scenes.ended; i < self->scenes.count; i++) {
        solver_forget_scene(self->exact, self->scenes.items[i]->name);
    }
    self->scenes.ended = self->scenes.count;
    json_object_clear(self->scenes.places);
}

bool verifier_is_full(const verifier *self)
{
    return (double)self->count >= self->batch_limit || self->bytes >= BATCH_BYTES;
}

/* Sizes the next batch to take the time that is left, at the pace of the last one. */
static void pace_next_batch(verifier *self)
{
    const double now = seconds_now();
    const double growth = (self->setup.deadline - now) / (now - self->batch_start);
    self->batch_limit =
        fmax(1, fmin(BATCH_CASES, (double)self->count * fmin(growth, MOST_BATCH_GROWTH)));
    self->batch_start = now;
}

bool verifier_flush(verifier *self, problem *why)
{
    subject *tested = self->setup.tested;
    reply *replies = must_allocate(self->count, sizeof *replies);
    bool asked = tested->ask(tested, self->requests, self->count, replies, why);
    for (size_t i = 0; i < self->count; i++) {
        trial_conclude(&self->trials[i], &replies[i], self->results);
    }
    free(replies);
    if (self->setup.deadline > 0) {
        pace_next_batch(self);
    }
    clear_batch(self);
    return asked;
}

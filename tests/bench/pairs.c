/* The rows of pairs, against the peer that is linked. Each times one call a pair, and the batch.
 * A name that starts with "collide-" or "hit-" chooses that call, and is judged by the single calls.
 * Any other row asks what its peer answers, and is judged by the batch. */
#include <stdio.h>
#include <stdlib.h>

#include "tests/bench/checks/pairs.h"
#include "tests/bench/measure.h"
#include "tests/support/pairs.h"

#define SAMPLE_ONE_IN 16

typedef struct job {
    pair_load load;
    bool *hits;
    sx_answer *answers;
} job;

static job job_create(const char *name, size_t count)
{
    return (job){pair_load_create(name, count), allocate(count, sizeof(bool)),
                 allocate(count, sizeof(sx_answer))};
}

static void hit_batch(void *context)
{
    const job *self = context;
    must(sx_hit_batch(self->load.pairs, self->load.input.count, self->hits, NULL));
}

static void penetrate_batch(void *context)
{
    const job *self = context;
    must(sx_penetrate_batch(self->load.pairs, self->load.input.count, self->answers, NULL));
}

static void collide_batch(void *context)
{
    const job *self = context;
    must(sx_collide_batch(self->load.pairs, self->load.input.count, self->answers, NULL));
}

static void hit_each(void *context)
{
    const job self = *(const job *)context;
    sx_status status = SX_OK;
    for (size_t i = 0; i < self.load.input.count && status == SX_OK; i++) {
        status = sx_hit(self.load.pairs[i].a, self.load.pairs[i].b, &self.hits[i]);
    }
    must(status);
}

static void answer_each(job self,
                        sx_status (*call)(const sx_shape *, const sx_shape *, sx_answer *))
{
    sx_status status = SX_OK;
    for (size_t i = 0; i < self.load.input.count && status == SX_OK; i++) {
        status = call(self.load.pairs[i].a, self.load.pairs[i].b, &self.answers[i]);
    }
    must(status);
}

static void penetrate_each(void *context)
{
    answer_each(*(const job *)context, sx_penetrate);
}

static void collide_each(void *context)
{
    answer_each(*(const job *)context, sx_collide);
}

static void check(job *batch, const job *each, const contact *theirs, promises promised,
                  result *row)
{
    const size_t count = batch->load.input.count;
    size_t hits = 0;
    for (size_t i = 0; i < count; i++) {
        const bool same =
            batch->hits[i] == each->hits[i] && same_answer(&batch->answers[i], &each->answers[i]);
        stop_on(same ? NULL : "sepax's batch differs from its single calls");
        /* Only the yes-or-no calls fill `hits`. */
        if (batch->hits[i]) {
            batch->answers[i].state = SX_OVERLAPPING;
        }
        hits += batch->answers[i].state != SX_SEPARATED;
    }
    const pair_verdict verdict =
        check_pairs(&batch->load, batch->answers, theirs, promised, SAMPLE_ONE_IN);
    if (verdict.fault) {
        fprintf(stderr, "pair %zu: ", verdict.at);
    }
    stop_on(verdict.fault);
    snprintf(row->remark, sizeof row->remark, "%.0f%% of %zu hit; the peer errs on %zu",
             100 * (double)hits / (double)count, count, verdict.differences);
}

int main(int argc, char **argv)
{
    const size_t count = size_argument(argc, argv);
    const char *to_collide = after_prefix(argv[1], "collide-");
    const char *to_hit = after_prefix(argv[1], "hit-");
    const char *named_load = to_collide ? to_collide : to_hit;
    promises promised = the_peer.promised;
    promised.has_distance = to_collide;
    promised.only_hit = promised.only_hit || to_hit;

    /* Each has its own copy of the input, so that none warms the cache for another. */
    static job batch, each;
    batch = job_create(named_load ? named_load : argv[1], count);
    each = job_create(named_load ? named_load : argv[1], count);
    batch.load.input.only_hit = promised.only_hit;
    contact *theirs = allocate(count, sizeof *theirs);
    void *peer = the_peer.create(&batch.load.input, theirs);
    stop_on(peer ? NULL : "the peer could not start");

    runner runners[] = {
        {penetrate_batch, &batch, 0}, {penetrate_each, &each, 0}, {the_peer.run, peer, 0}};
    if (promised.only_hit || promised.has_distance) {
        runners[0].run = promised.only_hit ? hit_batch : collide_batch;
        runners[1].run = promised.only_hit ? hit_each : collide_each;
    }
    race(runners, COUNT_OF(runners));
    result row = {.peer = the_peer.name,
                  .ours_ns = runners[named_load ? 1 : 0].best_ns / (double)count,
                  .other_ns = runners[named_load ? 0 : 1].best_ns / (double)count,
                  .peer_ns = runners[2].best_ns / (double)count};
    if (the_peer.convert) {
        the_peer.convert(peer, theirs);
    }
    check(&batch, &each, theirs, promised, &row);
    print_result(&row);
    free(theirs);
    return EXIT_SUCCESS;
}

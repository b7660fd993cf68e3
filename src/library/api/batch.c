/* The public batch calls: sx_hit_batch, sx_penetrate_batch and sx_collide_batch.
 *
 * They work through the pairs in chunks of 64, so that SIMD can span pairs. Boxes go through their
 * filter four pairs at a time, and polygons share a queue for the double-double stage. A pair that
 * is still open then goes through the remaining stages alone, so every answer is that of a single
 * call. */
#include "library/api/stages.h"
#include "library/fast/answers.h"
#include "library/fast/bits.h"
#include "library/fast/boxes/boxes.h"
#include "library/fast/floats.h"
#include "library/fast/prefetch.h"

enum { CHUNK_LENGTH = 64, POINTERS_AHEAD = 2 * CHUNK_LENGTH, POLYGONS_AHEAD = 3 };

/* A chunk of a batch. A set of its pairs is a uint64_t with a bit for each. */
typedef struct {
    fast_path path;
    question asked;
    const sx_shape_pair *pairs;
    size_t count;
    size_t readable; /* the pairs from here to the end of the batch */
    sx_answer *answers;
} chunk;

static uint64_t only(size_t pair)
{
    return (uint64_t)1 << pair;
}

static uint64_t pairs_where(const chunk *c, const axis_set *axes, axis_set value)
{
    uint64_t set = 0;
    for (size_t i = c->count; i-- > 0;) {
        set = 2 * set + (axes[i] == value);
    }
    return set;
}

/* Each function below that returns a set returns the pairs that it leaves open. */

static uint64_t answer_filtered_boxes(const chunk *c, const axis_set *axes, uint64_t filtered)
{
    uint64_t apart = pairs_where(c, axes, 0);
    uint64_t open = c->asked == ASK_ALL ? apart : 0;
    for (uint64_t left = apart & ~open; left != 0; left = without_first(left)) {
        write_bare_state(&c->answers[first_member(left)], SX_SEPARATED);
    }
    for (uint64_t left = filtered & ~apart; left != 0; left = without_first(left)) {
        size_t i = first_member(left);
        sx_shape_pair pair = c->pairs[i];
        box_pair boxes = {pair.a, pair.b, rotation_of_box(pair.a), rotation_of_box(pair.b)};
        if (box_answer_among(c->path, c->asked, &boxes, axes[i], &c->answers[i]) ==
            STAGE_REFERENCE) {
            open |= only(i);
        }
    }
    return open;
}

static uint64_t empty_queue(const chunk *c, polygon_queue *queue)
{
    uint64_t open = 0;
    ON_PATH(c->path, finish_polygons, c->asked, queue);
    for (const queued_pair *pair = queue->pairs; pair < queue->pairs + queue->pair_count; pair++) {
        open |= pair->decided_by == STAGE_REFERENCE ? only((size_t)(pair->answer - c->answers)) : 0;
    }
    queue->pair_count = queue->task_count = 0;
    return open;
}

/* Covers a polygon of up to CORNER_BLOCK corners. */
static inline void prefetch_polygon(const packed_polygon *polygon)
{
    prefetch(polygon);
    prefetch(&polygon->coordinates[CORNER_BLOCK - 2]);
    prefetch(&polygon->coordinates[2 * CORNER_BLOCK - 2]);
    prefetch(&polygon->coordinates[2 * CORNER_BLOCK + 1]);
}

static void prefetch_polygon_of(const sx_shape *shape)
{
    if (shape != NULL && shape->form == SX_PREPARED && shape->prepared != NULL) {
        prefetch_polygon(&prepared_shape_of(shape->prepared)->polygon);
    }
}

/* A pair points to shapes, which point to polygons. Each prefetch needs the one before it to have
 * arrived, so each looks less far ahead. */
static void prefetch_polygons_after(const chunk *c, size_t i)
{
    if (i + POINTERS_AHEAD < c->readable) {
        prefetch(&c->pairs[i + POINTERS_AHEAD]);
    }
    if (i + CHUNK_LENGTH < c->readable) {
        prefetch_pair(c->pairs[i + CHUNK_LENGTH]);
    }
    if (i + POLYGONS_AHEAD < c->readable) {
        prefetch_polygon_of(c->pairs[i + POLYGONS_AHEAD].a);
        prefetch_polygon_of(c->pairs[i + POLYGONS_AHEAD].b);
    }
}

/* Inlined, its queue would stay on the stack under the proved call, which needs the room. */
__attribute__((noinline)) static uint64_t answer_polygons(const chunk *c, uint64_t unfiltered)
{
    polygon_queue queue;
    queue.pair_count = queue.task_count = 0;
    uint64_t open = 0;
    for (; unfiltered != 0; unfiltered = without_first(unfiltered)) {
        size_t i = first_member(unfiltered);
        if (c->pairs[i].a == NULL || c->pairs[i].a->dimension != 2) {
            open |= only(i);
            continue;
        }
        prefetch_polygons_after(c, i);
        packed_polygon spares[2];
        posed_polygon a = posed_polygon_of(c->pairs[i].a, &spares[0]);
        posed_polygon b = posed_polygon_of(c->pairs[i].b, &spares[1]);
        if (a.polygon == NULL || b.polygon == NULL ||
            ON_PATH(c->path, filter_polygons, c->asked, a, b, &c->answers[i], &queue) ==
                STAGE_REFERENCE) {
            open |= only(i);
        }
        open |= has_room_for_pair(&queue) ? 0 : empty_queue(c, &queue);
    }
    return open | empty_queue(c, &queue);
}

/* Only boxes that the batch filter left undecided have yet to go through their own stages. */
static sx_status answer_open_pair(const chunk *c, size_t i, axis_set axes)
{
    sx_shape_pair pair = c->pairs[i];
    if (axes == NOT_FILTERED && is_rigid_box(pair.a) && is_rigid_box(pair.b)) {
        return answer_on_path(c->path, c->asked, pair.a, pair.b, &c->answers[i]).status;
    }
    return answer_any_pair(c->path, c->asked, pair.a, pair.b, &c->answers[i]).status;
}

/* If `hits` is not null, the results go there and the chunk's answers are only scratch space. */
static sx_status answer_chunk(const chunk *c, bool *hits, sx_status *statuses)
{
    axis_set axes[CHUNK_LENGTH];
    ON_PATH(c->path, filter_box_batch, ((box_batch){c->asked, c->pairs, c->count, c->readable}),
            axes);
    uint64_t unfiltered = pairs_where(c, axes, NOT_FILTERED);
    uint64_t open = unfiltered == 0 ? 0 : answer_polygons(c, unfiltered);
    if (hits == NULL) {
        open |=
            answer_filtered_boxes(c, axes, (UINT64_MAX >> (CHUNK_LENGTH - c->count)) & ~unfiltered);
    }
    for (size_t i = 0; statuses != NULL && i < c->count; i++) {
        statuses[i] = SX_OK;
    }
    sx_status first_refusal = SX_OK;
    uint64_t refused = 0;
    for (; open != 0; open = without_first(open)) {
        size_t i = first_member(open);
        sx_status status = answer_open_pair(c, i, axes[i]);
        first_refusal = first_refusal == SX_OK ? status : first_refusal;
        refused |= status == SX_OK ? 0 : only(i);
        if (statuses != NULL) {
            statuses[i] = status;
        }
    }
    for (size_t i = 0; hits != NULL && i < c->count; i++) {
        if (axes[i] != NOT_FILTERED) {
            hits[i] = axes[i] != 0;
        } else if ((refused & only(i)) == 0) {
            hits[i] = c->answers[i].state != SX_SEPARATED;
        }
    }
    return first_refusal;
}

/* One of `hits` and `answers` is null. */
static sx_status answer_batch(question asked, const sx_shape_pair *pairs, size_t count, bool *hits,
                              sx_answer *answers, sx_status *statuses)
{
    if (count > 0 && (pairs == NULL || (hits == NULL && answers == NULL))) {
        return SX_ERROR_ARGUMENT;
    }
    const float_mode callers = floats_standardise();
    sx_answer scratch[CHUNK_LENGTH];
    sx_status first_refusal = SX_OK;
    for (size_t start = 0; start < count; start += CHUNK_LENGTH) {
        size_t left = count - start;
        chunk c = {fastest_path(), asked,
                   pairs + start,  left < CHUNK_LENGTH ? left : CHUNK_LENGTH,
                   left,           answers == NULL ? scratch : answers + start};
        sx_status status = answer_chunk(&c, hits == NULL ? NULL : hits + start,
                                        statuses == NULL ? NULL : statuses + start);
        first_refusal = first_refusal == SX_OK ? status : first_refusal;
    }
    return floats_restore(&callers, first_refusal);
}

sx_status sx_hit_batch(const sx_shape_pair *pairs, size_t count, bool *hits, sx_status *statuses)
{
    return answer_batch(ASK_HIT, pairs, count, hits, NULL, statuses);
}

sx_status sx_penetrate_batch(const sx_shape_pair *pairs, size_t count, sx_answer *answers,
                             sx_status *statuses)
{
    return answer_batch(ASK_PENETRATION, pairs, count, NULL, answers, statuses);
}

sx_status sx_collide_batch(const sx_shape_pair *pairs, size_t count, sx_answer *answers,
                           sx_status *statuses)
{
    return answer_batch(ASK_ALL, pairs, count, NULL, answers, statuses);
}

/* sx_collide_manifold: the proved answer and witness points, and then the contact patch along the
 * same exact axis. The patch is tested, not proved. */
#include <stdlib.h>
#include <string.h>

#include "library/api/tiers.h"
#include "library/curved/forms.h"
#include "library/fast/floats.h"
#include "library/search/order.h"
#include "proved/theorem/steps.h"
#include "proved/theorem/trusted.h"

/* By x, then y, then z. */
static bool corner_precedes(void *patch, uint32_t earlier, uint32_t later)
{
    const double *one = ((const patch_corners *)patch)->points[earlier];
    const double *other = ((const patch_corners *)patch)->points[later];
    int k = one[0] != other[0] ? 0 : one[1] != other[1] ? 1 : 2;
    return one[k] < other[k];
}

static uint32_t least_corner(patch_corners *patch)
{
    uint32_t least = 0;
    for (uint32_t i = 1; i < patch->count; i++) {
        least = corner_precedes(patch, i, least) ? i : least;
    }
    return least;
}

/* Copies the corners in their order, from the least. Of those that are equal it keeps the first.
 * They need not be neighbours, since the two sides of a very thin patch can round alike. Returns
 * false if memory runs out. */
static bool copy_distinct_corners(patch_corners patch, pool *memory, patch_corners *copy)
{
    const uint32_t least = least_corner(&patch);
    for (uint32_t i = 0; i < patch.count; i++) {
        memcpy(copy->points[i], patch.points[(least + i) % patch.count], sizeof *patch.points);
    }
    const uint32_t *sorted = order_sorted(patch.count, corner_precedes, copy, memory);
    bool *is_repeat = pool_take(memory, patch.count, sizeof *is_repeat);
    if (sorted == NULL || is_repeat == NULL) {
        return false;
    }
    for (uint32_t i = 1; i < patch.count; i++) {
        is_repeat[sorted[i]] = !corner_precedes(copy, sorted[i - 1], sorted[i]);
    }
    for (uint32_t i = 0; i < patch.count; i++) {
        if (!is_repeat[i]) {
            memmove(copy->points[copy->count++], copy->points[i], sizeof *copy->points);
        }
    }
    return true;
}

/* The manifold and its points are one block. */
static sx_status pack_manifold(const task_outcome *proved, patch_job *job, sx_manifold **manifold)
{
    sx_manifold *made = malloc(sizeof *made + job->corners.count * sizeof *made->points);
    if (made == NULL) {
        return SX_ERROR_MEMORY;
    }
    patch_corners kept = {(double(*)[3])(made + 1), 0};
    if (!copy_distinct_corners(job->corners, &job->memory, &kept)) {
        free(made);
        return SX_ERROR_MEMORY;
    }
    *made = (sx_manifold){.answer = proved->answer,
                          .point_a = {proved->on_a.x, proved->on_a.y, proved->on_a.z},
                          .point_b = {proved->on_b.x, proved->on_b.y, proved->on_b.z},
                          .point_count = kept.count,
                          .points = (const double(*)[3])kept.points};
    *manifold = made;
    return SX_OK;
}

static sx_status find_manifold(shape_pair shapes, sx_manifold **manifold)
{
    contact_evidence *found = search_contact(shapes);
    if (found == NULL) {
        return SX_ERROR_MEMORY;
    }
    const task_outcome proved = run_search_task((pair_task){
        TASK_POINTS, shapes.a, shapes.b, .evidence = found->evidence, .deepest = found->deepest});
    patch_job job = {shapes, .axis = found->evidence.certificate.axis};
    sx_status status = proved.status;
    if (status == SX_OK && proved.answer.state != SX_SEPARATED) {
        status = run_in_tiers(ENTRY_PATCH, &job);
    }
    if (status == SX_OK) {
        status = pack_manifold(&proved, &job, manifold);
    }
    pool_free(&job.memory);
    sx_evidence_free(&found->evidence);
    return status;
}

sx_status sx_collide_manifold(const sx_shape *a, const sx_shape *b, sx_manifold **manifold)
{
    sx_status status = manifold == NULL ? SX_ERROR_ARGUMENT : pair_status(a, b);
    if (status != SX_OK) {
        return explain_refusal(status, a, b);
    }
    const float_mode callers = floats_standardise();
    return floats_restore(&callers,
                          find_manifold((shape_pair){plain_shape(a), plain_shape(b)}, manifold));
}

void sx_manifold_free(sx_manifold *manifold)
{
    free(manifold);
}

#include "api/collide_tiered.h"

#include "api/shape_tiered.h"
#include "geometry/answer.h"
#include "geometry/sat.h"
#include "search/closest.h"
#include "search/shadow.h"

static sx_status run_sat(cloud_pair clouds, mesh a, mesh b, pool *memory, least *best)
{
    sat_scratch scratch;
    scratch.a_points = pool_take(memory, clouds.a.count, sizeof *scratch.a_points);
    scratch.b_points = pool_take(memory, clouds.b.count, sizeof *scratch.b_points);
    scratch.b_edges = pool_take(memory, b.edge_count, sizeof *scratch.b_edges);
    if (scratch.a_points == NULL || scratch.b_points == NULL || scratch.b_edges == NULL) {
        return SX_ERROR_MEMORY;
    }
    *best = sat_meshes(clouds, a, b, scratch);
    return SX_OK;
}

static sx_status least_of_hulls(sx_method method, const shape_pair *shapes, cloud_pair clouds,
                                pool *memory, least *best)
{
    mesh a;
    mesh b;
    sx_status status = posed_hull(&shapes->a, clouds.a, memory, &a);
    if (status == SX_OK) {
        status = posed_hull(&shapes->b, clouds.b, memory, &b);
    }
    if (status != SX_OK) {
        return status;
    }
    return method == SX_METHOD_SHADOW ? shadow_least(clouds, a, b, best)
                                      : run_sat(clouds, a, b, memory, best);
}

sx_status least_of_shapes(sx_method method, const shape_pair *shapes, cloud_pair clouds,
                          pool *memory, least *best)
{
    sx_status status = SX_OK;
    if (method != SX_METHOD_SHADOW && are_boxes(clouds)) {
        *best = sat_boxes(clouds);
    } else {
        status = least_of_hulls(method, shapes, clouds, memory, best);
    }
    return status == SX_OK && !big_is_exact(&best->push) ? SX_ERROR_INTERNAL : status;
}

static sx_status collide_with_memory(collide_job *job, pool *memory)
{
    posed_pair posed;
    least best;
    sx_status status = pose_shapes(&job->shapes.a, &job->shapes.b, memory, &posed);
    if (status == SX_OK) {
        status = least_of_shapes(job->method, &job->shapes, posed.clouds, memory, &best);
    }
    if (status != SX_OK) {
        return status;
    }
    /* An axis that separates shows a gap, but the distance can be greater. */
    if (!best.open) {
        best = closest_axis(posed.clouds, &best.axis);
    }
    return answer_along(&job->answer, posed, &best.axis, &best.push) ? SX_OK : SX_ERROR_INTERNAL;
}

sx_status collide_entry(void *job)
{
    pool memory = {0};
    sx_status status = collide_with_memory(job, &memory);
    pool_free(&memory);
    return status;
}

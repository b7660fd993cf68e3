/* SX_METHOD_AUTO for one pair: tries the fast stages that suit the shapes (fast/stage.h), and then
 * sx_collide_proved. The caller must have entered the default floating-point mode (floats.h). */
#ifndef LIBRARY_API_STAGES_H
#define LIBRARY_API_STAGES_H

#include "library/api/shape.h"
#include "library/fast/stage.h"
#include "sepax.h"

typedef struct {
    sx_status status;
    stage decided_by;
} staged_result;

/* For ASK_HIT, only whether answer->state is SX_SEPARATED means anything. */
staged_result answer_on_path(fast_path path, question asked, const sx_shape *a, const sx_shape *b,
                             sx_answer *answer);

static inline staged_result answer_in_stages(question asked, const sx_shape *a, const sx_shape *b,
                                             sx_answer *answer)
{
    return answer_on_path(fastest_path(), asked, a, b, answer);
}

/* The stages that take any pair: zonotopes, validation, GJK and EPA, and then the proved call. */
staged_result answer_any_pair(fast_path path, question asked, const sx_shape *a, const sx_shape *b,
                              sx_answer *answer);

static inline const corner_graph *corner_graph_in(const sx_prepared *prepared)
{
    const prepared_shape *shape = prepared_shape_of(prepared);
    return shape != NULL && shape->graph.fans != NULL ? &shape->graph : NULL;
}

/* The shapes that shape_pair_accept gave, as GJK and EPA take them. */
static inline convex_pair convex_pair_of(const shape_pair *accepted)
{
    return (convex_pair){&accepted->a, &accepted->b, corner_graph_in(accepted->a.prepared),
                         corner_graph_in(accepted->b.prepared)};
}

/* A caller's unchecked shape, as the polygon stages take it. The result's `polygon` is null if they
 * cannot. A 2D box is packed into `spare`. */
static inline posed_polygon posed_polygon_of(const sx_shape *shape, packed_polygon *spare)
{
    if (shape == NULL || shape->dimension != 2 || shape->radius != 0) {
        return (posed_polygon){0};
    }
    if (shape->form == SX_BOX) {
        pack_rectangle(spare, shape->sides);
        return (posed_polygon){&shape->pose, spare};
    }
    bool is_prepared = shape->form == SX_PREPARED && shape->prepared != NULL;
    return (posed_polygon){&shape->pose,
                           is_prepared ? &prepared_shape_of(shape->prepared)->polygon : NULL};
}

#endif

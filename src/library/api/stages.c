/* Chooses the stages for a pair: the separating axis test for boxes or polygons, then GJK and EPA,
 * then the proved call. */
#include "library/api/stages.h"

#include "library/fast/answers.h"
#include "library/fast/boxes/boxes.h"
#include "library/fast/gjk_epa/gjk_epa.h"
#include "library/fast/zonotopes/zonotopes.h"

NOT_INLINED static stage try_polygons(fast_path path, question asked, const sx_shape *a,
                                      const sx_shape *b, sx_answer *answer)
{
    packed_polygon spares[2];
    posed_polygon first = posed_polygon_of(a, &spares[0]);
    posed_polygon second = posed_polygon_of(b, &spares[1]);
    return first.polygon == NULL || second.polygon == NULL
               ? STAGE_REFERENCE
               : polygon_answer(path, asked, first, second, answer);
}

NOT_INLINED static staged_result validate_and_answer(fast_path path, question asked,
                                                     const sx_shape *a, const sx_shape *b,
                                                     sx_answer *answer)
{
    shape_pair shapes;
    sx_status status = shape_pair_accept(a, b, &shapes);
    stage by = status == SX_OK ? gjk_epa_answer(path, asked, convex_pair_of(&shapes), answer)
                               : STAGE_REFERENCE;
    if (status == SX_OK && by == STAGE_REFERENCE) {
        status = sx_collide_proved(a, b, answer);
        if (status == SX_OK && state_is_enough(asked, answer->state)) {
            write_bare_state(answer, answer->state);
        }
    }
    return (staged_result){status, by};
}

staged_result answer_any_pair(fast_path path, question asked, const sx_shape *a, const sx_shape *b,
                              sx_answer *answer)
{
    stage by = zonotope_answer(path, asked, a, b, answer);
    return by != STAGE_REFERENCE ? (staged_result){SX_OK, by}
                                 : validate_and_answer(path, asked, a, b, answer);
}

/* The stages for boxes, polygons and zonotopes come before validation, which takes longer than they
 * do. */
ALL_INLINED staged_result answer_on_path(fast_path path, question asked, const sx_shape *a,
                                         const sx_shape *b, sx_answer *answer)
{
    stage by = STAGE_REFERENCE;
    if (is_rigid_box(a) && is_rigid_box(b)) {
        by = box_answer(path, asked, a, b, answer);
    } else if (a != NULL && a->dimension == 2) {
        by = try_polygons(path, asked, a, b, answer);
    }
    return by != STAGE_REFERENCE ? (staged_result){SX_OK, by}
                                 : answer_any_pair(path, asked, a, b, answer);
}

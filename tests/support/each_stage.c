/* Calls each fast stage directly, and judges what it returns. */
#include "tests/support/each_stage.h"

#include "library/api/stages.h"
#include "library/fast/boxes/box_exact.h"
#include "library/fast/boxes/boxes.h"
#include "library/fast/filter_input.h"
#include "library/fast/gjk_epa/confirm.h"
#include "library/fast/gjk_epa/gjk_epa.h"
#include "library/fast/zonotopes/zonotopes.h"
#include "tests/support/disagreement.h"
#include "tests/support/pairs.h"

typedef struct {
    const sx_shape *a, *b;
    sx_shape twins[2]; /* prepared, if they are points */
    const sx_answer *exact;
    sx_answer approved; /* the last whole answer that was right, since judging a normal is slow */
    fast_path path;
    question asked;
} trial;

/* ---- The stages ---- */

static bool are_rigid_boxes(const trial *t)
{
    return is_rigid_box(t->a) && is_rigid_box(t->b);
}

static stage try_box_filter(const trial *t, sx_answer *answer)
{
    return are_rigid_boxes(t) ? box_answer(t->path, t->asked, t->a, t->b, answer) : STAGE_REFERENCE;
}

/* The pair takes each lane in turn. Its mirror image fills the others, and has other axes. */
static stage try_batch_filter(const trial *t, sx_answer *answer)
{
    enum { LANES = 4 };
    size_t own = ((size_t)t->asked + (t->a->sides[0] < t->b->sides[0])) % LANES;
    sx_shape_pair pairs[LANES];
    for (size_t k = 0; k < LANES; k++) {
        pairs[k] = k == own ? (sx_shape_pair){t->a, t->b} : (sx_shape_pair){t->b, t->a};
    }
    axis_set axes[LANES];
    ON_PATH(t->path, filter_box_batch, (box_batch){t->asked, pairs, LANES, LANES}, axes);
    if (axes[own] == NOT_FILTERED || (axes[own] == 0 && t->asked == ASK_ALL)) {
        return STAGE_REFERENCE;
    }
    if (axes[own] == 0 || t->asked == ASK_HIT) {
        *answer = (sx_answer){.state = axes[own] == 0 ? SX_SEPARATED : SX_OVERLAPPING};
        return STAGE_DOUBLES;
    }
    return box_exact(t->asked, t->a, t->b, axes[own], answer);
}

/* The double-double stage relies on the filter to decline pairs that are out of range. */
static stage try_box_double_double(const trial *t, sx_answer *answer)
{
    sx_answer ignored;
    if (!are_rigid_boxes(t) ||
        box_answer(t->path, ASK_HIT, t->a, t->b, &ignored) == STAGE_REFERENCE) {
        return STAGE_REFERENCE;
    }
    sx_quaternion scaled[2];
    box_pair pair = {t->a, t->b, near_unit_rotation(rotation_of_box(t->a), &scaled[0]),
                     near_unit_rotation(rotation_of_box(t->b), &scaled[1])};
    return ON_PATH(t->path, box_double_double, t->asked, &pair, ALL_AXES, answer);
}

static stage try_box_exact(const trial *t, sx_answer *answer)
{
    return t->exact && are_rigid_boxes(t) ? box_exact(t->asked, t->a, t->b, ALL_AXES, answer)
                                          : STAGE_REFERENCE;
}

static stage try_polygons(const trial *t, sx_answer *answer)
{
    packed_polygon spares[2];
    posed_polygon a = posed_polygon_of(&t->twins[0], &spares[0]);
    posed_polygon b = posed_polygon_of(&t->twins[1], &spares[1]);
    return a.polygon && b.polygon ? polygon_answer(t->path, t->asked, a, b, answer)
                                  : STAGE_REFERENCE;
}

static stage try_zonotopes(const trial *t, sx_answer *answer)
{
    return zonotope_answer(t->path, t->asked, t->a, &t->twins[1], answer);
}

static stage try_gjk_epa(const trial *t, sx_answer *answer)
{
    shape_pair shapes;
    return t->exact && shape_pair_accept(t->a, t->b, &shapes) == SX_OK
               ? gjk_epa_answer(t->path, t->asked, convex_pair_of(&shapes), answer)
               : STAGE_REFERENCE;
}

static stage try_hill_climbing(const trial *t, sx_answer *answer)
{
    shape_pair shapes;
    if (!t->exact || shape_pair_accept(&t->twins[0], &t->twins[1], &shapes) != SX_OK) {
        return STAGE_REFERENCE;
    }
    convex_pair pair = convex_pair_of(&shapes);
    return pair.a_graph || pair.b_graph ? gjk_epa_answer(t->path, t->asked, pair, answer)
                                        : STAGE_REFERENCE;
}

/* GJK seldom offers a wrong simplex, so this one is made of support points all round the true normal.
 * It is often a feature next to the closest. */
static stage try_nearby_simplex(const trial *t, sx_answer *answer)
{
    const approx_vector tilts[3] = {{3, 1, -2}, {-2, 3, 1}, {-1, -4, 1}};
    shape_pair shapes;
    minkowski_difference d;
    arena_init(&d.cache);
    arena_init(&d.scratch);
    if (!t->exact || t->asked != ASK_ALL || shape_pair_accept(t->a, t->b, &shapes) != SX_OK ||
        !minkowski_init(&d, convex_pair_of(&shapes))) {
        return STAGE_REFERENCE;
    }
    const approx_vector normal = approx_vector_of(t->exact->normal, d.dimension);
    simplex near = {.count = 0};
    for (int k = 0; k < d.dimension; k++) {
        support_point next =
            approx_support(&d, approx_add(normal, approx_scale(tilts[k], 0x1p-12)));
        near.corners[near.count] = next;
        near.count +=
            near.count == 0 || (!same_support_point(&near.corners[0], &next) &&
                                !same_support_point(&near.corners[near.count - 1], &next));
    }
    rounded_push least;
    return confirm_distance(t->path, &d, &near, &least) ? answer_with_push(t->asked, &least, answer)
                                                        : STAGE_REFERENCE;
}

typedef struct {
    const char *name;
    stage (*call)(const trial *t, sx_answer *answer);
    bool has_two_paths;
} named_stage;

static const named_stage stages[] = {{"the box filter", try_box_filter, true},
                                     {"the boxes' batch filter", try_batch_filter, false},
                                     {"the boxes' double-doubles", try_box_double_double, true},
                                     {"the boxes' small integers", try_box_exact, false},
                                     {"the polygon stages", try_polygons, true},
                                     {"the zonotope stages", try_zonotopes, true},
                                     {"GJK and EPA", try_gjk_epa, true},
                                     {"GJK and EPA by hill climbing", try_hill_climbing, false},
                                     {"the filter for a simplex", try_nearby_simplex, false}};

/* ---- Judging them ---- */

static const sx_answer untouched = {SX_TOUCHING, -1, -1, {7, 7, 7}, {7, 7, 7}};

static const char *judge(trial *t, stage by, const sx_answer *answer)
{
    if (by == STAGE_REFERENCE) {
        return same_answer(answer, &untouched) ? NULL : "what it writes when it declines";
    }
    if (!t->exact) {
        return "whether the pair is valid";
    }
    bool is_apart = t->exact->state == SX_SEPARATED;
    if (t->asked == ASK_HIT) {
        return (answer->state == SX_SEPARATED) == is_apart ? NULL : "hit";
    }
    if (t->asked == ASK_PENETRATION && is_apart) {
        return same_answer(answer, &(sx_answer){0}) ? NULL : "a separated pair's zeros";
    }
    if (t->approved.depth >= 0 && same_answer(answer, &t->approved)) {
        return NULL;
    }
    t->approved = *answer;
    return answer_disagreement(t->a, t->b, answer, t->exact);
}

static const char *try_stage(trial *t, const named_stage *tried)
{
    sx_answer answer = untouched;
    t->path = fastest_path();
    stage by = tried->call(t, &answer);
    if (tried->has_two_paths) {
        sx_answer portable = untouched;
        t->path = PATH_PORTABLE;
        if (tried->call(t, &portable) != by || !same_answer(&portable, &answer)) {
            return "the portable path's bits";
        }
    }
    return judge(t, by, &answer);
}

stage_fault find_stage_fault(const sx_shape *a, const sx_shape *b, const sx_answer *exact)
{
    trial t = {a, b, {*a, *b}, exact, .approved = untouched};
    sx_prepared *prepared[2] = {0};
    for (int i = 0; i < 2; i++) {
        t.twins[i] = prepared_twin(t.twins[i], &prepared[i]);
    }
    stage_fault fault = {0};
    for (size_t i = 0; i < sizeof stages / sizeof *stages; i++) {
        for (t.asked = ASK_HIT; t.asked <= ASK_ALL && !fault.differs; t.asked++) {
            fault.differs = try_stage(&t, &stages[i]);
            fault.stage = fault.differs ? stages[i].name : NULL;
        }
    }
    sx_prepared_free(prepared[0]);
    sx_prepared_free(prepared[1]);
    return fault;
}

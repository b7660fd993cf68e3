/* The pair, a kind of case: do two shapes meet, how deep or how far apart are they, and along which
 * normal? This header joins the files of its folder. pair.c has the table of operations. */
#ifndef TOOL_KINDS_PAIR_PAIR_H
#define TOOL_KINDS_PAIR_PAIR_H

#include "tool/draw/canvas.h"
#include "tool/judge/judge.h"
#include "tool/kinds/list.h"
#include "tool/kinds/pair/contacts/manifold_json.h"

/* The exact answer to a pair, or a subject's. fields.c has the table of its fields. */
typedef struct pair_answer {
    bool has_hit, has_state, has_depth, has_distance, has_normal, has_mtv;
    bool hit;
    sx_answer answer; /* a subject's numbers may be NaN or infinite */
    bool has_certificate;
    sx_evidence *certificate; /* from sx_certify_proved */
    bool has_point_a, has_point_b, has_manifold;
    double point_a[3], point_b[3];
    manifold_list manifold;
    /* A curved pair has bounds on its least push. Its other members are then estimates, and `hit`
     * and the state are given only where the bounds decide them. */
    bool has_bounds;
    sx_interval bounds;
} pair_answer;

/* A plugin's answer to a pair. It holds no pointer, since it is sent to another process. */
typedef struct plugin_pair_answer {
    sx_plugin_answer answer;
    bool has_point_a, has_point_b, has_manifold;
    double point_a[3], point_b[3];
    short_manifold manifold;
} plugin_pair_answer;

/* Returns the library's answer, with each of its fields given. */
static inline pair_answer pair_answer_of(sx_answer exact)
{
    return (pair_answer){true,           true, true, true, true, true, exact.state != SX_SEPARATED,
                         .answer = exact};
}

static inline const sx_answer *pair_numbers(const case_answer *answer)
{
    return &((const pair_answer *)answer->values)->answer;
}

/* Whether two exact answers agree. Their normals need not, since several may tie. */
static inline bool same_numbers(const sx_answer *a, const sx_answer *b)
{
    return a->state == b->state && a->depth == b->depth && a->distance == b->distance;
}

/* ---- pair.c. These serve any kind that has an `a` and a `b` ---- */

bool read_pair(const struct json_node *object, struct mesh_cache *meshes, test_case *item,
               problem *why);
void write_pair(struct object_writer *line, const test_case *item);

/* ---- fields.c ---- */

/* Returns "separated", "touching" or "overlapping". */
const char *state_name(sx_state state);

/* ---- judge.c ---- */

verdict judge_pair(const rules *terms, const sx_shape *a, const sx_shape *b, const sx_answer *exact,
                   const pair_answer *claim);

/* The same for any pair. `bounds` are on its least push, and count only if a shape is curved. */
verdict judge_any_pair(const rules *terms, const sx_shape *a, const sx_shape *b,
                       const sx_answer *reference, sx_interval bounds, const pair_answer *claim);

/* The two halves of judge_pair. The quick one uses bounds in plain doubles. It returns true only if
 * those show that there is no finding, and result->kind is then what the exact one would give. */
bool judge_pair_quickly(const rules *terms, const sx_shape *a, const sx_shape *b,
                        const sx_answer *exact, const pair_answer *claim, verdict *result);
verdict judge_pair_exactly(const rules *terms, const sx_shape *a, const sx_shape *b,
                           const sx_answer *exact, const pair_answer *claim);

/* ---- The operations that have a file of their own ---- */

/* plugin.c */
const char *plugin_lacks_pair(const sx_plugin *plugin);
json_t *ask_plugin_for_pair(struct plugin_caller *caller, const test_case *item, void *raw);

/* solve.c */
bool solve_pair(const struct solver_call *call, case_answer *answer, problem *why);

/* Words the library's refusal of a case with two shapes, and names the shape. Returns false. */
bool refuse_shapes(problem *why, sx_status status, const test_case *item);

/* picture.c */
void paint_pair(FILE *out, const picture_content *content);

/* shrink.c */
extern simplifier *const pair_simplifiers[];

/* cause.c */
void find_likely_cause(const struct report *results, struct likely_cause *cause);

/* concave.c */
void explain_by_outline(const rules *terms, const case_facts *facts, json_t *answer,
                        verdict *ruling);

/* Whether a finding says that a value is wrong, and not that the answer is missing or malformed. */
static inline bool is_about_geometry(verdict_kind kind)
{
    return kind > FINDING_NOT_FINITE;
}

static inline bool is_about_points(verdict_kind kind)
{
    return kind == FINDING_POINT || kind == FINDING_MANIFOLD;
}

/* Returns the answer with no witness and no manifold. It owns nothing. */
static inline pair_answer without_points(pair_answer claim)
{
    claim.has_point_a = claim.has_point_b = claim.has_manifold = false;
    claim.manifold = (manifold_list){0};
    return claim;
}

#endif

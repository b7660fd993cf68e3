/* The cast, a kind of case: A stands still and B moves along a line. Do they meet, and when? A ray
 * is a cast whose B is one point. spec/casts.md defines the answer and how it is judged.
 *
 * A cast's `numbers` are one row, the motion. This header joins the files of its folder, and cast.c
 * has the table of operations. */
#ifndef TOOL_KINDS_CAST_CAST_H
#define TOOL_KINDS_CAST_CAST_H

#include "tool/draw/canvas.h"
#include "tool/judge/judge.h"
#include "tool/kinds/list.h"

/* The exact answer to a cast, or a subject's, whose numbers may be NaN or infinite. */
typedef struct cast_answer {
    bool has_hit, has_time, has_normal, has_point;
    bool hit;
    double time;
    double normal[3], point[3];
    /* A curved cast that may hit has bounds on its time, and its other members are estimates. It has
     * `hit` only where that is certain. */
    bool has_bounds;
    sx_interval bounds;
} cast_answer;

/* In 2D the row's third number is not a part of the case, and shared code may change it. */
static inline vec3 motion_of_case(const test_case *item)
{
    return vec3_of(item->numbers, item->a.shape.dimension);
}

/* Whether the shape is one point with no radius, as a ray's B is. */
static inline bool is_one_point(const sx_shape *shape)
{
    return shape->form == SX_POINTS && shape->point_count == 1 && shape->radius == 0;
}

/* judge.c. The claim is a cast_answer. */
verdict judge_cast(const rules *terms, const case_facts *facts, const void *claim);
const char *leave_out_initial_contact(const rules *terms, const test_case *item);

/* cause.c */
extern const diagnosis_operations cast_diagnosis;

/* picture.c */
void paint_cast(FILE *out, const picture_content *content);

/* families/fit.c: the kind's `fit`. */
void fit_cast(struct draft *self, const rules *terms);

#endif

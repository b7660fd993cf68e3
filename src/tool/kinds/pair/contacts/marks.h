/* What a pair's picture shows of its contact: the exact patch, and the subject's points. */
#ifndef TOOL_KINDS_PAIR_CONTACTS_MARKS_H
#define TOOL_KINDS_PAIR_CONTACTS_MARKS_H

#include "tool/kinds/pair/pair.h"

/* Points are measured from the picture's origin. A {0} draws nothing. */
typedef struct contact_marks {
    skeleton patch;   /* its corners on A, in order; for shapes that are apart, A's closest point */
    vec3 to_b;        /* from a point of the patch to its partner on B */
    vec3 normal;      /* the exact normal that the patch belongs to */
    bool is_tie;      /* that is the subject's choice among several, and not sepax's */
    bool is_estimate; /* a shape is curved, so the patch is one estimated point */
    skeleton given;   /* the subject's manifold, and then its witnesses */
    size_t manifold_count;
    char witnesses[3]; /* "a", "b" or "ab" */
    size_t far_count;  /* of the subject's points that are too far away to show */
} contact_marks;

/* Returns {0} if the subject gives no point. It leaves out those that are further than `reach` from
 * the patch. */
contact_marks find_contact_marks(const test_case *pair, const pair_answer *claim, vec3 origin,
                                 double reach);
void contact_marks_free(contact_marks *self);

void draw_contact_marks(const panel *view, const contact_marks *self);

/* Writes two lines of the legend, from this one on. */
void draw_contact_legend(FILE *out, int line, const contact_marks *self);

#endif

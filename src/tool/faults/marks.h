/* The "marks" of a case are the few coarse facts by which an engine's faults differ: the types of
 * the shapes, how near they are, and which features face each other. They do not depend on the
 * case's scale, pose or family. spec/known.md defines each. */
#ifndef TOOL_FAULTS_MARKS_H
#define TOOL_FAULTS_MARKS_H

#include "tool/cases/answer.h"

typedef enum mark { MARK_SHAPES = 0, MARK_STATE, MARK_CORES, MARK_FEATURES, MARK_COUNT } mark;

/* A mark has fewer values than this. The value 0 means that the case does not have the mark. */
enum {
    MOST_MARK_VALUES = 80,
    MARK_NAME_SIZE = 32,
    SHAPE_POINT = 8,
    FIRST_CURVED_TYPE = 9,
    SHAPE_TYPE_COUNT = 12
};

typedef struct case_marks {
    unsigned char kind;      /* its place in case_kinds */
    unsigned char dimension; /* of its shapes; 0 if it has none */
    unsigned char of[MARK_COUNT];
} case_marks;

/* Without the exact answer, which may be null, only MARK_SHAPES is found. That costs next to
 * nothing. */
case_marks marks_of(const test_case *item, const case_answer *exact);

/* Returns the mark's key in a list of faults. */
const char *mark_key(mark which);

/* Writes a value's name, such as "box/ball". Returns false if the mark has no such value. */
bool name_mark_value(mark which, unsigned value, char name[MARK_NAME_SIZE]);

/* Returns the value of this name, or -1. The two sides of a "/" may come in either order. */
int find_mark_value(mark which, const char *name);

/* Returns the value of MARK_SHAPES for two types of shape, each below SHAPE_TYPE_COUNT. */
unsigned pairing_of(unsigned one, unsigned other);

#endif

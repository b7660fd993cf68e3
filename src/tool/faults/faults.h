/* A list of known faults, for --known-by fault. Where a list of cases accepts just those cases, a
 * listed fault accepts the findings of one kind on any case that has its marks, up to a size of
 * error and up to a frequency. So it holds for other seeds and builds. spec/known.md gives the
 * format and the rules. */
#ifndef TOOL_FAULTS_FAULTS_H
#define TOOL_FAULTS_FAULTS_H

#include "tool/faults/census.h"
#include "tool/faults/value_set.h"
#include "tool/json/json_tree.h"

typedef struct known_fault {
    verdict_kind finding;
    unsigned char kind;           /* its place in case_kinds */
    int dimension;                /* 0 for any */
    value_set values[MARK_COUNT]; /* for each mark, the values that a case may have */
    unsigned ways; /* bit w is set if it may be wrong in the wrong_way w; 0 for any */
    double least_error, most_error; /* see relative_error; the most may be infinite */
    /* It was seen so many times in `of` cases that have its marks. If `of` is 0, it may come any
     * number of times. */
    size_t seen, of;
    char *note;  /* owned, or null */
    size_t line; /* in the file that was read */
} known_fault;

/* Start from {0}. */
typedef struct fault_list {
    known_fault *items;
    size_t count;
} fault_list;

void fault_list_free(fault_list *self);

/* ---- faults.c: holding a run to the list ---- */

bool has_marks(const known_fault *self, case_marks marks);

/* Returns the place, from 1, of the first fault that accepts this finding, or 0. */
size_t find_fault(const fault_list *self, case_marks marks, const verdict *ruling);

typedef enum fault_status {
    FAULT_AS_LISTED = 0,
    FAULT_NOT_SEEN, /* but the run was too short to say that it has gone */
    FAULT_GONE,
    FAULT_TOO_COMMON
} fault_status;

/* How a listed fault fared in a run. */
typedef struct fault_outcome {
    fault_status status;
    size_t seen, of; /* as in known_fault, but for this run */
    size_t most;     /* how many times chance allows it to be seen; SIZE_MAX for no limit */
} fault_outcome;

fault_outcome outcome_of_fault(const fault_list *self, size_t index, const census *counts);

/* ---- learn.c ---- */

/* Returns the list for a run's findings. Where the lines of `old` for some kind of finding still
 * describe the run, they are kept as they are. `adds` false only drops what has gone. */
fault_list learn_faults(const fault_list *old, const census *counts, bool adds);

/* ---- fault_json.c ---- */

bool is_fault(const json_node *object);
/* Adds the fault to `list`, which is a fault_list. */
bool read_fault(const json_node *object, size_t line, void *list, problem *why);
void write_fault(FILE *out, const known_fault *self);

/* Reads the name of a kind of finding. */
bool read_finding_name(const char *name, verdict_kind *kind, problem *why);

#endif

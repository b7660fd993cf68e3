/* The families that a generator's options choose. */
#ifndef TOOL_GENERATE_CHOICES_H
#define TOOL_GENERATE_CHOICES_H

#include "tool/generate/family.h"
#include "tool/generate/generator_options.h"

typedef struct choice {
    const case_kind *kind;
    const case_suite *suite;
    const case_family *family;
} choice;

/* Start from {0}. */
typedef struct choice_list {
    choice *items;
    size_t count;
} choice_list;

/* Lists them in the order of the kinds' tables, but with the curved suites last. Fails on a bad name, or if none is chosen. The
 * caller frees the items, even then. */
bool choose_families(const generator_options *options, const own_shapes *own, choice_list *chosen,
                     problem *why);

#endif

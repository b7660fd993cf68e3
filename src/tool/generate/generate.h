/* Generates hard cases, by family (docs/families.md). Case i depends only on the options and on i,
 * and has the same bytes on every machine. */
#ifndef TOOL_GENERATE_GENERATE_H
#define TOOL_GENERATE_GENERATE_H

#include "tool/cases/case.h"
#include "tool/generate/generator_options.h"
#include "tool/text/problem.h"

#include <stdio.h>

#define GENERATED_SCENE_FRAMES 10

typedef struct generator generator;

/* Returns null on failure, as for an unknown name. A generator never changes, so threads may share
 * it. */
generator *generator_create(const generator_options *options, problem *why);
void generator_free(generator *self);

/* Makes case `index`, with the id "SUITE/FAMILY/INDEX". The caller frees it. */
test_case generator_case(const generator *self, uint64_t index);

/* Cases with the same index / run length belong together, as the frames of a scene do, so a shard
 * takes whole runs. It is 1 unless there are scenes. */
uint64_t generator_run_length(const generator *self);

/* Returns how many cases to make if the user gives no count. That is `usual`, unless a curved family
 * would then never get its turn. */
uint64_t generator_default_count(const generator *self, uint64_t usual);

/* Prints a line for each chosen family: its suite, its name, and the fault that it catches. */
void generator_list(const generator *self, FILE *out);

#endif

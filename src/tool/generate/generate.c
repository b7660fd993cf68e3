/* Makes case i from the seed, by the family whose turn it is. */
#include "tool/generate/generate.h"

#include "tool/base/memory.h"
#include "tool/generate/choices.h"
#include "tool/text/text.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define LEAST_SIZE 1e-9
#define MOST_SIZE 1e9

/* Runs of cases take the choices in turn. */
struct generator {
    generator_options options; /* its lists of names last only while it is being made */
    own_shapes own;
    size_t most_own_points;
    uint64_t run_length;
    choice_list choices;
};

static bool read_own_shapes(generator *self, problem *why)
{
    const generator_options *options = &self->options;
    if (!own_shapes_read(&self->own, options->shapes, why) ||
        !own_shapes_finish(&self->own, options->size, options->single, why)) {
        return refuse_within(why, "--shapes");
    }
    self->most_own_points = 1;
    for (size_t i = 0; i < self->own.count; i++) {
        case_shape *shape = &self->own.items[i].shape;
        if (shape->file && !options->names_meshes &&
            !(options->names_objs && shape->file->is_obj)) {
            shape->file = NULL;
        }
        if (shape->shape.point_count > self->most_own_points) {
            self->most_own_points = shape->shape.point_count;
        }
    }
    return true;
}

generator *generator_create(const generator_options *options, problem *why)
{
    if (options->size != 0 && !(LEAST_SIZE <= options->size && options->size <= MOST_SIZE)) {
        refuse(why, "--size takes a length from %g to %g", LEAST_SIZE, MOST_SIZE);
        return NULL;
    }
    generator *self = must_allocate(1, sizeof *self);
    *self = (generator){*options, .run_length = 1};
    if ((options->shapes && !read_own_shapes(self, why)) ||
        !choose_families(options, &self->own, &self->choices, why)) {
        generator_free(self);
        return NULL;
    }
    for (size_t i = 0; i < self->choices.count; i++) {
        if (self->choices.items[i].kind->scenes) {
            self->run_length = GENERATED_SCENE_FRAMES;
        }
    }
    return self;
}

void generator_free(generator *self)
{
    if (self) {
        own_shapes_free(&self->own);
        free(self->choices.items);
    }
    free(self);
}

uint64_t generator_run_length(const generator *self)
{
    return self->run_length;
}

uint64_t generator_default_count(const generator *self, uint64_t usual)
{
    const uint64_t round = self->run_length * self->choices.count;
    const bool ends_curved = is_curved_suite(self->choices.items[self->choices.count - 1].suite);
    return ends_curved && round > usual ? round : usual;
}

void generator_list(const generator *self, FILE *out)
{
    int width = 10;
    for (size_t i = 0; i < self->choices.count; i++) {
        const int length = (int)strlen(self->choices.items[i].suite->name);
        width = length > width ? length : width;
    }
    fprintf(out, "%-*s  %-16s  %-7s  %s\n", width, "SUITE", "FAMILY", "CHOSEN", "CATCHES");
    for (size_t i = 0; i < self->choices.count; i++) {
        const case_family *family = self->choices.items[i].family;
        fprintf(out, "%-*s  %-16s  %-7s  %s\n", width, self->choices.items[i].suite->name,
                family->name, family->scope == ORDINARY ? "default" : "by name", family->catches);
    }
}

static size_t most_points(const generator *self, choice chosen)
{
    const uint64_t asked = self->options.max_points;
    if (self->options.shapes) {
        return self->most_own_points;
    }
    if (asked == 0) {
        return chosen.family->scope == LARGE ? chosen.suite->large : chosen.suite->usual;
    }
    return asked < chosen.suite->limit ? (size_t)asked : chosen.suite->limit;
}

static const char *name_case(test_case *owner, choice chosen, uint64_t index)
{
    char *name = must_allocate_in(owner, NAME_SIZE, 1);
    snprintf(name, NAME_SIZE, "%s/%s/%" PRIu64, chosen.suite->name, chosen.family->name, index);
    return name;
}

/* Returns the power of two by which --size scales a case. That keeps every contact exact. The
 * user's shapes are scaled already. */
static int size_exponent(const generator *self)
{
    return self->options.size > 0 && !self->options.shapes ? nearest_exponent(self->options.size)
                                                           : 0;
}

test_case generator_case(const generator *self, uint64_t index)
{
    const choice chosen = self->choices.items[index / self->run_length % self->choices.count];
    const uint64_t frame = chosen.kind->scenes ? index % self->run_length : 0;
    test_case item = {.kind = chosen.kind};
    draft made = {.dice = dice_for(self->options.seed, index - frame),
                  .suite = chosen.suite->bit,
                  .dimension = chosen.suite->dimension,
                  .single = self->options.single,
                  .most = most_points(self, chosen),
                  .frame = (unsigned)frame,
                  .item = &item,
                  .a = &item.a,
                  .b = &item.b,
                  .only_dimension = self->options.dimension,
                  .own = &self->own};
    /* An extreme family may span the precision's range, and would then leave it. */
    const int exponent = chosen.family->scope == EXTREME ? 0 : size_exponent(self);
    if (self->options.fit) {
        const rules *terms = &self->options.terms;
        made.fitted_margin = ldexp(terms->margin, -exponent);
        made.fitted_tolerance = terms->has_tolerance ? terms->tolerance : 0;
    }
    for (case_part part = {0}; next_shape(&item, &part);) {
        part.shape->shape.points = must_allocate_in(&item, made.most, 3 * sizeof(double));
    }
    if (chosen.kind->row_width > 0) {
        item.numbers = must_allocate_in(&item, made.most, chosen.kind->row_width * sizeof(double));
    }
    /* A scene is named after its first frame. */
    item.scene = chosen.kind->scenes ? name_case(&item, chosen, index - frame) : NULL;
    item.id = must_have(json_string(name_case(&item, chosen, index)));
    chosen.family->make(&made);
    if (exponent != 0) {
        move_scale_case(&item, exponent);
    }
    if (made.single) {
        move_round_to_single(&item);
    }
    if (self->options.fit && chosen.kind->fit) {
        chosen.kind->fit(&made, &self->options.terms);
    }
    item.note = made.note[0] ? must_have(json_string(made.note)) : NULL;
    return item;
}

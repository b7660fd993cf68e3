/* The rows of the shared options, with their help and defaults. */
#include "tool/cli/shared_options.h"

#include "tool/generate/family.h"
#include "tool/text/text.h"

#include <string.h>

enum { PRECISION_DOUBLE, PRECISION_SINGLE };

/* Lists the suites of every kind. The first is the default. */
static const char *suite_help(void)
{
    static char help[MOST_SUITES * NAME_SIZE];
    int length = 0;
    for (const case_kind *const *kind = case_kinds; *kind; kind++) {
        for (const case_suite *suite = (*kind)->suites; suite->name; suite++) {
            length += snprintf(help + length, NAME_SIZE, length == 0 ? "%s (default)" : ", %s",
                               suite->name);
        }
    }
    snprintf(help + length, NAME_SIZE, "; pairs, all-curved or all");
    return help;
}

void gen_request_options(gen_request *request, option rows[GEN_OPTION_COUNT])
{
    static const char *const precisions[] = {"double", "single", NULL};
    *request = (gen_request){.options.seed = 1, .count = 2000};
    generator_options *options = &request->options;
    bool *chosen = &request->chosen;
    const option filled[GEN_OPTION_COUNT] = {
        {"--suite", "NAME,...", suite_help(), .text = &options->suites, .given = chosen},
        {"--family", "NAME,...",
         "these families, or all (default: what an ordinary engine expects)",
         .text = &options->families, .given = chosen},
        {"--max-points", "N", "at most N points in a shape or hull, intervals, or bodies",
         .integer = &options->max_points, .least = 1, .given = chosen},
        {"--dimension", "N", "only 2D or only 3D cases", .integer = &request->dimension, .least = 2,
         .most = 3, .given = chosen},
        {"--shapes", "FILE,...", "pose your own shapes, from mesh files or JSON Lines of shapes",
         .text = &options->shapes, .given = chosen},
        {"--size", "L", "shapes of about this size (default 1)", .number = &options->size,
         .given = &request->has_size},
        {"--fit", NULL, "place near contacts just outside the allowance, so that they are decided",
         .flag = &options->fit, .given = chosen},
        {"--count", "N", "how many cases (default 2000)", .integer = &request->count,
         .given = &request->has_count},
        {"--seed", "N", "the same seed gives the same cases (default 1)", .integer = &options->seed,
         .given = chosen},
        {"--precision", "WIDTH", "of the subject's numbers: double (default) or single",
         .choice = &request->precision, .choices = precisions},
    };
    memcpy(rows, filled, sizeof filled);
}

bool gen_request_is_single(const gen_request *request)
{
    return request->precision == PRECISION_SINGLE;
}

generator_options gen_request_settled(const gen_request *request, const rules *terms)
{
    if (request->has_size && request->options.size == 0) {
        GIVE_UP("--size must be more than 0");
    }
    generator_options options = request->options;
    options.dimension = (int)request->dimension;
    options.terms = *terms;
    options.single = options.terms.single = gen_request_is_single(request);
    return options;
}

generator *gen_request_open(gen_request *request, const rules *terms)
{
    const generator_options options = gen_request_settled(request, terms);
    problem why = {0};
    generator *opened = generator_create(&options, &why);
    if (!opened) {
        GIVE_UP("%s", why.text);
    }
    request->count =
        request->has_count ? request->count : generator_default_count(opened, request->count);
    return opened;
}

void rule_options(rules *terms, const char **fields, option rows[RULE_OPTION_COUNT])
{
    const option filled[RULE_OPTION_COUNT] = {
        {"--judge", "FIELD,...", "judge only these fields of an answer", .text = fields},
        {"--margin", "M", "allow this length (default 0)", .number = &terms->margin},
        {"--tolerance", "T", "allow T times the smaller diameter (default 1e-8; single 1e-4)",
         .number = &terms->tolerance, .given = &terms->has_tolerance},
        {"--depth-slack", "R", "let a depth be too great by a further R times itself",
         .number = &terms->depth_slack},
        {"--slop", "S", "let a depth be wrong by S, and a normal's push be too great by S",
         .number = &terms->slop},
        /* The ceiling is a half turn, rounded up. It catches most angles that are in degrees. */
        {"--angle", "RADIANS", "let a normal be turned this far from a right one",
         .number = &terms->angle, .ceiling = 3.1416},
        {"--band", "LOW,HIGH", "a cast may stop at any separation from LOW to HIGH (default 0,0)",
         .range = terms->band},
        {"--skip-initial-contact", NULL, "leave out the casts whose shapes start in contact",
         .flag = &terms->skip_initial_contact},
        {"--flat", NULL, "judge the hit of two shapes in one plane, or on one line, within it",
         .flag = &terms->flat},
        {"--full-patch", NULL, "demand a manifold that spans the whole contact patch",
         .flag = &terms->full_patch},
        {"--extra-pairs", NULL, "the subject is a broad phase that may list bodies that are apart",
         .flag = &terms->extra_pairs},
        {"--exact", NULL, "demand the exact hit, state, hull and pairs", .flag = &terms->exact},
    };
    memcpy(rows, filled, sizeof filled);
}

/* sepax gen: writes generated cases, with their exact answers if asked. */
#include "tool/base/memory.h"
#include "tool/cases/solver.h"
#include "tool/cases/writer.h"
#include "tool/cli/shared_options.h"
#include "tool/text/text.h"

#include <string.h>

static exit_status write_cases(const generator *source, uint64_t count, bool expect)
{
    /* Where normals tie, the fastest method's choice may change from version to version. */
    solver *exact = solver_create((solver_options){.method = SOLVE_SAT});
    problem why;
    bool answered = true;
    for (uint64_t index = 0; index < count && answered && !ferror(stdout); index++) {
        test_case item = generator_case(source, index);
        case_answer answer = {0};
        answered = !expect || solver_answer(exact, &item, &answer, &why);
        if (answered) {
            write_case(stdout, &item, expect ? &answer : NULL);
            putchar('\n');
        }
        if (item.scene && (index + 1) % GENERATED_SCENE_FRAMES == 0) {
            solver_forget_scene(exact, item.scene);
        }
        answer_free(&answer);
        case_free(&item);
    }
    solver_free(exact);
    return answered ? EXIT_WELL : complain("%s", why.text);
}

enum { ALLOWANCE_OPTION_COUNT = 4 };

/* Writes the rows of those of the judge's options that --fit goes by. */
static void allowance_options(rules *terms, option rows[ALLOWANCE_OPTION_COUNT])
{
    option all[RULE_OPTION_COUNT];
    rule_options(terms, NULL, all);
    for (size_t i = 0; i < RULE_OPTION_COUNT; i++) {
        if (list_has("--margin,--tolerance,--band,--exact", all[i].name, strlen(all[i].name))) {
            *rows++ = all[i];
        }
    }
}

exit_status command_gen(int argc, char **argv)
{
    gen_request request;
    bool expect = false;
    bool list = false;
    rules terms = {0};
    option rows[GEN_OPTION_COUNT + ALLOWANCE_OPTION_COUNT + 2] = {
        [GEN_OPTION_COUNT + ALLOWANCE_OPTION_COUNT] =
            {"--expect", NULL, "add the exact answer, or a curved case's bounds, as \"expect\"",
             .flag = &expect},
        {"--list", NULL, "list the suites and families, and what each catches", .flag = &list},
    };
    gen_request_options(&request, rows);
    allowance_options(&terms, rows + GEN_OPTION_COUNT);
    command_syntax syntax = {"sepax gen [OPTION...]", "Writes hard cases, one a line.", rows,
                             sizeof rows / sizeof rows[0], NULL};
    const operands rest = parse_options(&syntax, argc, argv);
    if (rest.count > 0) {
        return complain("gen reads no file, so \"%s\" has no meaning; see sepax gen --help",
                        rest.items[0]);
    }
    const bool has_band = terms.band[0] != 0 || terms.band[1] != 0;
    if (!request.options.fit &&
        (terms.margin > 0 || terms.has_tolerance || terms.exact || has_band)) {
        return complain("the allowance changes the cases only with --fit; give that too");
    }
    /* In single precision, the file's numbers are not yet floats. */
    request.options.names_meshes = !gen_request_is_single(&request);
    if (list) {
        request.options.suites = request.options.suites ? request.options.suites : "all";
        request.options.families = request.options.families ? request.options.families : "all";
    }
    memory_remedy = "allow more, or make the input smaller";
    generator *source = gen_request_open(&request, &terms);
    if (list) {
        generator_list(source, stdout);
    }
    const exit_status status = list ? EXIT_WELL : write_cases(source, request.count, expect);
    generator_free(source);
    return status;
}

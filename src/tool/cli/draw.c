/* sepax draw: a case and its exact answer as SVG. */
#include "tool/base/memory.h"
#include "tool/cases/reader.h"
#include "tool/cases/solver.h"
#include "tool/cli/options.h"
#include "tool/draw/canvas.h"

#include <string.h>
#include <unistd.h>

/* Reads the frames of all scenes before the chosen case, and then that case. On failure it prints
 * why, and returns false. */
static bool read_up_to(case_reader *reader, size_t chosen, case_list *cases)
{
    for (size_t number = 1; number <= chosen; number++) {
        test_case item;
        problem why;
        read_result result = case_read(reader, &item, &why);
        if (result == READ_OK && (number == chosen || item.scene)) {
            case_list_add(cases, must_copy_case(&item));
        }
        case_free(&item);
        if (result == READ_END) {
            complain("there is no case %zu to draw: the input holds %zu", chosen, number - 1);
            return false;
        }
        if (result == READ_FAILED || (result == READ_BAD && number == chosen)) {
            report_problem(case_reader_stream(reader), &why);
            return false;
        }
    }
    return true;
}

static bool solve_and_draw(const case_reader *reader, const case_list *read)
{
    problem why;
    const test_case *last = &read->items[read->count - 1];
    solver *exact = solver_create((solver_options){0});
    case_list accepted = {0};
    case_answer answer = {0};
    bool answered = false;
    for (const test_case *item = read->items; item <= last; item++) {
        answer_free(&answer);
        answered = (item == last || (last->scene && strcmp(item->scene, last->scene) == 0)) &&
                   solver_answer(exact, item, &answer, &why);
        if (answered) {
            case_list_add(&accepted, must_copy_case(item));
        }
    }
    if (answered) {
        last->kind->draw(stdout, &(picture_content){.cases = &accepted, .exact = &answer});
    } else {
        report_problem(case_reader_stream(reader), &why);
    }
    answer_free(&answer);
    case_list_free(&accepted);
    solver_free(exact);
    return answered;
}

static void mention_more_cases(case_reader *reader)
{
    test_case next;
    problem why;
    if (case_read(reader, &next, &why) == READ_OK) {
        fputs("sepax: that is the first of several cases; --only N draws another\n", stderr);
    }
    case_free(&next);
}

exit_status command_draw(int argc, char **argv)
{
    uint64_t only = 0;
    const option rows[] = {{"--only", "N",
                            "draw the Nth case (default 1); a frame shows its whole scene",
                            .integer = &only, .least = 1}};
    const command_syntax syntax = {"sepax draw [OPTION...] [FILE]",
                                   "Writes a picture of one case and its answer, as SVG.\n"
                                   "No file, or -, is standard input.",
                                   rows, 1, "Example: sepax gen --count 1 | sepax draw > case.svg"};
    const operands files = parse_options(&syntax, argc, argv);
    if (files.count > 1) {
        return complain("draw takes one file, and writes the picture to standard output");
    }
    const char *path = files.count > 0 ? files.items[0] : "-";
    problem why;
    case_reader *reader = case_reader_open(path, &why);
    if (!reader) {
        return complain("%s", why.text);
    }
    case_list cases = {0};
    const bool drawn =
        read_up_to(reader, only > 0 ? only : 1, &cases) && solve_and_draw(reader, &cases);
    if (drawn && only == 0 && (strcmp(path, "-") != 0 || !isatty(STDIN_FILENO))) {
        mention_more_cases(reader);
    }
    case_list_free(&cases);
    case_reader_close(reader);
    return drawn ? EXIT_WELL : EXIT_BAD_INPUT;
}

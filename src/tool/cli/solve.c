/* sepax solve: answers cases, each as soon as it has arrived. */
#include "tool/cases/reader.h"
#include "tool/cases/solver.h"
#include "tool/cases/writer.h"
#include "tool/cli/options.h"
#include "tool/kinds/list.h"

#include <time.h>

enum { MOST_THREADS = 1024, FEW_POINTS = 64, TICK_NANOSECONDS = 10000000 };

/* Answers to quick cases share a write. None waits for input, or for a case that may be slow. */
static void flush_before(const test_case *item, long *last_tick)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    const long tick = now.tv_sec * (1000000000 / TICK_NANOSECONDS) + now.tv_nsec / TICK_NANOSECONDS;
    const bool is_quick =
        item->scene == NULL &&
        item->count + item->a.shape.point_count + item->b.shape.point_count <= FEW_POINTS;
    if (!is_quick || tick != *last_tick) {
        fflush(stdout);
    }
    *last_tick = tick;
}

/* Writes the answer, or the error in its place. */
static bool answer_case(solver *exact, const test_case *item, bool readable, problem *why)
{
    case_answer answer = {0};
    const bool answered = readable && solver_answer(exact, item, &answer, why);
    if (answered) {
        write_answer(stdout, item, &answer);
    } else {
        write_error(stdout, item, why->text);
    }
    answer_free(&answer);
    putchar('\n');
    return answered;
}

/* Which cases have been read. */
typedef struct cases_seen {
    bool pair, other;
} cases_seen;

static bool solve_file(solver *exact, const char *path, cases_seen *seen)
{
    problem why;
    case_reader *reader = case_reader_open(path, &why);
    if (reader == NULL) {
        complain("%s", why.text);
        return false;
    }
    case_reader_converse(reader, stdout);
    bool all_answered = true;
    long last_tick = 0;
    read_result result = READ_OK;
    while (result != READ_FAILED && !ferror(stdout)) {
        test_case item;
        if ((result = case_read(reader, &item, &why)) == READ_END) {
            break;
        }
        if (result == READ_OK) {
            *(item.kind == &pair_kind ? &seen->pair : &seen->other) = true;
        }
        flush_before(&item, &last_tick);
        if (!ferror(stdout) &&
            (result == READ_FAILED || !answer_case(exact, &item, result == READ_OK, &why))) {
            fflush(stdout);
            report_problem(case_reader_stream(reader), &why);
            all_answered = false;
        }
        case_free(&item);
    }
    fflush(stdout);
    case_reader_close(reader);
    return all_answered;
}

static void warn_of_idle_option(solver_options options, cases_seen seen)
{
    const char *for_pairs = options.certificates ? "--certificate"
                            : options.manifold   ? "--manifold"
                            : options.points     ? "--points"
                                                 : NULL;
    if (for_pairs && seen.other && !seen.pair) {
        complain("%s applies only to pairs, and no case was one", for_pairs);
    }
}

static exit_status solve_files(solver_options options, const operands *files)
{
    static char answers[1 << 16];
    setvbuf(stdout, answers, _IOFBF, sizeof answers);
    solver *exact = solver_create(options);
    cases_seen seen = {0};
    bool all_answered = files->count > 0 || solve_file(exact, "-", &seen);
    for (size_t i = 0; i < files->count && !ferror(stdout); i++) {
        all_answered &= solve_file(exact, files->items[i], &seen);
    }
    warn_of_idle_option(options, seen);
    solver_free(exact);
    return all_answered ? EXIT_WELL : EXIT_BAD_INPUT;
}

exit_status command_solve(int argc, char **argv)
{
    static const char *const methods[] = {
        [SOLVE_AUTO] = "auto",     [SOLVE_SAT] = "sat",       [SOLVE_SHADOW] = "shadow",
        [SOLVE_PROVED] = "proved", [SOLVE_ORACLE] = "oracle", NULL};
    solver_options chosen = {0};
    int method = SOLVE_AUTO;
    uint64_t threads = 1;
    const option options[] = {
        {"--method", "NAME",
         "auto (the quickest; default), proved (the call that has a theorem), sat (the separating "
         "axis test), shadow (2D tests on shadows) or oracle (MPFR). All give the same state, "
         "depth, distance and time",
         .choice = &method, .choices = methods},
        {"--certificate", NULL,
         "add evidence for 'sepax check' to each pair's answer, which then comes from the "
         "proved call whatever the method",
         .flag = &chosen.certificates},
        {"--points", NULL,
         "add point_a and point_b to each pair's answer: the closest points of shapes that are "
         "apart, and otherwise the two that meet when B is moved by the mtv",
         .flag = &chosen.points},
        {"--manifold", NULL,
         "add the corners of the contact patch to each pair that hits. With this or --points, the "
         "whole answer comes from the proved call, unless the method is oracle",
         .flag = &chosen.manifold},
        {"--contacts", NULL, "add the answer for each pair of bodies that meet in a scene",
         .flag = &chosen.contacts},
        {"--threads", "N", "threads for a scene's pair tests (default 1); the output is the same",
         .integer = &threads, .least = 1, .most = MOST_THREADS},
    };
    const command_syntax syntax = {
        "sepax solve [OPTION...] [FILE...]",
        "Reads cases as JSON Lines, and writes the exact answer to each on one line.\n"
        "A case with a cylinder, a cone or an ellipsoid gets bounds that are certain instead.\n"
        "No file, or -, is standard input.",
        options, sizeof options / sizeof *options,
        "Cases:\n"
        "  {\"a\":{\"box\":[2,2]},\"b\":{\"points\":[[0,0]],\"radius\":1,\"position\":[1.5,0]}}\n"
        "  {\"a\":{\"box\":[2,2]},\"b\":{\"points\":[[0,5]]},\"motion\":[0,-8]}\n"
        "  {\"hull\":[[0,0],[2,0],[1,0],[1,1]]}\n"
        "  {\"sort\":[[0,1],[1,2],[-1,0]]}\n"
        "  {\"scene\":\"s\",\"set\":[{\"id\":1,\"min\":[0,0],\"max\":[1,1]}]}\n\n"
        "A bad case gets an error line in its place, and the exit status is then 2."};

    const operands files = parse_options(&syntax, argc, argv);
    chosen.method = (solver_method)method;
    chosen.threads = (unsigned)threads;
    return solve_files(chosen, &files);
}

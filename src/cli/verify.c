/* sepax verify: judges another implementation. */
#include "cli/gen.h"
#include "verify/interrupt.h"
#include "verify/memory.h"
#include "verify/source.h"
#include "verify/whole_file.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

typedef struct verify_request {
    gen_request generated;
    const char *cases, *json, *fields;
    rules terms;
    double timeout;
    uint64_t only, examples;
    invocation run;
} verify_request;

static bool parse(int argc, char **argv, verify_request *wish, exit_status *status)
{
    rules *terms = &wish->terms;
    option rows[] = {
        [GEN_OPTION_COUNT] = {"--cases", "FILE",
                              "take the cases from a file, or - (standard input)",
                              .text = &wish->cases},
        {"--only", "N", "judge just the Nth case", .integer = &wish->only, .least = 1},
        {"--timeout", "SECONDS", "for each case (default 10)", .number = &wish->timeout},
        {"--judge", "FIELD,...", "judge only these fields of an answer", .text = &wish->fields},
        {"--margin", "M", "allow this length (default 0)", .number = &terms->margin},
        {"--tolerance", "T", "allow T times the smaller diameter (default 1e-8; single 1e-4)",
         .number = &terms->tolerance, .given = &terms->has_tolerance},
        {"--depth-slack", "R", "let a depth be too great by a further R times itself",
         .number = &terms->depth_slack},
        {"--extra-pairs", NULL, "the subject is a broad phase that may list bodies that are apart",
         .flag = &terms->extra_pairs},
        {"--exact", NULL, "demand the exact hit, state, hull and pairs", .flag = &terms->exact},
        {"--examples", "N", "show at most N findings (default 5)", .integer = &wish->examples},
        {"--json", "FILE", "write the whole report to a file, or - (standard output)",
         .text = &wish->json},
    };
    gen_request_options(&wish->generated, rows);
    const command_syntax syntax = {
        "sepax verify [OPTION...] -- COMMAND [ARGUMENT...]",
        "Sends cases to a command, the subject, and judges its answers against the exact ones.",
        rows, sizeof rows / sizeof *rows,
        "The subject reads one case a line and writes one answer a line, such as {\"hit\":true}.\n"
        "Exit status: 0 no findings, 1 findings, 2 bad usage, a bad case, or nothing decided."};
    operands rest;
    if (!parse_options(&syntax, argc, argv, &rest, status)) {
        return false;
    }
    if (rest.before_dashes > 0) {
        *status = complain("\"%s\" is not an option: the subject's command goes after \"--\", and "
                           "a file of cases after --cases",
                           rest.items[0]);
        return false;
    }
    terms->single = gen_request_is_single(&wish->generated);
    wish->run.command = rest.items;
    wish->run.reads_standard_input = wish->cases && strcmp(wish->cases, "-") == 0;
    return true;
}

static bool is_same_file(const char *one, const char *other)
{
    struct stat a;
    struct stat b;
    return stat(one, &a) == 0 && stat(other, &b) == 0 && S_ISREG(a.st_mode) &&
           a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}

static bool json_is_on_standard_output(const verify_request *wish)
{
    return wish->json && (strcmp(wish->json, "-") == 0 || strcmp(wish->json, "/dev/stdout") == 0);
}

static bool check_request(verify_request *wish, problem *why)
{
    if (!wish->run.command[0]) {
        return refuse(why, "name the subject after \"--\", as in: sepax verify -- ./my-engine");
    }
    if (wish->timeout == 0) {
        return refuse(why, "--timeout must be more than 0");
    }
    if (wish->cases && wish->generated.chosen) {
        return refuse(why, "--cases does not go with the options that generate cases; drop one");
    }
    if (wish->fields && !rules_judge_only(&wish->terms, wish->fields, why)) {
        return refuse_within(why, "--judge");
    }
    if (!wish->json || json_is_on_standard_output(wish)) {
        return true;
    }
    if (wish->cases &&
        is_same_file(wish->run.reads_standard_input ? "/dev/stdin" : wish->cases, wish->json)) {
        return refuse(why, "--json would overwrite the cases in %s; name another file", wish->json);
    }
    return whole_file_check(wish->json, why);
}

static bool write_reports(const verify_request *wish, const report *results, problem *why)
{
    bool written = true;
    whole_file file;
    if (json_is_on_standard_output(wish)) {
        print_json_report(stdout, results, &wish->run);
    } else if (wish->json) {
        written = whole_file_open(wish->json, &file, why);
        if (written) {
            print_json_report(file.stream, results, &wish->run);
            written = whole_file_close(&file, why);
        }
    }
    print_summary(json_is_on_standard_output(wish) ? stderr : stdout, results, &wish->run,
                  wish->examples);
    fflush(stdout);
    return written;
}

static exit_status status_of(const report *results)
{
    const tally *total = &results->total;
    if (results->incomplete || results->refused > 0 || total->of[VERDICT_OWN_ERROR] > 0) {
        return EXIT_BAD_INPUT;
    }
    if (tally_findings(total) > 0) {
        return EXIT_FINDINGS;
    }
    if (total->of[VERDICT_PASSED] == 0) {
        return complain("no case was decided, so the run shows nothing: %s",
                        tally_cases(total) == 0
                            ? "there were no cases"
                            : "each was skipped or within its allowance of touching");
    }
    return EXIT_WELL;
}

/* Exactly one of `reader` and `generated` is not null. */
static exit_status run_on(const verify_request *wish, case_reader *reader,
                          const generator *generated)
{
    subject *tested = command_subject(wish->run.command, wish->timeout);
    report results = report_begin(wish->terms);
    verifier *run = verifier_create(tested, &results);
    problem why = {0};
    catch_interrupts();
    results.incomplete =
        reader ? !verify_file(run, reader, wish->only, &results.refused, &why)
               : !verify_generated(run, generated, wish->generated.count, wish->only, &why);
    verifier_free(run);
    tested->destroy(tested);

    if (results.incomplete) {
        complain("%s", why.text);
    }
    bool never_began = results.incomplete && tally_cases(&results.total) == 0;
    bool written = never_began || write_reports(wish, &results, &why);
    exit_status status = written ? status_of(&results) : complain("%s", why.text);
    report_free(&results);
    honour_interrupt();
    return status;
}

static exit_status open_and_run(verify_request *wish)
{
    problem why = {0};
    if (!check_request(wish, &why)) {
        return complain("%s", why.text);
    }
    exit_status status = EXIT_BAD_INPUT;
    if (wish->cases) {
        case_reader *reader = case_reader_open(wish->cases, &why);
        if (!reader) {
            return complain("%s", why.text);
        }
        status = run_on(wish, reader, NULL);
        case_reader_close(reader);
    } else {
        generator *generated = gen_request_open(&wish->generated);
        if (generated) {
            status = run_on(wish, NULL, generated);
            generator_free(generated);
        }
    }
    return status;
}

static bool is_option(const char *word, const char *name)
{
    return strcspn(word, "=") == strlen(name) && strncmp(word, name, strlen(name)) == 0;
}

/* As the user typed it, since sepax may not be on the search path. */
static char *program_path(void)
{
#ifdef __GLIBC__
    extern char *program_invocation_name;
    return program_invocation_name;
#else
    return "sepax";
#endif
}

/* The command line up to "--", as a replay repeats it. */
static char **options_to_repeat(int argc, char **argv)
{
    char **words = must_allocate((size_t)argc + 2, sizeof *words);
    size_t count = 0;
    words[count++] = program_path();
    for (int i = 0; i < argc && strcmp(argv[i], "--") != 0; i++) {
        if (is_option(argv[i], "--json") || is_option(argv[i], "--only") ||
            is_option(argv[i], "--examples")) {
            i += strchr(argv[i], '=') == NULL;
        } else {
            words[count++] = argv[i];
        }
    }
    return words;
}

exit_status command_verify(int argc, char **argv)
{
    char **repeated = options_to_repeat(argc, argv);
    verify_request wish = {.timeout = 10, .examples = 5, .run.options = repeated};
    exit_status status = EXIT_WELL;
    if (parse(argc, argv, &wish, &status)) {
        status = open_and_run(&wish);
    }
    free(repeated);
    return status;
}

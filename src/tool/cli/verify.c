/* sepax verify: judges another implementation. */
#include "tool/base/progress.h"
#include "tool/base/whole_file.h"
#include "tool/base/workers.h"
#include "tool/cli/verify_request.h"
#include "tool/run/run.h"
#include "tool/subject/exchange.h"
#include "tool/text/text.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* ---- Output ---- */

/* Unless --known-by says otherwise, a list of faults stays one. */
static bool lists_by_fault(const verify_request *asked, const known_list *known)
{
    return asked->has_known_by ? asked->known_by == KNOWN_BY_FAULT
                               : known && known->faults.count > 0;
}

/* `results` is null for OUTPUT_CASES. */
static bool print_output(FILE *out, output_kind kind, const verify_request *asked,
                         const report *results, problem *why)
{
    static void (*const formats[])(FILE *, const report *,
                                   const invocation *) = {[OUTPUT_JSON] = print_json_report,
                                                          [OUTPUT_JUNIT] = print_junit_report,
                                                          [OUTPUT_HTML] = print_html_report};
    if (kind == OUTPUT_CASES) {
        return write_cases_as_sent(out, &asked->source, asked->form, why);
    }
    if (kind != OUTPUT_KNOWN) {
        formats[kind](out, results, &asked->run);
        return true;
    }
    if (results->incomplete) {
        return refuse(why, "%s was not written, since the run is incomplete", asked->outputs[kind]);
    }
    known_list list = report_as_known(results, lists_by_fault(asked, results->known));
    known_write(out, &list);
    known_free(&list);
    return true;
}

/* Complains if it fails. */
static bool write_output(output_kind kind, const verify_request *asked, const report *results)
{
    problem why = {0};
    whole_file file;
    bool written = false;
    if (is_standard_output(asked->outputs[kind])) {
        written = print_output(stdout, kind, asked, results, &why);
    } else if (whole_file_open(asked->outputs[kind], &file, &why)) {
        if (print_output(file.stream, kind, asked, results, &why)) {
            written = whole_file_close(&file, &why);
        } else {
            whole_file_abandon(&file);
        }
    }
    if (!written) {
        complain("%s", why.text);
    }
    return written;
}

static exit_status deliver(const verify_request *asked, const report *results)
{
    bool written = true;
    FILE *terminal = stdout;
    for (output_kind kind = 0; kind < OUTPUT_CASES; kind++) {
        written = (!asked->outputs[kind] || write_output(kind, asked, results)) && written;
        terminal = is_standard_output(asked->outputs[kind]) ? stderr : terminal;
    }
    print_summary(terminal, results, &asked->run, asked->examples);
    written = fflush(terminal) == 0 && !ferror(terminal) && written;
    run_outcome ending = report_outcome(results);
    if (ending == OUTCOME_NOTHING_DECIDED) {
        return complain("no case was decided, so the run shows nothing: %s",
                        tally_cases(&results->total) == 0 ? "there were no cases"
                        : results->left_in_doubt > 0
                            ? "each was skipped or undecided"
                            : "each was skipped or within its allowance of touching");
    }
    if (!written || ending == OUTCOME_UNSOUND) {
        return EXIT_BAD_INPUT;
    }
    return ending == OUTCOME_FINDINGS ? EXIT_FINDINGS : EXIT_WELL;
}

/* ---- The run ---- */

typedef struct finished_run {
    const verify_request *asked;
    verifier_setup setup;
    report *results;
} finished_run;

static void study_findings(void *context)
{
    const finished_run *run = context;
    report_find_cause(run->results);
    if (!run->results->incomplete && run->setup.tested->copy) {
        shrink_findings(run->setup, run->asked->shrinking, run->results);
    }
}

static exit_status judge_subject(const verify_request *asked, verifier_setup setup)
{
    report results = {.terms = asked->terms,
                      .could_fit = asked->source.generated && !asked->generated.options.fit};
    problem why = {0};
    catch_interrupts();
    progress_start();
    bool complete = run_cases(setup, &asked->source, asked->jobs, &results, &why);
    finished_run run = {asked, setup, &results};
    run_workers(study_findings, &run, 1, sizeof run);
    progress_stop();
    if (!complete) {
        complain("%s", why.text);
    }
    bool never_began = !complete && !interrupted() && tally_cases(&results.total) == 0;
    exit_status status = never_began ? EXIT_BAD_INPUT : deliver(asked, &results);
    /* This comes before anything is freed, since a worker may have been left behind. */
    honour_interrupt();
    report_free(&results);
    return status;
}

/* Tries the plugin once, so that one that cannot be loaded is bad usage, and not a crash on every
 * case. The line that is sent is no case, so `serve` answers it without calling the plugin. */
static void try_plugin(char *const *command, double timeout)
{
    exchange trial;
    problem why;
    if (!exchange_run(command, &(text_line){"{}\n", 3}, 1, timeout, &trial, &why)) {
        GIVE_UP("%s", why.text);
    }
    const char *ours = strstr(trial.log, "sepax: ");
    const char *said = ours ? ours + strlen("sepax: ") : trial.log;
    if (trial.answered == 0 && ours) {
        GIVE_UP("%.*s", (int)strcspn(said, "\n"), said);
    }
    if (trial.answered == 0) {
        GIVE_UP("the plugin %s as it started%s%s", trial.cut == CUT_TIMEOUT ? "timed out" : "died",
                said[0] != '\0' ? ", after printing: " : "", said);
    }
    exchange_free(&trial);
}

/* A plugin says whether it takes curved shapes, but a program cannot. One that was written for an
 * earlier --suite all must not be blamed for a key that it has never seen. */
static bool withholds_curved(const verify_request *asked)
{
    const generator_options *chosen = &asked->generated.options;
    return asked->run.command[0] && list_has(chosen->suites, "all", strlen("all")) &&
           !strstr(chosen->suites, "curved") && !chosen->shapes;
}

static exit_status open_subject_and_judge(const verify_request *asked)
{
    char *ourselves = access("/proc/self/exe", X_OK) == 0 ? "/proc/self/exe" : program_path;
    char *const serve[] = {ourselves, "serve", "--packed", "--", (char *)asked->plugin, NULL};
    known_list known = {0};
    problem why = {0};
    if (asked->known && !known_read(&known, asked->known, asked->form, &why)) {
        GIVE_UP("%s", why.text);
    }
    if (asked->plugin) {
        try_plugin(serve, asked->timeout);
    }
    subject *tested = asked->answers ? answers_subject(asked->answers, &why)
                                     : command_subject(asked->plugin ? serve : asked->run.command,
                                                       asked->timeout);
    if (!tested) {
        GIVE_UP("%s", why.text);
    }
    exit_status status = judge_subject(
        asked, (verifier_setup){
                   tested, asked->form, asked->known ? &known : NULL,
                   .marked = known.faults.count > 0 || lists_by_fault(asked, &known),
                   .lists_faults = asked->outputs[OUTPUT_KNOWN] && lists_by_fault(asked, &known),
                   .packed = asked->plugin != NULL, .withholds_curved = withholds_curved(asked)});
    tested->destroy(tested);
    known_free(&known);
    return status;
}

exit_status command_verify(int argc, char **argv)
{
    verify_request asked;
    verify_request_parse(argc, argv, &asked);
    exit_status status = EXIT_WELL;
    if (!asked.outputs[OUTPUT_CASES]) {
        status = open_subject_and_judge(&asked);
    } else if (!write_output(OUTPUT_CASES, &asked, NULL)) {
        status = EXIT_BAD_INPUT;
    }
    generator_free(asked.source.generated);
    free((void *)asked.run.options);
    honour_interrupt();
    return status;
}

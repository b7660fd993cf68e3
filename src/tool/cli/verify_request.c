/* Parses the command line of sepax verify, and checks that its options go together. */
#include "tool/cli/verify_request.h"

#include "tool/base/progress.h"
#include "tool/base/whole_file.h"
#include "tool/run/run.h"
#include "tool/text/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define MOST_SHARDS 1000000

static const char *const output_options[OUTPUT_COUNT] = {"--json", "--junit", "--html",
                                                         "--write-known", "--write-cases"};

/* The values of --judge and --shard need more work before they go into the request. */
static operands parse(int argc, char **argv, verify_request *asked, const char **fields,
                      const char **shard)
{
    static const char *const known_by[] = {"case", "fault", NULL};
    const char **outputs = asked->outputs;
    option rows[] = {
        [GEN_OPTION_COUNT +
         RULE_OPTION_COUNT] = {"--cases", "FILE",
                               "take the cases from a file, or - (standard input)",
                               .text = &asked->source.path},
        {"--seconds", "N", "go on until the time is up, or until --count if that is given",
         .number = &asked->seconds, .given = &asked->is_timed},
        {"--only", "N", "judge just the Nth case", .integer = &asked->source.only, .least = 1},
        {"--shard", "I/N", "judge part I of N, counting from 1", .text = shard},
        {"--posed", NULL, "send each shape as points, with its pose applied",
         .flag = &asked->form.posed},
        {"--polygons", NULL, "send each 2D shape as its corners, anticlockwise",
         .flag = &asked->form.polygons},
        {"--send-obj", NULL,
         "send a large shape of --shapes as its OBJ file's path, not its points",
         .flag = &asked->generated.options.names_objs},
        {"--send-mesh", NULL, "do the same for a mesh file of any format",
         .flag = &asked->generated.options.names_meshes},
        {"--plugin", "LIB.so", "the subject is a plugin, not a command", .text = &asked->plugin},
        {"--answers", "FILE", "the subject has left its answers in a file",
         .text = &asked->answers},
        {output_options[OUTPUT_CASES], "FILE",
         "only write the cases as they would be sent, for --answers",
         .text = &outputs[OUTPUT_CASES]},
        {"--timeout", "SECONDS", "for each case (default 10)", .number = &asked->timeout},
        {"--jobs", "N", "run N subjects at once (default 1)", .integer = &asked->jobs, .least = 1,
         .most = MOST_JOBS},
        {"--known", "FILE", "accept the findings in this file, and fail if one has gone",
         .text = &asked->known},
        {output_options[OUTPUT_KNOWN], "FILE", "write the findings as a file for --known",
         .text = &outputs[OUTPUT_KNOWN]},
        {"--known-by", "WHAT",
         "list each case (default), or each fault: a short list that holds for other seeds",
         .choice = &asked->known_by, .choices = known_by, .given = &asked->has_known_by},
        {"--shrink", "N", "shrink at most N findings (default 20)",
         .integer = &asked->shrinking.findings},
        {"--shrink-time", "SECONDS",
         "for all of them (default 10). If given, timeouts are shrunk too",
         .number = &asked->shrinking.seconds, .given = &asked->shrinking.timeouts},
        {"--examples", "N", "show at most N findings (default 5)", .integer = &asked->examples},
        {output_options[OUTPUT_JSON], "FILE",
         "write every finding to a file, or - (standard output)", .text = &outputs[OUTPUT_JSON]},
        {output_options[OUTPUT_JUNIT], "FILE", "write JUnit XML for a CI server",
         .text = &outputs[OUTPUT_JUNIT]},
        {output_options[OUTPUT_HTML], "FILE", "write a page with pictures",
         .text = &outputs[OUTPUT_HTML]},
    };
    gen_request_options(&asked->generated, rows);
    rule_options(&asked->terms, fields, rows + GEN_OPTION_COUNT);
    const command_syntax syntax = {
        "sepax verify [OPTION...] -- COMMAND [ARGUMENT...]\n"
        "       sepax verify [OPTION...] --plugin LIB.so\n"
        "       sepax verify [OPTION...] --answers FILE",
        "Sends cases to an implementation, the subject, and judges its answers exactly.", rows,
        sizeof rows / sizeof *rows,
        "A command reads one case a line and writes one answer a line: {\"hit\":true}.\n"
        "Exit status: 0 no findings, 1 findings, 2 bad usage, a bad case or nothing\ndecided."};
    return parse_options(&syntax, argc, argv);
}

static void read_shard(const char *text, case_source *source)
{
    char *end = NULL;
    unsigned long part = strtoul(text, &end, 10);
    bool has_both =
        isdigit((unsigned char)text[0]) && end[0] == '/' && isdigit((unsigned char)end[1]);
    unsigned long parts = has_both ? strtoul(end + 1, &end, 10) : 0;
    if (*end != '\0' || part < 1 || part > parts || parts > MOST_SHARDS) {
        GIVE_UP("--shard takes I/N with I from 1 to N, such as 2/4, not '%.40s'", text);
    }
    source->part = part - 1;
    source->parts = parts;
}

static bool is_standard_input(const char *path)
{
    return path && strcmp(path, "-") == 0;
}

bool is_standard_output(const char *path)
{
    return path && (strcmp(path, "-") == 0 || strcmp(path, "/dev/stdout") == 0);
}

static void check_subject(const verify_request *asked, bool sharded)
{
    int subjects = !!asked->run.command[0] + !!asked->plugin + !!asked->answers;
    bool judges = subjects > 0 || sharded || asked->source.only > 0 || asked->known;
    for (int kind = 0; kind < OUTPUT_CASES; kind++) {
        judges = judges || asked->outputs[kind];
    }
    if (asked->outputs[OUTPUT_CASES] && judges) {
        GIVE_UP("--write-cases writes all the cases and judges none, so it goes only "
                "with the options that choose cases and their form");
    }
    if (!asked->outputs[OUTPUT_CASES] && subjects == 0) {
        GIVE_UP("name the subject after \"--\", as in: sepax verify -- ./my-engine; or "
                "give --plugin or --answers");
    }
    if (subjects > 1) {
        GIVE_UP("give just one of a command, --plugin and --answers");
    }
}

static bool is_same_file(const char *input, const char *output)
{
    struct stat a;
    struct stat b;
    if (!input || is_standard_output(output)) {
        return false;
    }
    if (stat(output, &b) != 0) {
        return strcmp(input, output) == 0;
    }
    return stat(is_standard_input(input) ? "/dev/stdin" : input, &a) == 0 && S_ISREG(a.st_mode) &&
           a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}

static void check_output(const verify_request *asked, int kind)
{
    const char *path = asked->outputs[kind];
    bool clashes = is_same_file(asked->source.path, path) || is_same_file(asked->answers, path) ||
                   is_same_file(asked->plugin, path) ||
                   (kind != OUTPUT_KNOWN && is_same_file(asked->known, path));
    if (clashes) {
        GIVE_UP("%s would overwrite %s, which the run reads; name another file",
                output_options[kind], path);
    }
    for (int other = 0; other < kind; other++) {
        if (is_standard_output(path) ? is_standard_output(asked->outputs[other])
                                     : is_same_file(asked->outputs[other], path)) {
            GIVE_UP("%s and %s name the same file", output_options[other], output_options[kind]);
        }
    }
    problem why;
    if (!is_standard_output(path) && !whole_file_check(path, &why)) {
        GIVE_UP("%s", why.text);
    }
}

static void check_request(verify_request *asked, const char *fields, const char *shard)
{
    int readers = is_standard_input(asked->source.path) + is_standard_input(asked->answers) +
                  is_standard_input(asked->known);
    if (readers > 1) {
        GIVE_UP("only one of --cases, --answers and --known can be standard input");
    }
    if (asked->has_known_by && !asked->outputs[OUTPUT_KNOWN] && !asked->known) {
        GIVE_UP("--known-by says how --write-known lists the findings; give that too");
    }
    if (asked->timeout == 0) {
        GIVE_UP("--timeout must be more than 0");
    }
    if (asked->is_timed &&
        (asked->seconds == 0 || asked->answers || asked->outputs[OUTPUT_CASES])) {
        GIVE_UP("--seconds needs a time of more than 0, and a command or a plugin to ask");
    }
    if (asked->generated.options.names_meshes && !asked->generated.options.shapes) {
        GIVE_UP("--send-mesh is for the mesh files of --shapes; give that too");
    }
    if (asked->generated.options.names_objs && !asked->generated.options.shapes) {
        GIVE_UP("--send-obj is for the OBJ files of --shapes; give that too");
    }
    const gen_request *generated = &asked->generated;
    if (asked->source.path &&
        (generated->chosen || generated->has_count || generated->has_size || asked->is_timed)) {
        GIVE_UP("--cases does not go with the options that generate cases; drop one");
    }
    problem why;
    if (fields && !rules_judge_only(&asked->terms, fields, &why)) {
        GIVE_UP("--judge: %s", why.text);
    }
    check_subject(asked, shard != NULL);
    if (shard) {
        read_shard(shard, &asked->source);
    }
    for (int kind = 0; kind < OUTPUT_COUNT; kind++) {
        if (asked->outputs[kind]) {
            check_output(asked, kind);
        }
    }
}

char *program_path = "sepax";

static bool is_left_out_of_replay(const char *word)
{
    return list_has(
        "--json,--junit,--html,--write-known,--known,--known-by,--only,--shard,--jobs,--examples",
        word, strcspn(word, "="));
}

/* The command line up to "--", as a replay repeats it. */
static char **options_to_repeat(int argc, char **argv)
{
    char **words = must_allocate((size_t)argc + 2, sizeof *words);
    size_t count = 0;
    words[count++] = program_path;
    for (int i = 0; i < argc && strcmp(argv[i], "--") != 0; i++) {
        if (is_left_out_of_replay(argv[i])) {
            i += strchr(argv[i], '=') == NULL;
        } else {
            words[count++] = argv[i];
        }
    }
    return words;
}

void verify_request_parse(int argc, char **argv, verify_request *asked)
{
    *asked = (verify_request){.source.parts = 1,
                              .shrinking = {.findings = 20, .seconds = 10},
                              .timeout = 10,
                              .jobs = 1,
                              .examples = 5,
                              .run.options = options_to_repeat(argc, argv)};
    const char *fields = NULL;
    const char *shard = NULL;
    const operands rest = parse(argc, argv, asked, &fields, &shard);
    if (rest.before_dashes > 0) {
        GIVE_UP("\"%s\" is not an option: the subject's command goes after \"--\", and "
                "a file of cases after --cases",
                rest.items[0]);
    }
    asked->terms.single = asked->form.single = gen_request_is_single(&asked->generated);
    /* A replay must reach its case, however long that takes. */
    asked->source.deadline =
        asked->is_timed && asked->source.only == 0 ? seconds_now() + asked->seconds : 0;
    asked->run.command = rest.items;
    asked->run.reads_standard_input =
        is_standard_input(asked->source.path) || is_standard_input(asked->answers);
    check_request(asked, fields, shard);
    asked->source.generated =
        asked->source.path ? NULL : gen_request_open(&asked->generated, &asked->terms);
    asked->source.count =
        asked->is_timed && !asked->generated.has_count ? SIZE_MAX : asked->generated.count;
}

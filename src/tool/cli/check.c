/* sepax check: holds each answer to its certificate, with the proved checker alone. */
#include "tool/cases/curved.h"
#include "tool/cases/fields.h"
#include "tool/cases/reader.h"
#include "tool/cli/options.h"
#include "tool/json/json_parse.h"
#include "tool/json/json_write.h"
#include "tool/kinds/pair/certificate_json.h"
#include "tool/kinds/pair/pair.h"

#include <stdlib.h>
#include <string.h>

typedef enum { ACCEPTED, REJECTED, SKIPPED, UNREADABLE, OUTCOME_COUNT } outcome;

typedef struct {
    case_reader *cases;
    json_stream *answers;
    size_t counts[OUTCOME_COUNT];
} checking;

/* A certificate speaks for the fields that every exact answer has, and for no others. */
static const char certified_fields[] = "state,hit,depth,distance,normal,mtv";

static bool are_certified_fields_finite(const void *claim, int dimension, problem *why)
{
    for (const answer_field *field = pair_fields; field->name != NULL; field++) {
        if (is_judged(certified_fields, field->name) &&
            !is_finite_field(field, claim, dimension, why)) {
            return false;
        }
    }
    return true;
}

static bool is_same_id(const json_t *ours, const json_t *theirs)
{
    json_node room;
    json_int_t integer = 0;
    return json_is_integer(ours) &&
                   integer_from_node(shallow_node_of_value(theirs, &room), &integer)
               ? integer == json_integer_value(ours)
               : json_equal(ours, theirs);
}

/* Returns null if the answer has a certificate, and all the fields that it speaks for. */
static const char *missing_key(const json_t *answer)
{
    const char *missing = json_object_get(answer, "certificate") == NULL ? "certificate" : NULL;
    const answer_field *field = NULL;
    while (missing == NULL && (field = next_written_field(pair_fields, field)) != NULL) {
        if (is_judged(certified_fields, field->name) &&
            json_object_get(answer, field->name) == NULL) {
            missing = field->name;
        }
    }
    return missing;
}

static bool read_whole_claim(const test_case *item, const json_t *answer, pair_answer *claim,
                             problem *why)
{
    const json_t *id = json_object_get(answer, "id");
    if (id != NULL && item->id != NULL && !is_same_id(item->id, id)) {
        return refuse(why, "the answer has another id; give the answers in the cases' order");
    }
    const char *missing = missing_key(answer);
    if (missing != NULL) {
        return refuse(why, "the answer has no \"%s\"; 'sepax solve --certificate' writes one",
                      missing);
    }
    return read_fields(pair_fields, certified_fields, answer, item->a.shape.dimension, claim,
                       why) &&
           are_certified_fields_finite(claim, item->a.shape.dimension, why) &&
           (claim->hit == (claim->answer.state != SX_SEPARATED) ||
            refuse(why, "hit contradicts the state"));
}

/* Adds the answer's other fields, such as its witness points, to what is not covered. */
static void note_unchecked_fields(const json_t *answer, problem *note)
{
    for (const answer_field *field = pair_fields; field->name != NULL; field++) {
        if (field->type != &certificate_type && !is_judged(certified_fields, field->name) &&
            json_object_get(answer, field->name) != NULL) {
            const problem before = *note;
            refuse(note, "%s%s%s", before.text, before.text[0] != '\0' ? ", " : "", field->name);
        }
    }
}

/* `note` gets the reason, or for an accepted answer what is not covered, which may be nothing. */
static outcome check_pair(const test_case *item, const json_t *answer, problem *note)
{
    pair_answer claim = {0};
    sx_evidence *certificate = NULL;
    if (read_whole_claim(item, answer, &claim, note)) {
        certificate =
            read_certificate(json_object_get(answer, "certificate"), item->a.shape.dimension, note);
    }
    if (certificate == NULL) {
        return REJECTED;
    }
    sx_verdict checked;
    const sx_status status =
        sx_check_proved(&item->a.shape, &item->b.shape, &claim.answer, certificate, &checked);
    free(certificate);
    if (status != SX_OK) {
        refuse_for_status(note, status);
        return UNREADABLE;
    }
    const char *text = checked.accepted ? checked.uncovered : checked.reason;
    refuse(note, "%s", text != NULL ? text : "");
    if (checked.accepted) {
        note_unchecked_fields(answer, note);
    }
    return checked.accepted ? ACCEPTED : REJECTED;
}

static outcome check_answer(const test_case *item, const json_node *answer, problem *note)
{
    if (item->kind != &pair_kind) {
        refuse(note, "only pairs have certificates");
        return SKIPPED;
    }
    if (has_curved_shape(item)) {
        refuse(note, "a curved shape has no exact answer, and so no certificate");
        return SKIPPED;
    }
    json_t *value = value_of_node(answer);
    if (value == NULL) {
        refuse_for_memory(note);
        return UNREADABLE;
    }
    const outcome found = check_pair(item, value, note);
    json_decref(value);
    return found;
}

static void write_outcome(const test_case *item, outcome found, const problem *note)
{
    static const char *const verdicts[] = {"accepted", "rejected", "skipped", "error"};
    putchar('{');
    if (item->id != NULL) {
        fputs("\"id\":", stdout);
        print_json(stdout, item->id);
        putchar(',');
    }
    printf("\"verdict\":\"%s\"", verdicts[found]);
    if (note->text[0] != '\0') {
        fputs(found == ACCEPTED ? ",\"uncovered\":" : ",\"reason\":", stdout);
        print_json_string(stdout, note->text);
    }
    puts("}");
    fflush(stdout);
}

static bool is_over(read_result result)
{
    return result == READ_END || result == READ_FAILED;
}

/* Takes the next case and the next answer. False when either file has no more. */
static bool check_next(checking *run)
{
    test_case item = {0};
    const json_node *answer = NULL;
    problem of_case = {0};
    problem of_answer = {0};
    const read_result got_case = case_read(run->cases, &item, &of_case);
    const read_result got_answer = json_stream_next_node(run->answers, &answer, &of_answer);
    if (got_case == READ_END && got_answer == READ_END) {
        return false;
    }
    outcome found = UNREADABLE;
    if (got_case == READ_OK && got_answer == READ_OK) {
        found = check_answer(&item, answer, &of_answer);
    } else if (got_case == READ_END && got_answer == READ_OK) {
        refuse(&of_answer, "this answer has no case; give one answer for each case");
    } else if (got_case == READ_OK && got_answer == READ_END) {
        refuse(&of_case, "this case has no answer; give one answer for each case");
    } else if (got_case == READ_BAD && node_member(answer, "a") != NULL) {
        refuse(&of_case, "this is not a case, but its answer is; name CASES first");
    }
    const bool blame_case = got_case != READ_END && (got_case != READ_OK || got_answer == READ_END);
    const problem *note = blame_case ? &of_case : &of_answer;
    write_outcome(&item, found, note);
    if (found == REJECTED || found == UNREADABLE) {
        report_problem(blame_case ? case_reader_stream(run->cases) : run->answers, note);
    }
    run->counts[found]++;
    case_free(&item);
    return !is_over(got_case) && !is_over(got_answer);
}

static exit_status check_all(checking *run)
{
    while (!ferror(stdout) && check_next(run)) {
    }
    if (run->counts[UNREADABLE] > 0) {
        return EXIT_BAD_INPUT;
    }
    if (run->counts[ACCEPTED] + run->counts[REJECTED] == 0) {
        return complain(
            "nothing was checked, as the cases hold no pair of boxes or points; give at least one");
    }
    return run->counts[REJECTED] > 0 ? EXIT_FINDINGS : EXIT_WELL;
}

exit_status command_check(int argc, char **argv)
{
    const command_syntax syntax = {
        "sepax check CASES ANSWERS",
        "Holds each pair's answer to its certificate, with the proved checker alone, and writes a\n"
        "verdict for each on one line. One of the files may be -, standard input.\n"
        "Witness points and manifolds are not checked, and the verdict lists them as "
        "\"uncovered\".",
        NULL, 0,
        "Example:\n"
        "  sepax solve --certificate cases.jsonl | sepax check cases.jsonl -\n\n"
        "Exit status: 0 all are accepted, 1 some are rejected, 2 bad usage or bad input."};
    const operands files = parse_options(&syntax, argc, argv);
    if (files.count != 2) {
        return complain("check takes two files: sepax check CASES ANSWERS");
    }
    if (strcmp(files.items[0], "-") == 0 && strcmp(files.items[1], "-") == 0) {
        return complain("only one of CASES and ANSWERS can be standard input; name a file");
    }
    problem why;
    exit_status status;
    checking run = {case_reader_open(files.items[0], &why), NULL, {0}};
    if (run.cases == NULL) {
        return complain("%s", why.text);
    }
    run.answers = json_stream_open(files.items[1], &why);
    if (run.answers == NULL) {
        status = complain("%s", why.text);
    } else {
        run.answers->skips_text = true;
        status = check_all(&run);
        json_stream_close(run.answers);
    }
    case_reader_close(run.cases);
    return status;
}

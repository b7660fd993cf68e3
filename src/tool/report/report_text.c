/* The summary for a terminal: examples, then a table by family, then notes and the totals. */
#include "tool/report/render.h"

#include "tool/base/progress.h"
#include "tool/cases/curved.h"
#include "tool/cases/writer.h"
#include "tool/text/text.h"

#include <stdlib.h>
#include <string.h>

#define MOST_BYTES_SHOWN 1000
#define MOST_ROWS 10 /* of earlier frames */
#define WIDEST_NAME 40

/* ---- The command that replays a case ---- */

static bool is_printable(unsigned char byte)
{
    return byte >= ' ' && byte <= '~';
}

static void print_for_shell(FILE *out, const char *word)
{
    static const char plain[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
                                "0123456789%+,-./:=@_";
    if (word[0] != '\0' && word[strspn(word, plain)] == '\0') {
        fputs(word, out);
        return;
    }
    bool escaped = false;
    for (const char *at = word; *at != '\0'; at++) {
        escaped = escaped || !is_printable((unsigned char)*at);
    }
    fputs(escaped ? "$'" : "'", out);
    for (; *word != '\0'; word++) {
        unsigned char byte = (unsigned char)*word;
        if (escaped && (!is_printable(byte) || byte == '\'' || byte == '\\')) {
            fprintf(out, "\\%03o", byte);
        } else if (byte == '\'') {
            fputs("'\\''", out);
        } else {
            fputc(byte, out);
        }
    }
    fputc('\'', out);
}

char *replay_command(const invocation *run, size_t number)
{
    text_line text;
    FILE *out = must_open(&text);
    for (char *const *word = run->options; *word; word++) {
        print_for_shell(out, *word);
        fputc(' ', out);
    }
    fprintf(out, "--only %zu%s", number, run->command[0] ? " --" : "");
    for (char *const *word = run->command; *word; word++) {
        fputc(' ', out);
        print_for_shell(out, *word);
    }
    must_close(out);
    return text.bytes;
}

/* ---- Examples ---- */

static void print_row(FILE *out, const char *label, const char *bytes, size_t length)
{
    fprintf(out, "  %-10s", label);
    print_escaped(out, bytes, length < MOST_BYTES_SHOWN ? length : MOST_BYTES_SHOWN, false);
    if (length > MOST_BYTES_SHOWN) {
        fprintf(out, "... (%zu bytes; --json has them all)", length);
    }
    fputc('\n', out);
}

/* Frees the text. */
static void print_made_row(FILE *out, const char *label, char *text)
{
    print_row(out, label, text, strlen(text));
    free(text);
}

static void print_log(FILE *out, const char *log)
{
    for (const char *label = "its log"; *log != '\0'; label = "") {
        size_t length = strcspn(log, "\n");
        print_row(out, label, log, length);
        log += length + (log[length] == '\n');
    }
}

void print_finding_rows(FILE *out, const finding *found, const invocation *run)
{
    const finding *shown = finding_simplest(found);
    for (size_t i = 0; i < shown->frame && shown->frame <= MOST_ROWS && found->shrunk; i++) {
        const text_line *line = &shown->scene->frames[i];
        print_row(out, i == 0 ? "after" : "", line->bytes, line->length - 1);
    }
    print_made_row(out, found->shrunk ? "shrunk" : "case", case_text(&shown->item));
    print_made_row(out, has_curved_shape(&shown->item) ? "bounded" : "exact",
                   answer_text(&shown->expected));
    if (shown->reply.answer.bytes) {
        print_row(out, "subject", shown->reply.answer.bytes, shown->reply.answer.length);
    }
    if (shown->reply.log) {
        print_log(out, shown->reply.log);
    }
    if (shown->ruling.has_allowance) {
        fprintf(out, "  %-10s%.3g\n", "allowance", shown->ruling.allowance);
    }
    char *replay = replay_command(run, found->number);
    fprintf(out, "  %-10s%s%s\n", "replay", replay,
            run->reads_standard_input ? "  # with the same standard input" : "");
    free(replay);
}

typedef struct palette {
    const char *bad, *good, *plain;
} palette;

static palette palette_for(FILE *out)
{
    const char *refusal = getenv("NO_COLOR");
    return is_capable_terminal(out) && (!refusal || refusal[0] == '\0')
               ? (palette){"\033[1;31m", "\033[1;32m", "\033[0m"}
               : (palette){"", "", ""};
}

static void print_example(FILE *out, const report *self, const finding_group *group,
                          const invocation *run)
{
    palette colours = palette_for(out);
    const verdict *ruling = &finding_simplest(group->example)->ruling;
    fprintf(out, "%s%s%s in ", colours.bad, verdict_name(ruling->kind), colours.plain);
    print_safely(out, report_family_name(self, group->example));
    fprintf(out, " (1 of %zu): ", group->count);
    print_safely(out, ruling->detail);
    fputc('\n', out);
    print_finding_rows(out, group->example, run);
    fputc('\n', out);
}

/* ---- The table ---- */

static void print_kinds(FILE *out, const tally *counts, const char *lead)
{
    for (verdict_kind kind = FIRST_FINDING; kind < VERDICT_KIND_COUNT; kind++) {
        if (counts->of[kind] > 0) {
            fprintf(out, "%s%zu %s", lead, counts->of[kind], verdict_name(kind));
            lead = ", ";
        }
    }
}

static void print_table(FILE *out, const tally_list *families)
{
    int width = (int)strlen("family");
    for (size_t i = 0; i < families->count; i++) {
        int length = (int)strnlen(families->items[i].name, WIDEST_NAME);
        width = length > width ? length : width;
    }
    fprintf(out, "%-*s %7s %7s %9s %7s  findings\n", width, "family", "cases", "passed",
            "undecided", "skipped");
    for (size_t i = 0; i < families->count; i++) {
        const named_tally *family = &families->items[i];
        const size_t *of = family->counts.of;
        print_safely(out, family->name);
        fprintf(out, "%*s %7zu %7zu %9zu %7zu", width - (int)strnlen(family->name, WIDEST_NAME), "",
                tally_cases(&family->counts), of[VERDICT_PASSED], of[VERDICT_UNDECIDED],
                of[VERDICT_SKIPPED]);
        print_kinds(out, &family->counts, "  ");
        if (of[VERDICT_KNOWN] > 0) {
            fprintf(out, "  (%zu known)", of[VERDICT_KNOWN]);
        }
        fputc('\n', out);
    }
    fputc('\n', out);
}

/* ---- The totals ---- */

void print_totals(FILE *out, const report *self)
{
    const size_t *of = self->total.of;
    size_t cases = tally_cases(&self->total);
    size_t findings = tally_findings(&self->total);
    fprintf(out, "%zu case%s: %zu passed, %zu undecided, %zu skipped, ", cases, plural(cases),
            of[VERDICT_PASSED], of[VERDICT_UNDECIDED], of[VERDICT_SKIPPED]);
    if (self->known || of[VERDICT_KNOWN] > 0) {
        fprintf(out, "%zu known, ", of[VERDICT_KNOWN]);
    }
    fprintf(out, "%zu finding%s", findings, plural(findings));
    print_kinds(out, &self->total, " (");
    fputs(findings > 0 ? ")" : "", out);
}

void print_summary(FILE *out, const report *self, const invocation *run, size_t most_examples)
{
    for (size_t i = 0; i < self->group_count && i < most_examples; i++) {
        print_example(out, self, &self->groups[i], run);
    }
    if (self->families.count > 0) {
        print_table(out, &self->families);
    }
    print_notes(out, self);
    palette colours = palette_for(out);
    fputs(report_outcome(self) == OUTCOME_WELL ? colours.good : colours.bad, out);
    print_totals(out, self);
    fprintf(out, "%s\n", colours.plain);
}

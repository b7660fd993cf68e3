/* The summary for a terminal: examples, then a table by family, then the totals. */
#include "verify/report.h"

#include "cases/text.h"
#include "cases/writer.h"
#include "verify/memory.h"

#include <stdlib.h>
#include <string.h>

#define MOST_BYTES_SHOWN 1000
#define MOST_SKIP_REASONS 10
#define WIDEST_NAME 40

static const char *plural(size_t count)
{
    return count == 1 ? "" : "s";
}

static void print_row(FILE *out, const char *label, const char *bytes, size_t length)
{
    fprintf(out, "  %-10s", label);
    print_bytes_safely(out, bytes, length < MOST_BYTES_SHOWN ? length : MOST_BYTES_SHOWN);
    if (length > MOST_BYTES_SHOWN) {
        fprintf(out, "... (%zu bytes; --json has them all)", length);
    }
    fputc('\n', out);
}

static void print_case_and_exact(FILE *out, const finding *found)
{
    char *text = NULL;
    size_t length = 0;
    FILE *both = must_have(open_memstream(&text, &length));
    write_case_for_subject(both, &found->item);
    size_t split = (size_t)ftell(both);
    write_answer(both, NULL, &found->expected);
    must_close(both);
    print_row(out, "case", text, split);
    print_row(out, "exact", text + split, length - split);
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

static void print_example(FILE *out, const report *self, const finding *found,
                          const invocation *run)
{
    const verdict *ruling = &found->ruling;
    const family_tally *family = &self->families[found->family];
    fprintf(out, "%s in ", verdict_name(ruling->kind));
    print_safely(out, family->name);
    fprintf(out, " (1 of %zu): ", family->counts.of[ruling->kind]);
    print_safely(out, ruling->detail);
    fputc('\n', out);
    print_case_and_exact(out, found);
    if (found->reply.answer.bytes) {
        print_row(out, "subject", found->reply.answer.bytes, found->reply.answer.length);
    }
    if (found->reply.log) {
        print_log(out, found->reply.log);
    }
    if (ruling->has_allowance) {
        fprintf(out, "  %-10s%.3g\n", "allowance", ruling->allowance);
    }
    char *replay = replay_command(run, found->number);
    fprintf(out, "  %-10s%s%s\n\n", "replay", replay,
            run->reads_standard_input ? "  # with the same standard input" : "");
    free(replay);
}

static double gravity(const finding *found)
{
    return found->ruling.allowance > 0 ? found->ruling.error / found->ruling.allowance : 0;
}

/* The gravest finding of a kind, in the families that have not yet shown one; or null. */
static const finding *pick_example(const report *self, verdict_kind kind, const tally *shown)
{
    const finding *best = NULL;
    for (size_t i = 0; i < self->finding_count; i++) {
        const finding *found = &self->findings[i];
        if (found->ruling.kind == kind && shown[found->family].of[kind] == 0 &&
            (!best || gravity(found) > gravity(best))) {
            best = found;
        }
    }
    return best;
}

/* Each kind gets an example before any gets a second. */
static void print_examples(FILE *out, const report *self, const invocation *run, size_t room)
{
    tally *shown = must_allocate(self->family_count, sizeof *shown);
    for (size_t room_before = 0; room != room_before;) {
        room_before = room;
        for (verdict_kind kind = VERDICT_OWN_ERROR; kind < VERDICT_KIND_COUNT && room > 0; kind++) {
            const finding *found = pick_example(self, kind, shown);
            if (found) {
                print_example(out, self, found, run);
                shown[found->family].of[kind]++;
                room--;
            }
        }
    }
    free(shown);
}

static void print_kinds(FILE *out, const tally *counts, const char *lead)
{
    for (verdict_kind kind = FIRST_FINDING; kind < VERDICT_KIND_COUNT; kind++) {
        if (counts->of[kind] > 0) {
            fprintf(out, "%s%zu %s", lead, counts->of[kind], verdict_name(kind));
            lead = ", ";
        }
    }
}

static void print_table(FILE *out, const report *self)
{
    int width = (int)strlen("family");
    for (size_t i = 0; i < self->family_count; i++) {
        int length = (int)strnlen(self->families[i].name, WIDEST_NAME);
        width = length > width ? length : width;
    }
    fprintf(out, "%-*s %7s %7s %9s %7s  findings\n", width, "family", "cases", "passed",
            "undecided", "skipped");
    for (size_t i = 0; i < self->family_count; i++) {
        const family_tally *family = &self->families[i];
        const size_t *of = family->counts.of;
        print_safely(out, family->name);
        fprintf(out, "%*s %7zu %7zu %9zu %7zu", width - (int)strnlen(family->name, WIDEST_NAME), "",
                tally_cases(&family->counts), of[VERDICT_PASSED], of[VERDICT_UNDECIDED],
                of[VERDICT_SKIPPED]);
        print_kinds(out, &family->counts, "  ");
        fputc('\n', out);
    }
    fputc('\n', out);
}

static void print_skips(FILE *out, json_t *skips)
{
    size_t printed = 0;
    const char *reason = NULL;
    json_t *count = NULL;
    json_object_foreach(skips, reason, count)
    {
        if (printed++ == MOST_SKIP_REASONS) {
            fprintf(out, "Skipped for other reasons too; --json has all %zu.\n",
                    json_object_size(skips));
            return;
        }
        fprintf(out, "Skipped %" JSON_INTEGER_FORMAT ": ", json_integer_value(count));
        print_safely(out, reason);
        fputc('\n', out);
    }
}

static void print_notes(FILE *out, const report *self)
{
    size_t own_errors = self->total.of[VERDICT_OWN_ERROR];
    if (report_would_vanish_in_single(self)) {
        fputs("Every finding would vanish under --precision single. If the subject computes in "
              "floats, give that option.\n",
              out);
    }
    if (self->refused > 0) {
        fprintf(out, "Not sent: %zu bad case%s.\n", self->refused, plural(self->refused));
    }
    if (own_errors > 0) {
        fprintf(out, "Not judged: %zu case%s on which sepax itself failed. Please report that.\n",
                own_errors, plural(own_errors));
    }
    if (self->incomplete) {
        fputs("The run ended early, so the counts cover only part of the cases.\n", out);
    }
}

void print_summary(FILE *out, const report *self, const invocation *run, size_t most_examples)
{
    size_t cases = tally_cases(&self->total);
    size_t findings = tally_findings(&self->total);
    print_examples(out, self, run, most_examples);
    if (cases > 0) {
        print_table(out, self);
    }
    print_skips(out, self->skips);
    print_notes(out, self);
    fprintf(out, "%zu case%s: %zu passed, %zu undecided, %zu skipped, %zu finding%s", cases,
            plural(cases), self->total.of[VERDICT_PASSED], self->total.of[VERDICT_UNDECIDED],
            self->total.of[VERDICT_SKIPPED], findings, plural(findings));
    print_kinds(out, &self->total, " (");
    fputs(findings > 0 ? ")\n" : "\n", out);
}

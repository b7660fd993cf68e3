/* The notes of a summary: a line of text for each thing that the counts alone do not tell. */
#include "tool/report/render.h"

#include "tool/json/json_write.h"
#include "tool/text/number.h"
#include "tool/text/text.h"

#define MOST_ROWS 10 /* of skips and stale cases */
#define LEAST_UNDECIDED_TO_NOTE 10

/* Prints a line such as: Judged: hit (100), depth (58) */
static void print_key_line(FILE *out, const char *lead, const key_count *keys, size_t count,
                           bool quoted, const char *end)
{
    for (size_t i = 0; i < count; i++) {
        fputs(i == 0 ? lead : ", ", out);
        if (quoted) {
            print_json_string(out, keys[i].name);
        } else {
            fputs(keys[i].name, out);
        }
        fprintf(out, " (%zu)%s", keys[i].answers, i + 1 == count ? end : "");
    }
}

static void print_keys(FILE *out, const answer_keys *keys)
{
    key_list fields;
    answer_keys_list(keys, true, &fields);
    print_key_line(out, "Fields judged: ", fields.items, fields.count, false, "\n");
    answer_keys_list(keys, false, &fields);
    print_key_line(out, "Sent but not judged, because of --judge: ", fields.items, fields.count,
                   false, "\n");
    print_key_line(out, "Sent but not judged, because sepax has no rule for them: ", keys->unknown,
                   keys->unknown_count, true, keys->more_unknown ? ", and more\n" : "\n");
}

static void print_skips(FILE *out, const tally_list *skips)
{
    for (size_t i = 0; i < skips->count && i < MOST_ROWS; i++) {
        fprintf(out, "Skipped %zu: ", tally_cases(&skips->items[i].counts));
        print_safely(out, skips->items[i].name);
        fputc('\n', out);
    }
    if (skips->count > MOST_ROWS) {
        fprintf(out, "Skipped for other reasons too; --json has all %zu.\n", skips->count);
    }
}

static void print_stale(FILE *out, const known_case *entry)
{
    fputs("Known as ", out);
    print_verdict_set(out, entry->listed);
    fputs(", but now ", out);
    print_verdict_set(out, entry->seen);
    fputs(": ", out);
    if (entry->item.id) {
        print_json(out, entry->item.id);
    } else {
        fputs("a case with no id", out);
    }
}

static void print_known(FILE *out, const report *self)
{
    size_t stale = report_stale_count(self);
    size_t untried = report_untried_count(self);
    for (size_t i = 0, printed = 0; printed < stale && printed < MOST_ROWS; i++) {
        if (known_is_stale(self->known->items[i])) {
            print_stale(out, self->known->items[i]);
            fputc('\n', out);
            printed++;
        }
    }
    if (stale > 0) {
        fprintf(out,
                "Stale: %zu known case%s that no longer fail%s as listed. Update the list with "
                "--write-known.\n",
                stale, plural(stale), stale == 1 ? "s" : "");
    }
    if (untried > 0) {
        fprintf(out, "Not replayed: %zu known case%s.\n", untried, plural(untried));
    }
}

static void print_concave(FILE *out, const finding_list *findings)
{
    size_t count = 0;
    for (size_t i = 0; i < findings->count; i++) {
        count += findings->items[i].ruling.concave;
    }
    if (count > 0) {
        fprintf(out,
                "A concave outline explains %zu finding%s. A shape is the convex hull of its "
                "points, so split a concave one into convex parts.\n",
                count, plural(count));
    }
}

static void print_suggestion(FILE *out, const suggestion *made)
{
    fputs(made->option, out);
    for (size_t i = 0; i < made->value_count; i++) {
        char value[NUMBER_TEXT_SIZE];
        fprintf(out, "%c%s", i == 0 ? ' ' : ',', format_number(made->values[i], value));
    }
    fprintf(out, " would explain %zu finding%s and leave %zu.", made->explained,
            plural(made->explained), made->unexplained);
    if (made->undecided + made->passed_undecided > 0) {
        fprintf(out, " Of those explained, %zu would be undecided", made->undecided);
        if (made->passed_tested > 0) {
            fprintf(out, ", as would %zu of %zu sampled cases that now pass",
                    made->passed_undecided, made->passed_tested);
        }
        fputc('.', out);
    }
    fputs(" Give it only if the subject promises no better.\n", out);
}

/* A run of the default mix under the default rules leaves about one case in seven undecided. */
static void print_undecided(FILE *out, const report *self)
{
    size_t judged = 0;
    size_t undecided = 0;
    for (size_t i = 0; i < self->counts.count; i++) {
        const census_cell *cell = &self->counts.cells[i];
        if (cell->marks.dimension != 0 && cell->verdict != VERDICT_SKIPPED) {
            judged += cell->count;
            undecided += cell->verdict == VERDICT_UNDECIDED ? cell->count : 0;
        }
    }
    if (self->left_in_doubt > 0) {
        fprintf(out,
                "Undecided %zu: a curved shape's bounds are too wide to tell if the answer is "
                "right%s.\n",
                self->left_in_doubt,
                self->terms.full_patch ? ", or --full-patch cannot judge its patch" : "");
    }
    /* These have notes of their own, and --fit is not their remedy. */
    const size_t others = self->flat_misses + self->left_in_doubt;
    const size_t near = undecided > others ? undecided - others : 0;
    if (self->could_fit && near >= LEAST_UNDECIDED_TO_NOTE && 4 * near > judged) {
        fprintf(out,
                "%zu of %zu cases were undecided: so near to touching that either hit is right. "
                "--fit places them just outside the allowance.\n",
                undecided, judged);
    }
}

void print_notes(FILE *out, const report *self)
{
    size_t own_errors = self->total.of[VERDICT_OWN_ERROR];
    print_keys(out, &self->keys);
    print_pairing_notes(out, &self->counts);
    print_skips(out, &self->skips);
    print_known(out, self);
    print_fault_notes(out, self);
    print_concave(out, &self->findings);
    if (self->cause.name) {
        fprintf(out, "Likely cause (explains %zu of %zu findings tested): %s\n",
                self->cause.explained, self->cause.tested, self->cause.advice);
    }
    for (size_t i = 0; i < self->suggestions.count; i++) {
        print_suggestion(out, &self->suggestions.items[i]);
    }
    if (self->flat_misses > 0) {
        fprintf(out,
                "With --flat, %zu miss%s would be %s: shapes that overlap within one plane or "
                "line.\n",
                self->flat_misses, self->flat_misses == 1 ? "" : "es",
                self->flat_misses == 1 ? "a finding" : "findings");
    }
    print_undecided(out, self);
    if (self->only_listed > 0) {
        fprintf(
            out,
            "The report was full, so %zu more finding%s only in the list, and count as known.\n",
            self->only_listed, self->only_listed == 1 ? " is" : "s are");
    }
    if (self->ended_when_full) {
        fputs("The run ended before its time was up, since it had found so much.\n", out);
    }
    if (self->exit_status != 0) {
        fprintf(out, "The subject exited with status %d after answering, which is no finding.\n",
                self->exit_status);
    }
    if (self->refused > 0) {
        fprintf(out, "Not sent: %zu bad case%s.\n", self->refused, plural(self->refused));
    }
    if (own_errors > 0) {
        fprintf(out, "Not judged: %zu case%s on which sepax itself failed. Please report that.\n",
                own_errors, plural(own_errors));
    }
    if (self->incomplete) {
        fputs("The run is incomplete, so the counts may cover only part of the cases.\n", out);
    }
}

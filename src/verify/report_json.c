/* The JSON report, with one line for each family and each finding. See spec/subjects.md. */
#include "verify/report.h"

#include "cases/text.h"
#include "cases/writer.h"

#include <stdlib.h>

#define REPORT_VERSION 1

static const char *truth(bool value)
{
    return value ? "true" : "false";
}

static void print_text_member(FILE *out, const char *key, const char *text)
{
    fprintf(out, ",\"%s\":", key);
    print_json_string(out, text);
}

static void print_number_member(FILE *out, const char *key, double number)
{
    fprintf(out, ",\"%s\":", key);
    print_number(out, number);
}

static void print_rules(FILE *out, const rules *terms)
{
    fprintf(out, "{\"precision\":\"%s\",\"exact\":%s,\"extra_pairs\":%s",
            terms->single ? "single" : "double", truth(terms->exact), truth(terms->extra_pairs));
    print_number_member(out, "margin", terms->margin);
    print_number_member(out, "tolerance", rules_tolerance(terms));
    print_number_member(out, "depth_slack", terms->depth_slack);
    fputs(",\"judge\":[", out);
    for (int field = 0, printed = 0; field < FIELD_COUNT; field++) {
        if (!terms->ignored[field]) {
            fprintf(out, "%s\"%s\"", printed++ ? "," : "", field_names[field]);
        }
    }
    fputs("]}", out);
}

static void print_tally(FILE *out, const tally *counts)
{
    fprintf(out, "\"cases\":%zu", tally_cases(counts));
    for (verdict_kind kind = VERDICT_PASSED; kind <= VERDICT_SKIPPED; kind++) {
        fprintf(out, ",\"%s\":%zu", verdict_name(kind), counts->of[kind]);
    }
    fputs(",\"kinds\":{", out);
    int printed = 0;
    for (verdict_kind kind = FIRST_FINDING; kind < VERDICT_KIND_COUNT; kind++) {
        if (counts->of[kind] > 0) {
            fprintf(out, "%s\"%s\":%zu", printed++ ? "," : "", verdict_name(kind),
                    counts->of[kind]);
        }
    }
    fputc('}', out);
}

static void print_skips(FILE *out, json_t *skips)
{
    int printed = 0;
    const char *reason = NULL;
    json_t *count = NULL;
    json_object_foreach(skips, reason, count)
    {
        fputs(printed++ ? "," : "", out);
        print_json_string(out, reason);
        fprintf(out, ":%" JSON_INTEGER_FORMAT, json_integer_value(count));
    }
}

static void print_families(FILE *out, const report *self)
{
    for (size_t i = 0; i < self->family_count; i++) {
        fputs(i > 0 ? ",\n{\"family\":" : "\n{\"family\":", out);
        print_json_string(out, self->families[i].name);
        fputc(',', out);
        print_tally(out, &self->families[i].counts);
        fputc('}', out);
    }
}

static void print_got(FILE *out, const finding *found)
{
    if (found->got) {
        print_json(out, found->got);
    } else if (found->reply.answer.bytes) {
        print_json_string(out, found->reply.answer.bytes);
    } else {
        fputs("null", out);
    }
}

static void print_finding(FILE *out, const report *self, const finding *found,
                          const invocation *run)
{
    fputs("{\"id\":", out);
    print_json(out, found->item.id ? found->item.id : json_null());
    fprintf(out, ",\"number\":%zu", found->number);
    print_text_member(out, "kind", verdict_name(found->ruling.kind));
    print_text_member(out, "family", self->families[found->family].name);
    print_text_member(out, "detail", found->ruling.detail);
    if (found->ruling.has_allowance) {
        print_number_member(out, "allowance", found->ruling.allowance);
    }
    fputs(",\"case\":", out);
    write_case_for_subject(out, &found->item);
    fputs(",\"expected\":", out);
    write_answer(out, NULL, &found->expected);
    fputs(",\"got\":", out);
    print_got(out, found);
    if (found->reply.log) {
        print_text_member(out, "log", found->reply.log);
    }
    char *replay = replay_command(run, found->number);
    print_text_member(out, "replay", replay);
    free(replay);
    fputc('}', out);
}

static void print_findings(FILE *out, const report *self, const invocation *run, bool our_own)
{
    size_t printed = 0;
    for (size_t i = 0; i < self->finding_count; i++) {
        if ((self->findings[i].ruling.kind == VERDICT_OWN_ERROR) == our_own) {
            fputs(printed++ ? ",\n" : "\n", out);
            print_finding(out, self, &self->findings[i], run);
        }
    }
}

void print_json_report(FILE *out, const report *self, const invocation *run)
{
    fprintf(out, "{\"version\":%d,\"sepax\":\"%s\",\"rules\":", REPORT_VERSION, sx_version());
    print_rules(out, &self->terms);
    fputs(",\n", out);
    print_tally(out, &self->total);
    fprintf(out, ",\"refused\":%zu,\"complete\":%s,\"vanish_in_single\":%s,\n\"skips\":{",
            self->refused, truth(!self->incomplete), truth(report_would_vanish_in_single(self)));
    print_skips(out, self->skips);
    fputs("},\n\"families\":[", out);
    print_families(out, self);
    fputs("],\n\"findings\":[", out);
    print_findings(out, self, run, false);
    fputs("],\n\"own_errors\":[", out);
    print_findings(out, self, run, true);
    fputs("]}\n", out);
}

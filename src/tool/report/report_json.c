/* The JSON report, with one line for each family and each finding. See spec/subjects.md. */
#include "tool/report/render.h"

#include "tool/cases/writer.h"
#include "tool/json/json_write.h"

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

/* A run that uses no newer field keeps the list of `rules.judge` that the first release gave. */
static bool is_listed_as_rule(const report *self, const char *name)
{
    static const char released[] =
        "hit,state,depth,distance,normal,mtv,hull,order,pairs,began,ended";
    if (self->terms.judged) {
        return is_judged(self->terms.judged, name);
    }
    key_list fields;
    answer_keys_list(&self->keys, true, &fields);
    return is_judged(released, name) || key_list_place(&fields, name) < fields.count;
}

static void print_rules(FILE *out, const report *self)
{
    const rules *terms = &self->terms;
    fprintf(out, "{\"precision\":\"%s\",\"exact\":%s,\"extra_pairs\":%s",
            terms->single ? "single" : "double", truth(terms->exact), truth(terms->extra_pairs));
    print_number_member(out, "margin", terms->margin);
    print_number_member(out, "tolerance", rules_tolerance(terms));
    print_number_member(out, "depth_slack", terms->depth_slack);
    print_number_member(out, "slop", terms->slop);
    print_number_member(out, "angle", terms->angle);
    fprintf(out, ",\"flat\":%s,\"full_patch\":%s", truth(terms->flat), truth(terms->full_patch));
    if (terms->band[0] != 0 || terms->band[1] != 0) {
        fputs(",\"band\":", out);
        put_numbers(out, terms->band, 2);
    }
    fputs(terms->skip_initial_contact ? ",\"skip_initial_contact\":true" : "", out);
    fputs(",\"judge\":[", out);
    const field_names names = judgeable_fields();
    for (size_t i = 0, printed = 0; names.items[i]; i++) {
        if (is_listed_as_rule(self, names.items[i])) {
            fprintf(out, "%s\"%s\"", printed++ ? "," : "", names.items[i]);
        }
    }
    fputs("]}", out);
}

static void print_tally(FILE *out, const tally *counts)
{
    fprintf(out, "\"cases\":%zu", tally_cases(counts));
    for (verdict_kind kind = VERDICT_PASSED; kind <= VERDICT_KNOWN; kind++) {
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

static void print_skips(FILE *out, const tally_list *skips)
{
    for (size_t i = 0; i < skips->count; i++) {
        fputs(i > 0 ? "," : "", out);
        print_json_string(out, skips->items[i].name);
        fprintf(out, ":%zu", tally_cases(&skips->items[i].counts));
    }
}

static void print_families(FILE *out, const tally_list *families)
{
    for (size_t i = 0; i < families->count; i++) {
        fputs(i > 0 ? ",\n{\"family\":" : "\n{\"family\":", out);
        print_json_string(out, families->items[i].name);
        fputc(',', out);
        print_tally(out, &families->items[i].counts);
        fputc('}', out);
    }
}

static void print_groups(FILE *out, const report *self)
{
    for (size_t i = 0; i < self->group_count; i++) {
        const finding_group *group = &self->groups[i];
        fprintf(out, "%s\n{\"kind\":\"%s\"", i > 0 ? "," : "",
                verdict_name(group->example->ruling.kind));
        print_text_member(out, "family", report_family_name(self, group->example));
        fprintf(out, ",\"count\":%zu,\"example\":%zu}", group->count, group->example->number);
    }
}

static void print_cause(FILE *out, const likely_cause *cause)
{
    if (!cause->name) {
        fputs("null", out);
        return;
    }
    fprintf(out, "{\"names\":[\"%s\"%s]", cause->name,
            cause->reversed_too ? ",\"reversed_normal\"" : "");
    print_text_member(out, "advice", cause->advice);
    fprintf(out, ",\"explained\":%zu,\"tested\":%zu}", cause->explained, cause->tested);
}

static void print_suggestions(FILE *out, const suggestion_list *list)
{
    for (size_t i = 0; i < list->count; i++) {
        const suggestion *made = &list->items[i];
        fprintf(out, "%s{\"option\":\"%s\"", i > 0 ? "," : "", made->option);
        fputs(",\"value\":", out);
        if (made->value_count == 2) {
            put_numbers(out, made->values, 2);
        } else if (made->value_count == 1) {
            print_number(out, made->values[0]);
        } else {
            fputs("true", out);
        }
        fprintf(out,
                ",\"explained\":%zu,\"unexplained\":%zu,\"undecided\":%zu,\"passed_tested\":%zu,"
                "\"passed_undecided\":%zu}",
                made->explained, made->unexplained, made->undecided, made->passed_tested,
                made->passed_undecided);
    }
}

static void print_key_counts(FILE *out, const char *name, const key_count *keys, size_t count)
{
    fprintf(out, "\"%s\":{", name);
    for (size_t i = 0; i < count; i++) {
        fputs(i > 0 ? "," : "", out);
        print_json_string(out, keys[i].name);
        fprintf(out, ":%zu", keys[i].answers);
    }
    fputs("},", out);
}

static void print_keys(FILE *out, const answer_keys *keys)
{
    key_list fields;
    answer_keys_list(keys, true, &fields);
    print_key_counts(out, "judged", fields.items, fields.count);
    fputs("\"not_judged\":{", out);
    answer_keys_list(keys, false, &fields);
    print_key_counts(out, "left_out", fields.items, fields.count);
    print_key_counts(out, "unknown", keys->unknown, keys->unknown_count);
    fprintf(out, "\"more_unknown\":%s}", truth(keys->more_unknown));
}

static void print_stale_cases(FILE *out, const known_list *known)
{
    for (size_t i = 0, printed = 0; known && i < known->count; i++) {
        const known_case *entry = known->items[i];
        if (known_is_stale(entry)) {
            fputs(printed++ ? ",\n{\"listed\":" : "\n{\"listed\":", out);
            print_verdict_set(out, entry->listed);
            fputs(",\"now\":", out);
            print_verdict_set(out, entry->seen);
            fputs(",\"case\":", out);
            write_case_for_subject(out, &entry->item);
            fputc('}', out);
        }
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

/* The members that a finding and its shrunk form both have. */
static void print_answers(FILE *out, const finding *found)
{
    fputs("\"expected\":", out);
    write_answer(out, NULL, &found->expected);
    fputs(",\"got\":", out);
    print_got(out, found);
    print_text_member(out, "detail", found->ruling.detail);
    if (found->ruling.has_allowance) {
        print_number_member(out, "allowance", found->ruling.allowance);
    }
    if (found->reply.log) {
        print_text_member(out, "log", found->reply.log);
    }
}

static void print_shrunk(FILE *out, const finding *shrunk)
{
    for (size_t i = 0; i < shrunk->frame; i++) {
        const text_line *line = &shrunk->scene->frames[i];
        fputs(i == 0 ? ",\"shrunk_after\":[" : ",", out);
        fwrite(line->bytes, 1, line->length - 1, out);
        fputs(i + 1 == shrunk->frame ? "]" : "", out);
    }
    fputs(",\"shrunk\":", out);
    write_case_for_subject(out, &shrunk->item);
    fputs(",\"shrunk_result\":{", out);
    print_answers(out, shrunk);
    fputc('}', out);
}

static void print_finding(FILE *out, const report *self, const finding *found,
                          const invocation *run)
{
    fputs("{\"id\":", out);
    print_json(out, found->item.id ? found->item.id : json_null());
    fprintf(out, ",\"number\":%zu", found->number);
    print_text_member(out, "kind", verdict_name(found->ruling.kind));
    print_text_member(out, "family", report_family_name(self, found));
    fputs(",\"case\":", out);
    write_case_for_subject(out, &found->item);
    fputc(',', out);
    print_answers(out, found);
    fputs(found->ruling.concave ? ",\"concave\":true" : "", out);
    if (found->shrunk) {
        print_shrunk(out, found->shrunk);
    }
    char *replay = replay_command(run, found->number);
    print_text_member(out, "replay", replay);
    free(replay);
    fputc('}', out);
}

static void print_findings(FILE *out, const report *self, const invocation *run, bool our_own)
{
    size_t printed = 0;
    for (size_t i = 0; i < self->findings.count; i++) {
        if ((self->findings.items[i].ruling.kind == VERDICT_OWN_ERROR) == our_own) {
            fputs(printed++ ? ",\n" : "\n", out);
            print_finding(out, self, &self->findings.items[i], run);
        }
    }
}

void print_json_report(FILE *out, const report *self, const invocation *run)
{
    fprintf(out, "{\"version\":%d,\"sepax\":\"%s\",\"rules\":", REPORT_VERSION, sx_version());
    print_rules(out, self);
    fputs(",\n", out);
    print_tally(out, &self->total);
    fprintf(out, ",\"subject_status\":%d", self->exit_status);
    fprintf(out, ",\"refused\":%zu,\"complete\":%s,\"vanish_in_single\":%s,\n\"skips\":{",
            self->refused, truth(!self->incomplete), truth(report_would_vanish_in_single(self)));
    print_skips(out, &self->skips);
    fputs("},\n", out);
    print_keys(out, &self->keys);
    if (self->left_in_doubt > 0) {
        fprintf(out, ",\"left_in_doubt\":%zu", self->left_in_doubt);
    }
    fprintf(out, ",\"flat_misses\":%zu,\n\"likely_cause\":", self->flat_misses);
    print_cause(out, &self->cause);
    fputs(",\n\"suggestions\":[", out);
    print_suggestions(out, &self->suggestions);
    fputs("],\n\"families\":[", out);
    print_families(out, &self->families);
    fputs("],\n\"groups\":[", out);
    print_groups(out, self);
    fputs("],\n\"stale\":[", out);
    print_stale_cases(out, self->known);
    fputs("],\n\"faults\":[", out);
    print_faults_as_json(out, self);
    fputs("],\n\"pairings\":[", out);
    print_pairings_as_json(out, &self->counts);
    fputs("],\n\"findings\":[", out);
    print_findings(out, self, run, false);
    fputs("],\n\"own_errors\":[", out);
    print_findings(out, self, run, true);
    fputs("]}\n", out);
}

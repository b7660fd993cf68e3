#include "verify/report.h"

#include "verify/memory.h"

#include <stdlib.h>
#include <string.h>

static size_t sum_from(const tally *self, verdict_kind first)
{
    size_t sum = 0;
    for (size_t kind = first; kind < VERDICT_KIND_COUNT; kind++) {
        sum += self->of[kind];
    }
    return sum;
}

size_t tally_cases(const tally *self)
{
    return sum_from(self, VERDICT_PASSED);
}

size_t tally_findings(const tally *self)
{
    return sum_from(self, FIRST_FINDING);
}

report report_begin(rules terms)
{
    return (report){.terms = terms,
                    .family_places = must_have(json_object()),
                    .skips = must_have(json_object())};
}

void report_free(report *self)
{
    for (size_t i = 0; i < self->family_count; i++) {
        free(self->families[i].name);
    }
    for (size_t i = 0; i < self->finding_count; i++) {
        finding *found = &self->findings[i];
        case_free(&found->item);
        answer_free(&found->expected);
        reply_free(&found->reply);
        json_decref(found->got);
    }
    free(self->families);
    free(self->findings);
    json_decref(self->family_places);
    json_decref(self->skips);
    *self = (report){0};
}

/* An id such as "boxes/resting/17" names its family. Other cases are grouped by their kind. */
static char *family_name(const test_case *item)
{
    static const char *const kinds[] = {[CASE_PAIR] = "pairs",
                                        [CASE_HULL] = "hulls",
                                        [CASE_SORT] = "sorts",
                                        [CASE_FRAME] = "frames"};
    const char *id = json_string_value(item->id);
    const char *slash = id ? strrchr(id, '/') : NULL;
    if (slash && slash > id && slash[1 + strspn(slash + 1, "0123456789")] == '\0') {
        return must_copy(id, (size_t)(slash - id));
    }
    return must_copy(kinds[item->kind], strlen(kinds[item->kind]));
}

static size_t find_family(report *self, const test_case *item)
{
    char *name = family_name(item);
    const json_t *place = json_object_get(self->family_places, name);
    if (place) {
        free(name);
        return (size_t)json_integer_value(place);
    }
    must_map(self->family_places, name, self->family_count);
    self->families = must_grow(self->families, self->family_count, sizeof *self->families);
    self->families[self->family_count] = (family_tally){.name = name};
    return self->family_count++;
}

size_t report_count(report *self, const test_case *item, const verdict *ruling)
{
    size_t family = find_family(self, item);
    self->families[family].counts.of[ruling->kind]++;
    self->total.of[ruling->kind]++;
    if (ruling->kind == VERDICT_SKIPPED) {
        json_int_t before = json_integer_value(json_object_get(self->skips, ruling->detail));
        must_map(self->skips, ruling->detail, (size_t)before + 1);
    }
    return family;
}

void report_keep(report *self, finding found)
{
    self->findings = must_grow(self->findings, self->finding_count, sizeof *self->findings);
    self->findings[self->finding_count++] = found;
}

bool report_would_vanish_in_single(const report *self)
{
    return !self->terms.single && !self->beyond_single && tally_findings(&self->total) > 0;
}

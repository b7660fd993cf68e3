/* Reads, matches and writes the list of known findings. */
#include "tool/report/known.h"

#include "tool/base/memory.h"
#include "tool/cases/reader.h"
#include "tool/cases/writer.h"
#include "tool/json/json_write.h"

#include <stdlib.h>
#include <string.h>

#define KNOWN_VERSION 1

static char *content_of(const known_case *before, const test_case *item)
{
    test_case nameless = *item;
    nameless.id = NULL;
    nameless.scene = NULL;
    nameless.a.file = nameless.b.file = NULL;
    text_line text;
    FILE *out = must_open(&text);
    fprintf(out, "%s %p", item->kind->name, (const void *)before);
    write_case_for_subject(out, &nameless);
    must_close(out);
    return text.bytes;
}

known_case *known_find(const known_list *self, const known_case *before, const test_case *item)
{
    char *content = content_of(before, item);
    const json_t *place = json_object_get(self->places, content);
    free(content);
    return place ? self->items[json_integer_value(place)] : NULL;
}

known_case *known_add(known_list *self, known_case *before, const test_case *item)
{
    char *content = content_of(before, item);
    const size_t place = map_place(&self->places, content, self->count);
    free(content);
    if (place == self->count) {
        known_case *entry = APPEND(self->items, self->count) = must_allocate(1, sizeof *entry);
        entry->item = must_copy_case(item);
        entry->place = place;
        entry->before = before;
    }
    if (before) {
        before->has_next = true;
    }
    return self->items[place];
}

static verdict_set still_found(const known_case *entry)
{
    return known_is_stale(entry) ? entry->seen >> FIRST_FINDING << FIRST_FINDING : entry->listed;
}

known_list known_still_failing(const known_list *self)
{
    /* A frame comes after the frames before it. So a pass backwards finds those that are needed,
     * and a pass forwards copies them. */
    bool *needed = must_allocate(self->count, sizeof *needed);
    for (size_t i = self->count; i-- > 0;) {
        const known_case *entry = self->items[i];
        needed[i] = needed[i] || still_found(entry) != 0;
        if (needed[i] && entry->before) {
            needed[entry->before->place] = true;
        }
    }
    known_list kept = {0};
    known_case **copies = must_allocate(self->count, sizeof(known_case *));
    for (size_t i = 0; i < self->count; i++) {
        const known_case *entry = self->items[i];
        if (needed[i]) {
            known_case *before = entry->before ? copies[entry->before->place] : NULL;
            copies[i] = known_add(&kept, before, &entry->item);
            copies[i]->listed = still_found(entry);
        }
    }
    free((void *)copies);
    free(needed);
    return kept;
}

case_list known_history(const known_case *last)
{
    case_list cases = {0};
    for (const known_case *entry = last; entry; entry = entry->before) {
        case_list_add(&cases, (test_case){0});
    }
    size_t place = cases.count;
    for (const known_case *entry = last; entry; entry = entry->before) {
        cases.items[--place] = must_copy_case(&entry->item);
        /* Two scenes may begin alike, under different names. */
        cases.items[place].scene = last->item.scene;
    }
    return cases;
}

bool known_is_stale(const known_case *self)
{
    return self->listed != 0 && self->seen != 0 && (self->listed & self->seen) == 0;
}

void known_free(known_list *self)
{
    for (size_t i = 0; i < self->count; i++) {
        case_free(&self->items[i]->item);
        free(self->items[i]);
    }
    free(self->items);
    json_decref(self->places);
    fault_list_free(&self->faults);
    *self = (known_list){0};
}

/* ---- Reading ---- */

static bool read_kinds(const json_t *expect, verdict_set *kinds, problem *why)
{
    const json_t *version = json_object_get(expect, "known_version");
    const json_t *names = json_object_get(expect, "findings");
    if (json_is_number(version) && json_number_value(version) != KNOWN_VERSION) {
        return refuse(why, "known_version is %g, and this sepax reads %d; use a later sepax",
                      json_number_value(version), KNOWN_VERSION);
    }
    if (!json_is_number(version) || !json_is_array(names)) {
        return refuse(why, "a known case needs \"expect\":{\"known_version\":1,\"findings\":[...]}"
                           "; make the file with --write-known");
    }
    bool read = true;
    for (size_t i = 0; read && i < json_array_size(names); i++) {
        verdict_kind kind = FIRST_FINDING;
        read = read_finding_name(json_string_value(json_array_get(names, i)), &kind, why);
        *kinds |= 1U << kind;
    }
    return read;
}

/* `last_frames` maps the name of a scene to an index. */
static bool take_case(known_list *self, test_case *item, json_t *last_frames, problem *why)
{
    verdict_set kinds = 0;
    if (!read_kinds(item->expect, &kinds, why)) {
        return false;
    }
    /* Lists that are joined may each hold the same scene. */
    bool goes_on = item->scene && !json_is_true(json_object_get(item->expect, "first_frame"));
    const json_t *place = goes_on ? json_object_get(last_frames, item->scene) : NULL;
    known_case *before = place ? self->items[json_integer_value(place)] : NULL;
    known_case *added = known_add(self, before, item);
    added->listed |= kinds;
    if (item->scene) {
        must_map(last_frames, item->scene, added->place);
    }
    return true;
}

bool known_read(known_list *self, const char *path, handover form, problem *why)
{
    case_reader *reader = case_reader_open(path, why);
    if (!reader) {
        return false;
    }
    json_t *last_frames = must_have(json_object());
    read_result result = READ_OK;
    while (result == READ_OK) {
        test_case item;
        result =
            case_read_or(reader, &(other_objects){is_fault, read_fault, &self->faults}, &item, why);
        if (result == READ_OK && item.kind) {
            hand_over(form, &item);
            result = take_case(self, &item, last_frames, why) ? READ_OK : READ_BAD;
        }
        case_free(&item);
    }
    if (result != READ_END) {
        problem fault = *why;
        refuse(why, "%s:%zu: %s", path, case_reader_stream(reader)->object_line, fault.text);
    }
    json_decref(last_frames);
    case_reader_close(reader);
    return result == READ_END;
}

/* ---- Writing ---- */

static json_t *kind_names(verdict_set kinds)
{
    json_t *names = must_have(json_array());
    for (verdict_kind kind = 0; kind < VERDICT_KIND_COUNT; kind++) {
        if (kinds >> kind & 1) {
            must_append(names, json_string(verdict_name(kind)));
        }
    }
    return names;
}

void print_verdict_set(FILE *out, verdict_set kinds)
{
    json_t *names = kind_names(kinds);
    print_json(out, names);
    json_decref(names);
}

/* Scenes from different runs may have one name. */
static void name_apart(case_list *frames, json_t *names)
{
    test_case *first = &frames->items[0];
    const char *name = first->scene;
    for (size_t number = 2; json_object_get(names, first->scene); number++) {
        first->scene = name;
        number_scene(first, number);
    }
    must_map(names, first->scene, 0);
    for (size_t i = 1; i < frames->count; i++) {
        frames->items[i].scene = first->scene;
    }
}

static void write_history(FILE *out, const known_case *last, json_t *scene_names)
{
    case_list cases = known_history(last);
    const known_case *entry = last;
    for (size_t i = cases.count; entry; entry = entry->before) {
        test_case *item = &cases.items[--i];
        json_decref(item->expect);
        json_t *first = i == 0 && item->scene ? json_true() : NULL;
        item->expect =
            must_have(json_pack("{s:i, s:o, s:o*}", "known_version", KNOWN_VERSION, "findings",
                                kind_names(entry->listed), "first_frame", first));
    }
    if (last->item.scene) {
        name_apart(&cases, scene_names);
    }
    for (size_t i = 0; i < cases.count; i++) {
        write_case(out, &cases.items[i], NULL);
        fputc('\n', out);
    }
    case_list_free(&cases);
}

void known_write(FILE *out, const known_list *self)
{
    for (size_t i = 0; i < self->faults.count; i++) {
        write_fault(out, &self->faults.items[i]);
        fputc('\n', out);
    }
    json_t *scene_names = must_have(json_object());
    for (size_t i = 0; i < self->count; i++) {
        if (!self->items[i]->has_next) {
            write_history(out, self->items[i], scene_names);
        }
    }
    json_decref(scene_names);
}

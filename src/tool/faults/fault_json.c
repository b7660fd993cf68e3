/* Reads and writes one line of a list of faults. People edit these lines, so each is checked
 * closely. */
#include "tool/faults/faults.h"

#include "tool/base/memory.h"
#include "tool/cases/fields.h"

#include <math.h>
#include <string.h>

#define FAULT_VERSION 1

enum { FAULT, KIND, DIMENSION, HOW, LEAST_ERROR, ERROR, SEEN, OF, NOTE, VERSION, FIRST_MARK };

static const char *const way_names[WAY_COUNT + 1] = {"other",     "too-great", "too-small",
                                                     "off-shape", "off-plane", "incomplete"};

bool is_fault(const json_node *object)
{
    return node_member(object, "fault") != NULL;
}

/* Finds the name in a list that ends with null. */
static bool read_name(const char *name, const char *const *names, const char *what, size_t *index,
                      problem *why)
{
    *index = name_index(name ? name : "", names);
    if (!name) {
        return refuse(why, "give %s as a string, such as \"%s\"", what, names[0]);
    }
    return names[*index] ||
           refuse(why, "\"%.40s\" is not %s; %s", name, what, hint_for(name, names, '"').text);
}

bool read_finding_name(const char *name, verdict_kind *kind, problem *why)
{
    const char *names[VERDICT_KIND_COUNT + 1] = {0};
    for (verdict_kind each = FIRST_FINDING; each < VERDICT_KIND_COUNT; each++) {
        names[each - FIRST_FINDING] = verdict_name(each);
    }
    size_t index = 0;
    const bool read = read_name(name, names, "a kind of finding", &index, why);
    *kind = read ? FIRST_FINDING + (verdict_kind)index : FIRST_FINDING;
    return read;
}

static bool read_case_kind(const json_node *value, known_fault *self, problem *why)
{
    const char *names[MOST_KINDS + 1] = {0};
    for (size_t i = 0; case_kinds[i]; i++) {
        names[i] = case_kinds[i]->name;
    }
    size_t index = 0;
    const bool read = !value || read_name(c_string_of(value), names, "a kind of case", &index, why);
    self->kind = (unsigned char)index;
    return read;
}

/* `key` is HOW, or that of a mark. */
static bool add_value(const json_node *value, size_t key, value_set *values, problem *why)
{
    const char *name = c_string_of(value);
    if (key == HOW) {
        size_t way = 0;
        const bool read = read_name(name, way_names, "one of its values", &way, why);
        include_value(values, (unsigned)way);
        return read;
    }
    const mark which = (mark)(key - FIRST_MARK);
    const int found = name ? find_mark_value(which, name) : -1;
    if (found >= 0) {
        include_value(values, (unsigned)found);
        return true;
    }
    char texts[MOST_MARK_VALUES][MARK_NAME_SIZE];
    const char *names[MOST_MARK_VALUES] = {0};
    for (unsigned i = 0; name_mark_value(which, i + 1, texts[i]); i++) {
        names[i] = texts[i];
    }
    size_t unused = 0;
    return read_name(name, names, "one of its values", &unused, why);
}

/* A single value needs no list around it. */
static bool read_values(const json_node *list, size_t key, value_set *values, problem *why)
{
    *values = list ? (value_set){0} : every_value();
    if (!node_is(list, JSON_ARRAY)) {
        return !list || add_value(list, key, values, why);
    }
    const json_node *item = node_first(list);
    for (size_t i = 0; i < node_item_count(list); i++, item = node_next(item)) {
        if (!add_value(item, key, values, why)) {
            return false;
        }
    }
    return node_item_count(list) > 0 ||
           refuse(why, "the list is empty; leave the key out to allow any value");
}

static bool read_count(const json_node *value, size_t *count, problem *why)
{
    json_int_t integer = 0;
    if (value && (!integer_from_node(value, &integer) || integer < 0)) {
        return refuse(why, "give a whole number that is not negative");
    }
    *count = (size_t)integer;
    return true;
}

static bool read_ways(const json_node *list, known_fault *self, problem *why)
{
    value_set ways = {0};
    const bool read = !list || read_values(list, HOW, &ways, why);
    self->ways = (unsigned)ways.bits[0];
    return read;
}

static bool read_error(const json_node *value, double *error, problem *why)
{
    return !value || (read_number(value, error, why) &&
                      (*error >= 0 || refuse(why, "it must not be negative")));
}

static bool read_member(size_t key, const json_node *value, known_fault *self, problem *why)
{
    size_t number = 0;
    switch (key) {
    case FAULT:
        return read_finding_name(c_string_of(value), &self->finding, why);
    case KIND:
        return read_case_kind(value, self, why);
    case DIMENSION:
        if (!read_count(value, &number, why) || (value && number != 2 && number != 3)) {
            return refuse(why, "give 2 or 3, without quotes");
        }
        self->dimension = (int)number;
        return true;
    case HOW:
        return read_ways(value, self, why);
    case LEAST_ERROR:
        return read_error(value, &self->least_error, why);
    case ERROR:
        return read_error(value, &self->most_error, why) &&
               (self->least_error <= self->most_error ||
                refuse(why, "it is less than least_error"));
    case SEEN:
    case OF:
        return read_count(value, key == SEEN ? &self->seen : &self->of, why);
    case NOTE:
        return !value || c_string_of(value) ||
               refuse_value(why, "a string with no zero byte", value);
    case VERSION:
        return true;
    default:
        return read_values(value, key, &self->values[key - FIRST_MARK], why);
    }
}

bool read_fault(const json_node *object, size_t line, void *list, problem *why)
{
    const char *keys[FIRST_MARK + MARK_COUNT + 1] = {"fault",       "case",   "dimension", "how",
                                                     "least_error", "error",  "seen",      "of",
                                                     "note",        "version"};
    for (mark which = 0; which < MARK_COUNT; which++) {
        keys[FIRST_MARK + which] = mark_key(which);
    }
    /* The version comes first, since a later one may have keys that this one does not. */
    const json_node *version = node_member(object, keys[VERSION]);
    json_int_t number = FAULT_VERSION;
    if (version && (!integer_from_node(version, &number) || number != FAULT_VERSION)) {
        return refuse(why, "version: this sepax reads only %d; use a later sepax", FAULT_VERSION);
    }
    const json_node *values[FIRST_MARK + MARK_COUNT] = {0};
    if (!read_members(object, keys, values, why)) {
        return false;
    }
    known_fault self = {.most_error = INFINITY, .line = line};
    for (size_t key = 0; keys[key]; key++) {
        if (!read_member(key, values[key], &self, why)) {
            return refuse_within(why, "%s", keys[key]);
        }
    }
    if (!values[SEEN] != !values[OF] || self.seen > self.of || (values[OF] && self.of == 0)) {
        return refuse(why,
                      "give both \"seen\" and \"of\", as in \"seen\":5,\"of\":2000, or neither");
    }
    self.note = values[NOTE] ? must_have(strdup(c_string_of(values[NOTE]))) : NULL;
    fault_list *faults = list;
    APPEND(faults->items, faults->count) = self;
    return true;
}

static void write_values(FILE *out, mark which, value_set values)
{
    fprintf(out, ",\"%s\":[", mark_key(which));
    char name[MARK_NAME_SIZE];
    for (unsigned value = 0, written = 0; name_mark_value(which, value, name); value++) {
        if (has_value(values, value)) {
            fprintf(out, "%s\"%s\"", written++ > 0 ? "," : "", name);
        }
    }
    fputc(']', out);
}

void write_fault(FILE *out, const known_fault *self)
{
    fprintf(out, "{\"fault\":\"%s\",\"case\":\"%s\"", verdict_name(self->finding),
            case_kinds[self->kind]->name);
    if (self->dimension != 0) {
        fprintf(out, ",\"dimension\":%d", self->dimension);
    }
    for (mark which = 0; which < MARK_COUNT; which++) {
        if (!is_every_value(self->values[which])) {
            write_values(out, which, self->values[which]);
        }
    }
    for (unsigned way = 0, written = 0; way < WAY_COUNT; way++) {
        if (self->ways >> way & 1) {
            fprintf(out, "%s\"%s\"", written++ > 0 ? "," : ",\"how\":[", way_names[way]);
        }
    }
    fputs(self->ways != 0 ? "]" : "", out);
    if (self->least_error > 0) {
        fputs(",\"least_error\":", out);
        print_number(out, self->least_error);
    }
    if (isfinite(self->most_error)) {
        fputs(",\"error\":", out);
        print_number(out, self->most_error);
    }
    if (self->of > 0) {
        fprintf(out, ",\"seen\":%zu,\"of\":%zu", self->seen, self->of);
    }
    if (self->note) {
        fputs(",\"note\":", out);
        print_json_string(out, self->note);
    }
    fputc('}', out);
}

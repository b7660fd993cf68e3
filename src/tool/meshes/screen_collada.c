/* Checks the numbers that place a COLLADA file's vertices, and the indices that name them. Assimp
 * checks the XML around them. */
#include "tool/base/memory.h"
#include "tool/meshes/format.h"
#include "tool/meshes/screen.h"
#include "tool/meshes/words.h"
#include "tool/text/number.h"

#include <stdlib.h>
#include <string.h>

#define XML_SPACES " \t\n"

typedef struct collada_screen {
    const char *text;
    const char *tag, *tag_end; /* the < and the > of the current tag */
    problem *why;

    /* By id: the length of each <float_array>, and the number of points in each <source>. */
    json_t *array_lengths, *point_counts;

    /* The current <source>, and the names of its parameters, as one letter each. */
    word_reader source_id;
    size_t source_points;
    char axes[8];

    size_t vertex_count; /* of the current mesh */
    size_t indices_per_corner, vertex_place;
} collada_screen;

/* No file within the limit on size has a count this large. */
#define ANY_COUNT MOST_MESH_BYTES

/* Stands for the number of points in a source whose parameters are not X, Y and Z. */
#define NOT_POINTS (ANY_COUNT + 1)

/* ---- Tags ---- */

static bool opens(const collada_screen *self, const char *name)
{
    const size_t length = strlen(name);
    return strncmp(self->tag + 1, name, length) == 0 &&
           strspn(self->tag + 1 + length, XML_SPACES ">") > 0;
}

/* The value of one of the current tag's attributes. Its word is null if there is none. */
static word_reader attribute(const collada_screen *self, const char *name)
{
    const size_t length = strlen(name);
    for (const char *at = self->tag; at < self->tag_end; at++) {
        if (strchr(XML_SPACES, *at) != NULL && strncmp(at + 1, name, length) == 0) {
            const char *value = at + 1 + length + strspn(at + 1 + length, XML_SPACES);
            if (*value == '=') {
                value += strspn(value, XML_SPACES "=");
                value += *value == '"' || *value == '\'';
                value += strspn(value, XML_SPACES "#");
                return (word_reader){self->text, value, strcspn(value, XML_SPACES "\"'>")};
            }
        }
    }
    return (word_reader){self->text, NULL, 0};
}

static size_t whole_attribute(const collada_screen *self, const char *name, size_t if_absent)
{
    const char *value = attribute(self, name).word;
    const size_t number = value != NULL ? strtoul(value, NULL, 10) : if_absent;
    return number < ANY_COUNT ? number : ANY_COUNT;
}

/* Moves to the next word before the next tag. */
static bool next_word_within(word_reader *words)
{
    words->word += words->length;
    words->word += strspn(words->word, XML_SPACES);
    words->length = strcspn(words->word, XML_SPACES "<");
    return words->length > 0;
}

static bool refuse_tag(const collada_screen *self, const char *expected)
{
    const word_reader tag = {self->text, self->tag, (size_t)(self->tag_end + 1 - self->tag)};
    return refuse_word(&tag, expected, self->why);
}

/* ---- Numbers ---- */

/* NaN and infinity are common among normals. Among vertices they are refused after the import. */
static bool is_not_finite(const word_reader *words)
{
    return word_is(words, "nan") || word_is(words, "-nan") || word_is(words, "inf") ||
           word_is(words, "-inf");
}

/* Checks the words between a tag and the next. A `count` of 0 allows any number of them. */
static bool check_numbers(const collada_screen *self, size_t count)
{
    word_reader words = {self->text, self->tag_end, 1};
    size_t found = 0;
    for (; next_word_within(&words); found++) {
        if (found == count && count > 0) {
            return refuse_word(&words, "the end of the transform", self->why);
        }
        if (!is_not_finite(&words) && !check_decimal(&words, self->why)) {
            return false;
        }
    }
    words.length = strcspn(words.word, XML_SPACES);
    return found >= count || refuse_word(&words, "another number of the transform", self->why);
}

/* Assimp does not normalise the axis, so a longer one would stretch the mesh. */
static bool check_axis(const collada_screen *self)
{
    char *end = (char *)self->tag_end + 1;
    double squares = 0;
    for (int k = 0; k < 3; k++) {
        const double part = scan_c_number(end, &end);
        squares += part * part;
    }
    return is_about_unit(squares) || scan_c_number(end, &end) == 0 ||
           refuse_tag(self, "a rotation whose axis has length 1");
}

static bool check_unit(const collada_screen *self)
{
    const word_reader metres = attribute(self, "meter");
    if (metres.word == NULL) {
        return true;
    }
    const bool is_positive =
        metres.word[0] != '-' && strcspn(metres.word, "123456789eE") < metres.length;
    return check_decimal(&metres, self->why) &&
           (is_positive || refuse_word(&metres, "a unit of more than 0 metres", self->why));
}

/* ---- Indices. Assimp takes a negative one for 0, and reads past the end of a short array. ---- */

static void remember(json_t *map, word_reader id, size_t number)
{
    if (id.word != NULL) {
        char *key = must_copy(id.word, id.length);
        if (json_object_set_new_nocheck(map, key, json_integer((json_int_t)number)) != 0) {
            out_of_memory();
        }
        free(key);
    }
}

/* Looks up the current tag's source. If that is unknown, the verdict is left to Assimp. */
static size_t recall(const collada_screen *self, const json_t *map)
{
    const word_reader id = attribute(self, "source");
    char *key = must_copy(id.word != NULL ? id.word : "", id.length);
    const json_t *number = json_object_get(map, key);
    free(key);
    return number != NULL ? (size_t)json_integer_value(number) : ANY_COUNT;
}

static void follow_sources(collada_screen *self)
{
    if (opens(self, "source")) {
        self->source_id = attribute(self, "id");
        memset(self->axes, 0, sizeof self->axes);
    } else if (opens(self, "float_array")) {
        remember(self->array_lengths, attribute(self, "id"), whole_attribute(self, "count", 0));
    } else if (opens(self, "accessor")) {
        const size_t length = recall(self, self->array_lengths);
        const size_t offset = whole_attribute(self, "offset", 0);
        const size_t stride = whole_attribute(self, "stride", 1);
        self->source_points = offset < length && stride >= 3 ? (length - offset) / stride : 0;
    } else if (opens(self, "param")) {
        const word_reader name = attribute(self, "name");
        const size_t named = strlen(self->axes);
        if (name.length > 0 && named + 1 < sizeof self->axes) {
            self->axes[named] = *(name.length == 1 ? name.word : "?");
        }
    } else if (opens(self, "/source")) {
        const bool has_points = strcmp(self->axes, "XYZ") == 0 || strcmp(self->axes, "XYZW") == 0;
        remember(self->point_counts, self->source_id,
                 has_points ? self->source_points : NOT_POINTS);
    }
}

/* Assimp finds the coordinates by these very names, and takes the first for each that is missing. */
static bool follow_input(collada_screen *self)
{
    const word_reader semantic = attribute(self, "semantic");
    const size_t place = whole_attribute(self, "offset", 0);
    self->vertex_place = word_is(&semantic, "VERTEX") ? place : self->vertex_place;
    self->indices_per_corner =
        place < self->indices_per_corner ? self->indices_per_corner : place + 1;
    if (word_is(&semantic, "POSITION")) {
        self->vertex_count = recall(self, self->point_counts);
    }
    return self->vertex_count != NOT_POINTS ||
           refuse_tag(self, "a source whose parameters are named X, Y and Z, in that order");
}

static bool check_indices(const collada_screen *self)
{
    word_reader words = {self->text, self->tag_end, 1};
    for (size_t place = 0; next_word_within(&words);
         place = place + 1 < self->indices_per_corner ? place + 1 : 0) {
        char *end = NULL;
        const long long index = strtoll(words.word, &end, 10);
        if (end != words.word + words.length) {
            return refuse_word(&words, "a whole number", self->why);
        }
        if (place == self->vertex_place && (unsigned long long)index >= self->vertex_count) {
            return refuse_word(&words, "the number of a vertex", self->why);
        }
    }
    return true;
}

/* ---- The file ---- */

static bool check_element(collada_screen *self)
{
    static const struct {
        const char *name;
        size_t count;
    } numeric[] = {{"float_array", 0}, {"matrix", 16}, {"translate", 3},
                   {"rotate", 4},      {"scale", 3},   {"lookat", 9}};
    static const char *const primitives[] = {"triangles", "polylist", "polygons",  "tristrips",
                                             "trifans",   "lines",    "linestrips"};
    const bool is_empty = self->tag_end[-1] == '/';
    follow_sources(self);
    for (size_t i = 0; i < sizeof numeric / sizeof *numeric; i++) {
        if (opens(self, numeric[i].name) && !is_empty) {
            return check_numbers(self, numeric[i].count) &&
                   (!opens(self, "rotate") || check_axis(self));
        }
    }
    for (size_t i = 0; i < sizeof primitives / sizeof *primitives; i++) {
        if (opens(self, primitives[i])) {
            self->indices_per_corner = self->vertex_place = 0;
        }
    }
    if (opens(self, "skew")) {
        return refuse(self->why, "Assimp cannot apply a <skew>; export the transforms as matrices");
    }
    return (!opens(self, "unit") || check_unit(self)) &&
           (!opens(self, "input") || follow_input(self)) &&
           (!opens(self, "p") || is_empty || check_indices(self));
}

/* Returns what ends the text that is skipped from this tag on, or null if the tag is to be checked.
 * An <extra> holds an exporter's own elements, which may have any name. */
static const char *end_of_skipped(const collada_screen *self)
{
    return strncmp(self->tag, "<!--", strlen("<!--")) == 0             ? "-->"
           : strncmp(self->tag, "<![CDATA[", strlen("<![CDATA[")) == 0 ? "]]>"
           : opens(self, "extra") && self->tag_end[-1] != '/'          ? "</extra"
                                                                       : NULL;
}

bool screen_collada(byte_span file, byte_buffer *clean, problem *why)
{
    if (!decode_text(file, clean, why)) {
        return false;
    }
    const char *text = clean->bytes;
    if (strstr(text, "<COLLADA") == NULL) {
        return refuse(why, "there is no <COLLADA> element; export the mesh again");
    }
    if (strstr(text, "</COLLADA") == NULL) {
        return refuse(why, "the file is cut short: it ends before </COLLADA>; export or copy it "
                           "again");
    }
    collada_screen self = {.text = text,
                           .tag_end = text,
                           .why = why,
                           .array_lengths = must_have(json_object()),
                           .point_counts = must_have(json_object()),
                           .vertex_count = ANY_COUNT};
    bool whole = true;
    while (whole && self.tag_end != NULL && (self.tag = strchr(self.tag_end, '<')) != NULL &&
           (self.tag_end = strchr(self.tag, '>')) != NULL) {
        const char *skipped_to = end_of_skipped(&self);
        if (skipped_to != NULL) {
            self.tag_end = strstr(self.tag + 1, skipped_to);
        } else {
            whole = check_element(&self);
        }
    }
    json_decref(self.array_lengths);
    json_decref(self.point_counts);
    return whole;
}

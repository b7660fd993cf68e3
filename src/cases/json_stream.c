/* Finds where each object ends by its brackets. Valid JSON is never split. An object that turns out
 * to be broken ends before the first line that could be its neighbour, and reading resumes there. */
#include "cases/json_stream.h"

#include "cases/json_parse.h"
#include "cases/lines.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define END_OF_FILE_MARK "\x1A" /* which Windows' `copy` leaves */

enum { MAX_DEPTH = 256 };

struct json_stream {
    line_source source;
    char *name;
    byte_buffer memory; /* the file, if it is not a real one */
    byte_buffer text;   /* whole lines */
    size_t at;          /* in text: all before it has been handed over */
    size_t line;        /* of `at` */
    size_t indent;      /* of that line */
    size_t object_line;
    bool ends_in_long_line;
    bool in_array;
    bool has_refused;
};

/* Progress through one object. */
typedef struct scan {
    size_t at;
    size_t neighbour; /* the start of the first later line that could be one, or 0 */
    char open[MAX_DEPTH];
    size_t depth;
    char last; /* byte that was not a space */
    bool broken;
    const char *cause; /* of its being broken, where the parser would not find it */
} scan;

static json_stream *create(const char *name, problem *why)
{
    json_stream *stream = calloc(1, sizeof *stream);
    if (stream == NULL || (stream->name = strdup(name)) == NULL) {
        free(stream);
        refuse_for_memory(why);
        return NULL;
    }
    stream->line = 1;
    return stream;
}

static json_stream *attach(json_stream *stream, FILE *file, problem *why)
{
    if (file == NULL) {
        refuse(why, "cannot open %s: %s", stream->name, strerror(errno));
        json_stream_close(stream);
        return NULL;
    }
    stream->source.file = file;
    return stream;
}

json_stream *json_stream_open(const char *path, problem *why)
{
    json_stream *stream = create(path, why);
    if (stream == NULL) {
        return NULL;
    }
    return attach(stream, strcmp(path, "-") == 0 ? stdin : fopen(path, "re"), why);
}

json_stream *json_stream_from_bytes(const char *bytes, size_t length, problem *why)
{
    json_stream *stream = create("-", why);
    if (stream == NULL) {
        return NULL;
    }
    const bool copied = buffer_append(&stream->memory, bytes, length);
    return attach(stream, copied ? fmemopen(stream->memory.bytes, length, "r") : NULL, why);
}

void json_stream_close(json_stream *stream)
{
    if (stream == NULL) {
        return;
    }
    if (stream->source.file != NULL && stream->source.file != stdin) {
        fclose(stream->source.file);
    }
    free(stream->name);
    free(stream->memory.bytes);
    free(stream->text.bytes);
    free(stream);
}

const char *json_stream_name(const json_stream *stream)
{
    return stream->name;
}

size_t json_stream_line(const json_stream *stream)
{
    return stream->object_line;
}

static size_t indent_of(const char *line)
{
    return strspn(line, " \t");
}

static size_t line_end(const json_stream *stream, size_t at)
{
    const char *newline = memchr(stream->text.bytes + at, '\n', stream->text.length - at);
    return (size_t)(newline - stream->text.bytes);
}

static void advance_to(json_stream *stream, size_t end)
{
    for (; stream->at < end; stream->at++) {
        if (stream->text.bytes[stream->at] == '\n') {
            stream->line++;
            stream->indent = indent_of(stream->text.bytes + stream->at + 1);
        }
    }
}

static bool is_one_of(char c, const char *set)
{
    return c != '\0' && strchr(set, c) != NULL;
}

/* ---- Inside an object ---- */

static void scan_string(scan *progress, const char *text)
{
    for (progress->at++; text[progress->at] != '"'; progress->at++) {
        progress->at += text[progress->at] == '\\';
        if (text[progress->at] == '\n') {
            progress->at--;
            progress->broken = true;
            return;
        }
    }
}

/* Stops after the newline, or after the bracket that closes the object. */
static void scan_line(scan *progress, const char *text)
{
    for (; text[progress->at] != '\n'; progress->at++) {
        const char c = text[progress->at];
        if (progress->broken || c == ' ' || c == '\t') {
            continue;
        }
        progress->last = c;
        if (c == '"') {
            scan_string(progress, text);
        } else if ((c == '{' || c == '[') && progress->depth == MAX_DEPTH) {
            progress->broken = true;
            progress->cause = "the nesting is deeper than 256 levels; flatten it";
        } else if (c == '{' || c == '[') {
            progress->open[progress->depth++] = c;
        } else if (c == '}' || c == ']') {
            progress->broken = progress->open[progress->depth - 1] != (c == '}' ? '{' : '[');
            if (!progress->broken && --progress->depth == 0) {
                break;
            }
        }
    }
    progress->at++;
}

static bool value_may_follow(const scan *progress)
{
    return progress->last == ':' || progress->last == '[' ||
           (progress->last == ',' && progress->open[progress->depth - 1] == '[');
}

static bool could_be_neighbour(const json_stream *stream, const scan *progress, bool second_line)
{
    const char *text = stream->text.bytes;
    const size_t indent = indent_of(text + progress->at);
    const char first = text[progress->at + indent];
    if (indent > stream->indent) {
        return second_line && first == '{' && text[line_end(stream, progress->at) - 1] == '}';
    }
    return !is_one_of(first, "\"}],:\n") || (first == ']' && indent < stream->indent);
}

/* Scans until the object closes or is found to be broken. False if the file cannot be read. */
static bool scan_object(json_stream *stream, scan *progress, problem *why)
{
    scan_line(progress, stream->text.bytes);
    if (progress->broken) {
        return true;
    }
    for (bool second_line = true; progress->depth > 0; second_line = false) {
        if (progress->at - stream->at > MAX_LINE_BYTES) {
            progress->cause = "the object is longer than 128 MiB; split what it holds";
            break;
        }
        if (progress->at == stream->text.length) {
            const read_result result = stream->ends_in_long_line
                                           ? READ_END
                                           : append_line(&stream->source, &stream->text, why);
            stream->ends_in_long_line |= result == READ_BAD;
            if (result != READ_OK) {
                return result != READ_FAILED;
            }
        }
        if (could_be_neighbour(stream, progress, second_line)) {
            const char *line = stream->text.bytes + progress->at;
            progress->neighbour = progress->neighbour != 0 ? progress->neighbour : progress->at;
            progress->broken |= !value_may_follow(progress) && line[indent_of(line)] != ']';
        }
        if (progress->broken && progress->neighbour != 0) {
            break;
        }
        scan_line(progress, stream->text.bytes);
    }
    return true;
}

/* Stray text after an object spoils it, since it may be a part that was meant to be inside. */
static size_t end_with_stray_text(const json_stream *stream, size_t end)
{
    const char *rest = stream->text.bytes + end;
    rest += strspn(rest, " \t,");
    const bool clean = is_one_of(*rest, "\n{" END_OF_FILE_MARK) || byte_order_mark_length(rest) > 0;
    return clean || stream->in_array ? end : line_end(stream, end);
}

static json_t *parse_until(const json_stream *stream, size_t end, problem *why)
{
    const char *text = stream->text.bytes;
    while (is_one_of(text[end - 1], " \t\n")) {
        end--;
    }
    return json_parse(text + stream->at, end - stream->at, why);
}

static read_result refuse_until(json_stream *stream, size_t end, json_t **object)
{
    json_t *id = json_salvage_id(stream->text.bytes + stream->at, end - 1 - stream->at);
    *object = id != NULL ? json_pack("{so}", "id", id) : NULL;
    advance_to(stream, end);
    stream->has_refused = true;
    return READ_BAD;
}

static read_result read_object(json_stream *stream, json_t **object, problem *why)
{
    scan progress = {.at = stream->at};
    if (!scan_object(stream, &progress, why)) {
        return READ_FAILED;
    }
    size_t end = progress.at;
    if (progress.depth == 0) {
        end = end_with_stray_text(stream, end);
        if ((*object = parse_until(stream, end, why)) != NULL) {
            advance_to(stream, end + strspn(stream->text.bytes + end, " \t,"));
            return READ_OK;
        }
    }
    if (progress.neighbour != 0) {
        end = progress.neighbour;
    }
    if (progress.cause != NULL && (progress.neighbour == 0 || progress.depth == MAX_DEPTH)) {
        refuse(why, "%s", progress.cause);
    } else if (progress.depth > 0 || progress.neighbour != 0) {
        json_decref(parse_until(stream, end, why)); /* for its message */
    }
    return refuse_until(stream, end, object);
}

/* ---- Between objects ---- */

static bool skip_punctuation(json_stream *stream)
{
    const char *here = stream->text.bytes + stream->at;
    const size_t mark = byte_order_mark_length(here);
    if (*here == '[' && !stream->in_array && is_one_of(here[1 + indent_of(here + 1)], "{]\n")) {
        stream->in_array = true;
    } else if (*here == ']' && stream->in_array) {
        stream->in_array = false;
    } else if (mark == 0 &&
               !is_one_of(*here, stream->in_array ? " \t\n," : " \t\n" END_OF_FILE_MARK)) {
        return false;
    }
    advance_to(stream, stream->at + (mark > 0 ? mark : 1));
    return true;
}

static read_result refuse_stray_text(json_stream *stream, json_t **object, problem *why)
{
    const char *here = stream->text.bytes + stream->at;
    size_t end = stream->at + 1;
    while (!is_one_of(stream->text.bytes[end], stream->in_array ? "{\n" : "\n")) {
        end++;
    }
    const int shown = end - stream->at < 24 ? (int)(end - stream->at) : 24;
    refuse(why, "expected a JSON object, which starts with {, but found '%.*s'", shown, here);
    return refuse_until(stream, end, object);
}

static read_result finish(json_stream *stream, problem *why)
{
    const bool cut_short = stream->in_array && !stream->has_refused;
    stream->in_array = false;
    if (!cut_short) {
        return READ_END;
    }
    stream->object_line = stream->line - 1;
    refuse(why, "the array is never closed; if the file is whole, end it with ]");
    return READ_BAD;
}

static bool at_long_line(const json_stream *stream)
{
    return stream->ends_in_long_line && line_end(stream, stream->at) + 1 == stream->text.length;
}

read_result json_stream_next(json_stream *stream, json_t **object, problem *why)
{
    *object = NULL;
    do {
        stream->object_line = stream->line;
        if (stream->at == stream->text.length) {
            stream->at = stream->text.length = 0;
            const read_result result = append_line(&stream->source, &stream->text, why);
            if (result == READ_END || result == READ_FAILED) {
                stream->text.length = 0;
                return result == READ_END ? finish(stream, why) : READ_FAILED;
            }
            stream->ends_in_long_line = result == READ_BAD;
            stream->indent = indent_of(stream->text.bytes);
        }
        if (at_long_line(stream)) {
            refuse(why, "the line is longer than 128 MiB; split what it holds");
            return refuse_until(stream, stream->text.length, object);
        }
    } while (skip_punctuation(stream));
    return stream->text.bytes[stream->at] == '{' ? read_object(stream, object, why)
                                                 : refuse_stray_text(stream, object, why);
}

/* Finds where each object ends by its brackets. Valid JSON is never split. An object that turns out
 * to be broken ends before the first line that could be its neighbour, and reading resumes there. */
#include "cases/json_stream.h"

#include "cases/json_parse.h"
#include "cases/lines.h"
#include "cases/object_scan.h"

#include <errno.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

struct json_stream {
    line_source source;
    char *name;
    byte_buffer memory; /* the file, if it is not a real one */
    byte_buffer text;   /* whole lines */
    size_t at;          /* in text: all before it has been handed over */
    size_t line;        /* of `at` */
    size_t indent;      /* of that line */
    size_t object_line;
    size_t most_items;
    bool ends_in_long_line;
    bool in_array;
    bool has_refused;
    bool skips_text;
};

static json_stream *create(const char *name, problem *why)
{
    json_stream *stream = calloc(1, sizeof *stream);
    if (stream == NULL || (stream->name = strdup(name)) == NULL) {
        free(stream);
        refuse_for_memory(why);
        return NULL;
    }
    stream->line = 1;
    stream->most_items = SIZE_MAX;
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

void json_stream_limit_lists(json_stream *stream, size_t most_items)
{
    stream->most_items = most_items;
}

void json_stream_skip_text(json_stream *stream)
{
    stream->skips_text = true;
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

static bool is_long_line(const json_stream *stream, size_t at)
{
    return stream->ends_in_long_line && line_end(stream, at) + 1 == stream->text.length;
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

static bool could_be_neighbour(const json_stream *stream, size_t line, bool second_line)
{
    const char *text = stream->text.bytes;
    const size_t indent = indent_of(text + line);
    const char first = text[line + indent];
    if (indent > stream->indent) {
        return second_line && first == '{' && text[line_end(stream, line) - 1] == '}';
    }
    return !is_one_of(first, "\"}],:\n") || (first == ']' && indent < stream->indent);
}

/* The next line of an unfinished object. A line that is too long is left to be refused alone. */
static read_result fetch_line(json_stream *stream, const object_scan *scan, problem *why)
{
    if (scan->at < stream->text.length) {
        return is_long_line(stream, scan->at) ? READ_END : READ_OK;
    }
    const read_result result = append_line(&stream->source, &stream->text, why);
    stream->ends_in_long_line = result == READ_BAD;
    return result;
}

static bool is_too_long(const json_stream *stream, const object_scan *scan)
{
    return scan->at - stream->at > MAX_LINE_BYTES;
}

/* Scans until the object closes or is known to be broken. *neighbour gets the start of the first
 * later line that could be one, if any. False if the file cannot be read. */
static bool scan_object(json_stream *stream, object_scan *scan, size_t *neighbour, problem *why)
{
    scan_line(scan, stream->text.bytes);
    if (scan->broken) {
        return true;
    }
    for (bool second_line = true; scan->depth > 0 && !is_too_long(stream, scan);
         second_line = false) {
        const read_result result = fetch_line(stream, scan, why);
        if (result != READ_OK) {
            return result != READ_FAILED;
        }
        if (could_be_neighbour(stream, scan->at, second_line)) {
            const char *line = stream->text.bytes + scan->at;
            *neighbour = *neighbour != 0 ? *neighbour : scan->at;
            scan->broken |= !scan_awaits_value(scan) && line[indent_of(line)] != ']';
        }
        if (scan->broken && *neighbour != 0) {
            break;
        }
        scan_line(scan, stream->text.bytes);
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

/* A zero byte is the cause of whatever else is wrong with the text. */
static read_result refuse_broken_until(json_stream *stream, size_t end, json_t **object,
                                       problem *why)
{
    if (memchr(stream->text.bytes + stream->at, '\0', end - stream->at) != NULL) {
        refuse(why, "there are zero bytes, so this is not text, or is UTF-16 added to a UTF-8 "
                    "file; save it all as UTF-8");
    }
    return refuse_until(stream, end, object);
}

static void explain_broken(const json_stream *stream, const object_scan *scan, size_t end,
                           problem *why)
{
    if (scan->too_deep) {
        refuse(why, "the nesting is deeper than %d levels; flatten it", MAX_NESTING);
    } else if (end - stream->at > MAX_LINE_BYTES) {
        refuse(why, "the object is longer than 128 MiB; split what it holds");
    } else {
        json_decref(parse_until(stream, end, why));
    }
}

static read_result refuse_long_list(json_stream *stream, const object_scan *scan, json_t **object,
                                    problem *why)
{
    const char *key = stream->text.bytes + scan->longest_key + 1;
    refuse(why, "there are %zu items, and the limit is %zu; split the case",
           scan->longest_commas + 1, stream->most_items);
    refuse_within(why, "%.*s", (int)strcspn(key, "\""), key);
    return refuse_until(stream, scan->at, object);
}

static read_result read_object(json_stream *stream, json_t **object, problem *why)
{
    object_scan scan = {.at = stream->at};
    size_t neighbour = 0;
    if (!scan_object(stream, &scan, &neighbour, why)) {
        return READ_FAILED;
    }
    const bool closed = scan.depth == 0;
    if (closed && scan.longest_commas >= stream->most_items) {
        return refuse_long_list(stream, &scan, object, why);
    }
    size_t end = closed ? end_with_stray_text(stream, scan.at) : scan.at;
    if (closed && (*object = parse_until(stream, end, why)) != NULL) {
        advance_to(stream, end + strspn(stream->text.bytes + end, " \t,"));
        return READ_OK;
    }
    if (!closed || neighbour != 0) {
        end = neighbour != 0 ? neighbour : end;
        explain_broken(stream, &scan, end, why);
    }
    return refuse_broken_until(stream, end, object, why);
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

static bool skip_log_line(json_stream *stream)
{
    const bool is_log = stream->skips_text && stream->text.bytes[stream->at] != '{';
    if (is_log) {
        advance_to(stream, line_end(stream, stream->at) + 1);
    }
    return is_log;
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
    return refuse_broken_until(stream, end, object, why);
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

/* Only once they are the greater part, so that no byte is moved often. */
static void drop_used_bytes(json_stream *stream)
{
    if (stream->at > stream->text.length / 2) {
        stream->text.length -= stream->at;
        memmove(stream->text.bytes, stream->text.bytes + stream->at, stream->text.length + 1);
        stream->at = 0;
    }
}

read_result json_stream_next(json_stream *stream, json_t **object, problem *why)
{
    *object = NULL;
    do {
        stream->object_line = stream->line;
        drop_used_bytes(stream);
        if (stream->text.length == 0) {
            const read_result result = append_line(&stream->source, &stream->text, why);
            if (result == READ_END || result == READ_FAILED) {
                stream->text.length = 0;
                return result == READ_END ? finish(stream, why) : READ_FAILED;
            }
            stream->ends_in_long_line = result == READ_BAD;
            stream->indent = indent_of(stream->text.bytes);
        }
        if (is_long_line(stream, stream->at)) {
            refuse(why, "the line is longer than 128 MiB; split what it holds");
            return refuse_until(stream, stream->text.length, object);
        }
    } while (skip_punctuation(stream) || skip_log_line(stream));
    return stream->text.bytes[stream->at] == '{' ? read_object(stream, object, why)
                                                 : refuse_stray_text(stream, object, why);
}

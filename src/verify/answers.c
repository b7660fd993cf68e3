/* A subject that has already run, and left its answers in a file. */
#include "cases/json_stream.h"
#include "cases/text.h"
#include "verify/subject.h"

#include <stdlib.h>
#include <string.h>

#define REMEDY "give the options with which --write-cases made the cases"

typedef struct answer_file {
    subject interface;
    const char *path;
    reply *replies;
    size_t count;
} answer_file;

static bool ask(subject *interface, const request *requests, size_t count, reply *replies,
                problem *why)
{
    answer_file *self = (answer_file *)interface;
    for (size_t i = 0; i < count; i++) {
        if (requests[i].number > self->count) {
            return refuse(
                why, "%s has no answer to case %zu: the subject stopped early, or else " REMEDY,
                self->path, self->count + 1);
        }
        reply *stored = &self->replies[requests[i].number - 1];
        replies[i] = *stored;
        *stored = (reply){0};
    }
    return true;
}

static bool check_none_left(const subject *interface, size_t case_count, problem *why)
{
    const answer_file *self = (const answer_file *)interface;
    return self->count <= case_count ||
           refuse(why, "%s has more answers (%zu) than there are cases (%zu); " REMEDY, self->path,
                  self->count, case_count);
}

static void destroy(subject *interface)
{
    answer_file *self = (answer_file *)interface;
    for (size_t i = 0; i < self->count; i++) {
        reply_free(&self->replies[i]);
    }
    free(self->replies);
    free(self);
}

static reply reply_of(const json_t *answer)
{
    reply whole = {.kind = REPLY_ANSWER};
    FILE *out = must_open(&whole.answer);
    print_json(out, answer);
    must_close(out);
    return whole;
}

static reply broken_reply(const json_stream *stream, const problem *fault)
{
    problem what;
    refuse(&what, "the answer on line %zu cannot be read: %s", json_stream_line(stream),
           fault->text);
    return (reply){.kind = REPLY_PROTOCOL, .failure = must_copy(what.text, strlen(what.text))};
}

static bool read_replies(answer_file *self, json_stream *stream, problem *why)
{
    json_stream_skip_text(stream);
    for (;;) {
        json_t *answer = NULL;
        read_result result = json_stream_next(stream, &answer, why);
        if (result == READ_END || result == READ_FAILED) {
            return result == READ_END || refuse_within(why, "%s", self->path);
        }
        self->replies = must_grow(self->replies, self->count, sizeof *self->replies);
        self->replies[self->count++] =
            result == READ_OK ? reply_of(answer) : broken_reply(stream, why);
        json_decref(answer);
    }
}

subject *answers_subject(const char *path, problem *why)
{
    json_stream *stream = json_stream_open(path, why);
    if (!stream) {
        return NULL;
    }
    answer_file *self = must_allocate(1, sizeof *self);
    *self = (answer_file){{.ask = ask, .destroy = destroy, .close = check_none_left}, .path = path};
    bool read = read_replies(self, stream, why);
    json_stream_close(stream);
    if (!read) {
        destroy(&self->interface);
    }
    return read ? &self->interface : NULL;
}

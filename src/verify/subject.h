/* A subject is an implementation under test. However it is reached, it is asked through this. */
#ifndef VERIFY_SUBJECT_H
#define VERIFY_SUBJECT_H

#include "cases/problem.h"

#include <stddef.h>

typedef struct text_line {
    char *bytes; /* with a zero byte after them */
    size_t length;
} text_line;

/* The frames of one scene so far. A subject that starts afresh is sent the earlier ones again. */
typedef struct script {
    text_line *frames;
    size_t count;
    bool abandoned; /* the subject cannot be brought past one of the frames */
} script;

typedef struct request {
    text_line line; /* a case, with its newline */
    script *scene;  /* null unless the case is a frame */
    size_t frame;   /* its place in the scene */
} request;

typedef enum reply_kind {
    REPLY_NONE = 0, /* not asked: its scene was abandoned, or the run was interrupted */
    REPLY_ANSWER,
    REPLY_CRASH,
    REPLY_TIMEOUT,
    REPLY_PROTOCOL
} reply_kind;

/* The strings are from malloc, or null. */
typedef struct reply {
    reply_kind kind;
    text_line answer;
    char *failure; /* what happened instead of an answer */
    char *log;     /* the last that the subject printed before that */
} reply;

void reply_free(reply *self);

typedef struct subject subject;

struct subject {
    /* Fills in a zeroed reply for each request. False if the subject cannot be run at all. */
    bool (*ask)(subject *self, const request *requests, size_t count, reply *replies, problem *why);
    void (*destroy)(subject *self);
};

/* A program that reads cases and writes answers, and has `timeout` seconds for each. The words of
 * the command end with null, and are borrowed. SIGPIPE must be ignored. */
subject *command_subject(char *const *command, double timeout);

#endif

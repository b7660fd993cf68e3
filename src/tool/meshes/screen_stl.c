/* Checks that an STL file is whole: a binary one by its size, and a text one by its grammar. */
#include "tool/meshes/format.h"
#include "tool/meshes/screen.h"
#include "tool/meshes/words.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static bool screen_binary(byte_span file, byte_buffer *clean, problem *why)
{
    if (file.length < STL_HEADER_SIZE) {
        return refuse(why, "the file is cut short within its header; export or copy it again");
    }
    const uint32_t claimed = unsigned_at(file.bytes + STL_HEADER_SIZE - 4, 4, false);
    const size_t held = (file.length - STL_HEADER_SIZE) / STL_TRIANGLE_SIZE;
    if (claimed != held) {
        return refuse(why,
                      "the header claims %" PRIu32 " triangles, but the file holds %zu, so it is "
                      "%s; export or copy it again",
                      claimed, held, claimed > held ? "cut short or damaged" : "damaged");
    }
    /* Some exporters pad the file, and Assimp would then take it for text. */
    put_bytes(clean, file.bytes, STL_HEADER_SIZE + held * STL_TRIANGLE_SIZE);
    return held > 0 || refuse(why, "there are no triangles");
}

static bool expect(word_reader *words, const char *keyword, problem *why)
{
    if (next_word(words) && word_is(words, keyword)) {
        return true;
    }
    char quoted[16];
    snprintf(quoted, sizeof quoted, "'%s'", keyword);
    return refuse_word(words, quoted, why);
}

static bool screen_vertex(word_reader *words, byte_buffer *clean, problem *why)
{
    if (!expect(words, "vertex", why)) {
        return false;
    }
    put_text(clean, "vertex");
    for (int k = 0; k < 3; k++) {
        next_word(words);
        if (!check_decimal(words, why)) {
            return false;
        }
        put_text(clean, " ");
        put_bytes(clean, words->word, words->length);
    }
    put_text(clean, "\n");
    return true;
}

/* The normal is skipped, since exporters write NaN there for a triangle with no area. */
static bool screen_facet(word_reader *words, byte_buffer *clean, problem *why)
{
    enum { MOST_WORDS_OF_NORMAL = 4 };
    for (int skipped = 0; next_word(words) && skipped < MOST_WORDS_OF_NORMAL; skipped++) {
        if (word_is(words, "outer")) {
            break;
        }
    }
    if (!word_is(words, "outer")) {
        return refuse_word(words, "'outer loop'", why);
    }
    put_text(clean, "facet normal 0 0 0\nouter loop\n");
    const bool whole = expect(words, "loop", why) && screen_vertex(words, clean, why) &&
                       screen_vertex(words, clean, why) && screen_vertex(words, clean, why) &&
                       expect(words, "endloop", why) && expect(words, "endfacet", why);
    put_text(clean, "endloop\nendfacet\n");
    return whole;
}

/* All the solids become one. Their names are dropped, since Assimp would find keywords in them. */
static bool screen_text(const char *text, byte_buffer *clean, problem *why)
{
    word_reader words = words_of(text);
    size_t facets = 0;
    put_text(clean, "solid mesh\n");
    next_word(&words);
    do {
        if (!word_is(&words, "solid")) {
            return refuse_word(&words, "'solid'", why);
        }
        skip_rest_of_line(&words);
        for (; next_word(&words) && word_is(&words, "facet"); facets++) {
            if (!screen_facet(&words, clean, why)) {
                return false;
            }
        }
        if (!word_is(&words, "endsolid") &&
            strncmp(words.word, "end solid", strlen("end solid")) != 0) {
            return refuse_word(&words, "'facet' or 'endsolid'", why);
        }
        skip_rest_of_line(&words);
    } while (next_word(&words));
    put_text(clean, "endsolid mesh\n");
    return facets > 0 || refuse(why, "there are no triangles");
}

bool screen_stl(byte_span file, byte_buffer *clean, problem *why)
{
    const byte_span head = {file.bytes, file.length < HEAD_SIZE ? file.length : HEAD_SIZE};
    if (has_size_of_binary_stl(head, file.length) || !head_is_text(head)) {
        return screen_binary(file, clean, why);
    }
    byte_buffer text = {0};
    const bool whole = decode_text(file, &text, why) && screen_text(text.bytes, clean, why);
    free(text.bytes);
    return whole;
}

/* Names the likely cause of a run's findings about pairs, by testing each guess in guesses.c.
 *
 * A guess is tested by judging answers again under it. It must turn most of a sample of the
 * findings into right answers, and must not turn any answer that passed into a wrong one. */
#include "tool/base/memory.h"
#include "tool/base/progress.h"
#include "tool/kinds/pair/guesses.h"
#include "tool/report/report.h"

#include <math.h>
#include <stdlib.h>

#define MOST_TESTED 64
/* Each guess judges a sample again, which would be slow with a longer manifold. */
#define MOST_SAMPLED_POINTS 64
/* A wrong guess gets half of all yes-or-no answers right, but it does not get a number right. */
#define LEAST_BARE_ANSWERS 8
#define LEAST_NUMBERS_FOR_MARGIN 3

typedef struct sample_list {
    pair_sample items[2 * MOST_PASSED_SAMPLES];
    size_t count;
} sample_list;

_Static_assert(MOST_TESTED <= 2 * MOST_PASSED_SAMPLES, "a sample has room for the findings");

typedef struct cause_search {
    const rules *terms;
    sample_list wrong, right;
    size_t right_misses;
    double margin;
    bool blames_witnesses;
} cause_search;

static void add_sample(sample_list *into, const rules *terms, const finding *found)
{
    pair_sample *given = &into->items[into->count];
    *given = (pair_sample){found->item, *pair_numbers(&found->expected),
                           ((const pair_answer *)found->expected.values)->bounds,
                           .points_at_fault = is_about_points(found->ruling.kind)};
    problem why;
    if (read_claim(&pair_kind, terms->judged, found->got, found->item.a.shape.dimension,
                   &given->claim, &why) &&
        given->claim.manifold.count <= MOST_SAMPLED_POINTS) {
        into->count++;
    } else {
        release_fields(pair_fields, &given->claim);
    }
}

static void free_samples(sample_list *self)
{
    for (size_t i = 0; i < self->count; i++) {
        release_fields(pair_fields, &self->items[i].claim);
    }
}

static bool is_to_explain(const finding *found)
{
    return found->item.kind == &pair_kind && is_about_geometry(found->ruling.kind);
}

/* The findings are taken at even steps, since a file may be sorted by family. */
static void take_samples(cause_search *self, const report *results)
{
    size_t total = 0;
    size_t of_kind[VERDICT_KIND_COUNT] = {0};
    for (size_t i = 0; i < results->findings.count; i++) {
        total += is_to_explain(&results->findings.items[i]);
        of_kind[results->findings.items[i].ruling.kind] +=
            is_to_explain(&results->findings.items[i]);
    }
    self->blames_witnesses = of_kind[FINDING_POINT] > of_kind[FINDING_MANIFOLD];
    for (size_t i = 0, passed = 0; i < results->findings.count; i++) {
        const finding *found = &results->findings.items[i];
        if (is_to_explain(found) && passed++ * MOST_TESTED >= self->wrong.count * total) {
            add_sample(&self->wrong, self->terms, found);
        }
    }
    for (int hit = 0; hit < 2; hit++) {
        for (size_t i = 0; i < results->passed_samples[hit].count; i++) {
            const finding *passed = &results->passed_samples[hit].items[i];
            if (passed->item.kind == &pair_kind) {
                add_sample(&self->right, self->terms, passed);
                self->right_misses += !hit;
            }
        }
    }
}

static int compare_numbers(const void *left, const void *right)
{
    double a = *(const double *)left;
    double b = *(const double *)right;
    return (a > b) - (a < b);
}

/* The median excess of the subject's push, or failing that the widest gap that it calls a hit. */
static double estimate_margin(const sample_list *wrong)
{
    double excesses[MOST_TESTED];
    size_t count = 0;
    double widest = 0;
    for (const pair_sample *given = wrong->items; given < wrong->items + wrong->count; given++) {
        const pair_answer *claim = &given->claim;
        double push = claim->answer.depth - claim->answer.distance;
        if (push != 0) {
            excesses[count++] = push - (given->exact.depth - given->exact.distance);
        }
        widest = fmax(widest, claim->hit ? given->exact.distance : 0);
    }
    qsort(excesses, count, sizeof *excesses, compare_numbers);
    return count > 0 ? excesses[count / 2] : widest;
}

typedef enum fit { CLASHES, UNTESTABLE, FITS, FITS_WITH_NUMBER } fit;

static fit test(const cause_search *self, const guess *idea, bool reversed, pair_sample given)
{
    manifold_point own_copy[MOST_SAMPLED_POINTS];
    for (size_t i = 0; i < given.claim.manifold.count; i++) {
        own_copy[i] = given.claim.manifold.items[i];
    }
    given.claim.manifold.items = own_copy;
    sx_answer *said = &given.claim.answer;
    for (int k = 0; reversed && k < 3; k++) {
        said->normal[k] = -said->normal[k];
        said->mtv[k] = -said->mtv[k];
    }
    given.margin = self->margin;
    given.blames_witnesses = self->blames_witnesses;
    /* Many guesses share a normal, so it is evidence only where `hit` was not the trouble. */
    bool telling_normal =
        given.claim.has_normal && given.claim.hit == (given.exact.state != SX_SEPARATED);
    if (!apply_guess(idea, &given)) {
        return UNTESTABLE;
    }
    const pair_answer *claim = &given.claim;
    verdict ruling = judge_any_pair(self->terms, &given.item.a.shape, &given.item.b.shape,
                                    &given.exact, given.bounds, claim);
    if (ruling.kind > VERDICT_UNDECIDED) {
        return CLASHES;
    }
    bool has_number = given.admitted || telling_normal || given.points_at_fault ||
                      ((claim->has_depth || claim->has_mtv) && claim->hit) ||
                      (claim->has_distance && !claim->hit);
    return has_number && ruling.kind == VERDICT_PASSED ? FITS_WITH_NUMBER : FITS;
}

/* How many of the findings the guess explains, or 0 if it is not to be believed. */
static size_t weigh(const cause_search *self, const guess *idea, bool reversed)
{
    size_t total = self->wrong.count;
    size_t unexplained = 0;
    size_t numbers = 0;
    for (size_t i = 0; i < total && 3 * unexplained <= total; i++) {
        fit result = test(self, idea, reversed, self->wrong.items[i]);
        unexplained += result < FITS;
        numbers += result == FITS_WITH_NUMBER;
    }
    bool is_margin = idea == margin_guess;
    bool by_numbers =
        numbers >= (is_margin ? LEAST_NUMBERS_FOR_MARGIN : 1) && 3 * unexplained <= total;
    /* A subject that always says the same would fit several guesses. */
    bool by_bare_answers = total >= LEAST_BARE_ANSWERS && 10 * unexplained <= total &&
                           self->right_misses >= (is_margin ? LEAST_BARE_ANSWERS : 1) &&
                           self->right.count > self->right_misses;
    bool believed = by_numbers || by_bare_answers;
    for (size_t i = 0; believed && i < self->right.count; i++) {
        believed = test(self, idea, reversed, self->right.items[i]) != CLASHES;
    }
    return believed ? total - unexplained : 0;
}

static void advise(likely_cause *cause, const guess *idea, double margin)
{
    static const char reversal[] = "The normal points from B towards A. sepax's points from A "
                                   "towards B, the way that B must move, so negate it.";
    char amount[32] = "";
    if (idea == margin_guess) {
        /* A little more, since the margin itself is on the edge of the allowance. */
        snprintf(amount, sizeof amount, " %.3g.", 1.01 * margin);
    }
    snprintf(cause->advice, sizeof cause->advice, "%s%s%s%s", idea->advice, amount,
             cause->reversed_too ? " Also: " : "",
             cause->reversed_too || idea == guess_at(0) ? reversal : "");
}

void find_likely_cause(const report *results, likely_cause *cause)
{
    cause_search *self = must_allocate(1, sizeof *self);
    self->terms = &results->terms;
    take_samples(self, results);
    self->margin = estimate_margin(&self->wrong);
    likely_cause best = {0};
    const size_t guess_count = count_guesses();
    /* Each guess alone, and then with the commonest, a reversed normal. */
    for (size_t i = 0; i < 2 * guess_count && best.explained < self->wrong.count && !interrupted();
         i++) {
        const guess *idea = guess_at(i % guess_count);
        bool reversed_too = i > guess_count;
        size_t explained =
            i != guess_count ? weigh(self, idea, reversed_too || idea == guess_at(0)) : 0;
        if (explained > best.explained) {
            best = (likely_cause){idea->name, reversed_too, .explained = explained,
                                  .tested = self->wrong.count};
            advise(&best, idea, self->margin);
        }
    }
    free_samples(&self->wrong);
    free_samples(&self->right);
    free(self);
    *cause = best;
}

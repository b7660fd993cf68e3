/* The rules by which a cast's hit and time are judged. spec/casts.md states them for users.
 *
 * A grazing cast's time is ill-conditioned, so times are never compared. The rules look at
 * separations: that of the shapes at the subject's time, and that of A and B's sweep. The sweep
 * matters where a shape is thin. A ray is never inside a triangle, but its sweep, a segment, may need
 * a long push to come clear of it.
 *
 * Each answer is first judged with a quick gauge, which can only pass it. */
#include "tool/kinds/cast/judgement.h"

#include <stdio.h>

/* The end of a sentence about a separation that is outside the band: "overlaps A by 0.5". */
typedef struct wording {
    char text[192];
} wording;

static wording in_words(const cast_judgement *self, sx_interval length, bool is_flat)
{
    char relation[80] = "just touches A";
    char band[80] = "";
    if (length.low != 0 || length.high != 0) {
        const bool is_apart = length.high > 0;
        snprintf(relation, sizeof relation, is_apart ? "is %s from A" : "overlaps A by %s",
                 describe_length(is_apart ? length : bounds_negated(length), self->gauge.is_bounded)
                     .text);
    }
    if (self->low != 0 || self->high != 0) {
        snprintf(band, sizeof band, ", and the band is from %.9g to %.9g", self->low, self->high);
    }
    wording words;
    snprintf(words.text, sizeof words.text, "%s%s%s", relation,
             is_flat ? " within their plane or line" : "", band);
    return words;
}

static bool is_below_band(cast_judgement *self, sx_interval length)
{
    return is_greater(self, exactly(self->low - self->base.result.allowance), length);
}

static bool is_above_band(cast_judgement *self, sx_interval length)
{
    return is_greater(self, length, exactly(self->high + self->base.result.allowance));
}

/* ---- Hit ---- */

/* For --exact: whether the sweep, if it has this separation, reaches an edge of the band. An exact
 * separation may round to 0, so at that edge the exact answer decides. So does a curved cast's `hit`,
 * where it has one, but a finding must rest on bounds that the oracle confirms. */
static bool reaches(const cast_judgement *self, double length, double edge)
{
    const cast_answer *exact = self->base.facts->exact->values;
    const bool is_known =
        !self->gauge.is_bounded || (exact->has_hit && !self->gauge.confirms_bounds);
    return edge == 0 && is_known ? exact->hit : length <= edge;
}

static bool must_hit(cast_judgement *self)
{
    return self->base.terms->exact ? reaches(self, self->whole_sweep.high, self->low)
                                   : is_below_band(self, self->whole_sweep);
}

static bool must_miss(cast_judgement *self)
{
    return self->base.terms->exact ? !reaches(self, self->whole_sweep.low, self->high)
                                   : is_above_band(self, self->whole_sweep);
}

bool check_cast_miss(judgement *base)
{
    cast_judgement *self = (cast_judgement *)base;
    const cast_answer *claim = base->claim;
    base->result.error = self->low - self->whole_sweep.high;
    return claim->hit || !must_hit(self) ||
           WRONG(&base->result, "no hit, but B's sweep %s",
                 in_words(self, self->whole_sweep, self->is_flat).text);
}

bool check_cast_hit(judgement *base)
{
    cast_judgement *self = (cast_judgement *)base;
    const cast_answer *claim = base->claim;
    base->result.error = self->whole_sweep.low - self->high;
    return !claim->hit || !must_miss(self) ||
           WRONG(&base->result, "a hit, but B's sweep %s",
                 in_words(self, self->whole_sweep, false).text);
}

/* ---- Time ---- */

static sx_interval separation_of_sweep(cast_judgement *self, double time)
{
    const separation found = gauge_sweep(&self->gauge, 0, time);
    return self->is_flat && found.state == SX_TOUCHING
               ? exactly(-gauge_flat_depth(&self->gauge, time))
               : found.bounds;
}

bool check_cast_time(judgement *base)
{
    cast_judgement *self = (cast_judgement *)base;
    const double time = ((const cast_answer *)base->claim)->time;
    verdict *result = &base->result;
    if (fabs(time - self->time) > rules_rounding(base->terms, 1)) {
        result->error = fmin(fabs(time - self->time), 1) * length_of(self->gauge.motion.at);
        return WRONG(result, "time is %.17g, but a fraction of the motion is from 0 to 1", time);
    }
    const sx_interval earlier =
        self->time > 0 ? separation_of_sweep(self, self->time) : exactly(INFINITY);
    const sx_interval gap = self->at_time.bounds;
    result->error = fmax(self->low - earlier.high, gap.low - self->high);
    if (is_below_band(self, earlier)) {
        return WRONG_BY(WAY_TOO_GREAT, result, "time %.9g is too late: B's sweep up to then %s",
                        time, in_words(self, earlier, self->is_flat).text);
    }
    return !is_above_band(self, gap) ||
           WRONG_BY(WAY_TOO_SMALL, result, "time %.9g is not that of a contact: B then %s", time,
                    in_words(self, gap, false).text);
}

/* ---- Applying the rules ---- */

/* A point has no size, so a ray's is the lesser of its length and the other shape's diameter. */
static double diameter_to_allow(const cast_gauge *gauge, pair_size size)
{
    return is_one_point(gauge->a) || is_one_point(gauge->b)
               ? fmin(size.larger, length_of(gauge->motion.at))
               : size.smaller;
}

double allowance_of_cast(const rules *terms, const cast_gauge *gauge, pair_size size)
{
    return rules_allowance(terms, diameter_to_allow(gauge, size),
                           fmax(size.magnitude, largest_magnitude(gauge->motion.at, 3))) +
           size.for_bounds;
}

static cast_judgement start_judgement(const rules *terms, cast_gauge gauge, bool quick)
{
    cast_judgement self = {.base.terms = terms,
                           .gauge = gauge,
                           .size = gauge.estimate.least,
                           .low = terms->band[0],
                           .high = terms->band[1]};
    self.gauge.is_quick = quick;
    self.gauge.confirms_bounds = terms->confirms_bounds;
    if (quick) {
        /* A comparison has at most two measured lengths, an allowance and a turned diameter. */
        self.error_bound = 2 * gauge.error * (1 + rules_tolerance(terms)) +
                           (allowance_of_cast(terms, &gauge, gauge.estimate.most) -
                            allowance_of_cast(terms, &gauge, gauge.estimate.least));
    } else {
        self.gauge.status = measure_pair(gauge.a, gauge.b, &self.size);
    }
    const double diameter = diameter_to_allow(&gauge, self.size);
    self.base.result = (verdict){.has_allowance = true,
                                 .allowance = allowance_of_cast(terms, &gauge, self.size),
                                 .size = diameter > 0 ? diameter : self.size.larger};
    return self;
}

static bool is_certain(const cast_judgement *self)
{
    return !self->is_unsure && self->gauge.status == SX_OK;
}

/* A flat sweep that meets a flat A always just touches it. Their overlap within their plane or line
 * is needed with --flat, and without it to count the misses that it would find. */
static void measure_whole_sweep(cast_judgement *self)
{
    const rules *terms = self->base.terms;
    const cast_answer *claim = self->base.claim;
    const cast_answer *exact = self->base.facts->exact->values;
    const separation whole = gauge_sweep(&self->gauge, 0, 1);
    const bool counts_misses = claim->has_hit && !claim->hit && !terms->exact;
    const bool may_be_flat =
        self->gauge.a->radius == 0 && self->gauge.b->radius == 0 && (terms->flat || counts_misses);
    self->whole_sweep = whole.bounds;
    if (self->gauge.is_bounded) {
        const bool contradicts = exact->hit ? whole.bounds.low > 0 : whole.bounds.high <= 0;
        if (self->gauge.status == SX_OK && exact->has_hit && contradicts) {
            self->gauge.status = SX_ERROR_INTERNAL;
        }
    } else if (self->gauge.is_quick) {
        self->is_unsure |= may_be_flat && exact->hit && -whole.length <= self->error_bound;
    } else if (self->gauge.status == SX_OK && exact->hit == (whole.state == SX_SEPARATED)) {
        self->gauge.status = SX_ERROR_INTERNAL;
    } else if (may_be_flat && whole.state == SX_TOUCHING) {
        const sx_interval within = exactly(-gauge_flat_depth(&self->gauge, 1));
        self->is_flat = terms->flat && within.low < 0;
        self->whole_sweep = self->is_flat ? within : whole.bounds;
        self->base.result.flat_miss =
            !terms->flat && is_below_band(self, within) && !must_hit(self);
    }
}

static cast_judgement judge_with(const rules *terms, const case_facts *facts,
                                 const cast_answer *claim, cast_gauge gauge, bool quick)
{
    cast_judgement self = start_judgement(terms, gauge, quick);
    self.base.facts = facts;
    self.base.claim = claim;
    measure_whole_sweep(&self);
    self.base.result.kind =
        must_hit(&self) || must_miss(&self) ? VERDICT_PASSED : VERDICT_UNDECIDED;
    self.base.result.in_doubt |= terms->exact && self.base.result.kind == VERDICT_UNDECIDED &&
                                 width_of(self.whole_sweep) > 0;
    if (claim->has_time || claim->has_normal || claim->has_point) {
        self.time = fmin(fmax(claim->time, 0), 1);
        self.at_time = gauge_sweep(&self.gauge, self.time, self.time);
    }
    if (is_certain(&self)) {
        apply_rules(&self.base, cast_fields, facts->exact->dimension);
    }
    return self;
}

/* Keeps the flags of just the fields to judge. A miss has only `hit`, whatever else it gives. The
 * normal and the point are judged at the subject's time, which must then be given and finite. */
static cast_answer fields_to_judge(const rules *terms, cast_answer claim)
{
    const bool has_contact = claim.has_normal || claim.has_point;
    claim.has_hit = is_judged(terms->judged, "hit");
    claim.has_normal &= claim.hit && claim.has_time;
    claim.has_point &= claim.hit && claim.has_time;
    claim.has_time &=
        claim.hit && (is_judged(terms->judged, "time") || (has_contact && !isfinite(claim.time)));
    return claim;
}

static verdict judge_given_fields(const rules *terms, const case_facts *facts, cast_answer claim)
{
    verdict result = {0};
    const cast_answer judged = fields_to_judge(terms, claim);
    if (!(judged.has_hit || judged.has_time || judged.has_normal || judged.has_point)) {
        give_verdict(&result, VERDICT_SKIPPED, "no field that --judge names");
        return result;
    }
    const cast_gauge gauge = gauge_of(facts->item);
    if (gauge.has_estimate && !terms->exact) {
        const cast_judgement quick = judge_with(terms, facts, &judged, gauge, true);
        if (is_certain(&quick) && quick.base.result.kind <= VERDICT_UNDECIDED) {
            return quick.base.result;
        }
    }
    const cast_judgement exact = judge_with(terms, facts, &judged, gauge, false);
    result = exact.base.result;
    succeeded(&result, exact.gauge.status);
    return result;
}

/* A hit that is wrong anyway keeps its own finding, which says more than that it has no time. */
verdict judge_cast(const rules *terms, const case_facts *facts, const void *claim)
{
    const cast_answer *given = claim;
    const bool needs_time =
        given->hit && (is_judged(terms->judged, "time") || given->has_normal || given->has_point);
    verdict result = judge_given_fields(terms, facts, *given);
    if (needs_time && !given->has_time && result.kind <= VERDICT_SKIPPED) {
        result = (verdict){0};
        give_verdict(&result, FINDING_PROTOCOL,
                     "a hit needs \"time\", a fraction of the motion, unless you give --judge hit");
    }
    return result;
}

/* ---- Casts that start in contact ---- */

static bool starts_in_contact(cast_judgement *self)
{
    const double reach = fmax(self->high, 0) + self->base.result.allowance;
    return !is_greater(self, gauge_sweep(&self->gauge, 0, 0).bounds, exactly(reach));
}

const char *leave_out_initial_contact(const rules *terms, const test_case *item)
{
    if (!terms->skip_initial_contact) {
        return NULL;
    }
    const cast_gauge gauge = gauge_of(item);
    cast_judgement self = start_judgement(terms, gauge, gauge.has_estimate);
    bool in_contact = starts_in_contact(&self);
    if (!is_certain(&self)) {
        self = start_judgement(terms, gauge, false);
        in_contact = starts_in_contact(&self);
    }
    /* If the gauge failed, the case stays in, and the judge reports the failure. */
    return in_contact && is_certain(&self) ? "the shapes start in contact" : NULL;
}

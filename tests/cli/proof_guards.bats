#!/usr/bin/env bats
# The proof runner, on tiny projects with one planted gap each.

setup_file() {
    export SHARED_BUILD=$BATS_FILE_TMPDIR/build
}

setup() {
    [ -z "${SEPAX_LACKS_PROVERS:-}" ] || skip 'this needs the provers of Debian 12'
    PROVE=$PWD/proofs/prove.py
    cd "$BATS_TEST_TMPDIR" || return
    mkdir -p spec src/proved/integers proofs/{runs,mutants,tour,coq}
    cat >src/proved/integers/one.c <<'END'
/*@ assigns \nothing;
    ensures one: \result == 1; */
int one(void) { return 1; }
END
    # False goals use up every prover's steps, so have few of both.
    echo 'run = [{file = "src/proved/integers/one.c", provers = ["cvc5"], steps = 10000}]' >proofs/runs/a.toml
}

prove() {
    run env BUILD="$SHARED_BUILD" PYTHONDONTWRITEBYTECODE=1 "$PROVE" --root . "$@"
}

fails_with() {
    [ "$status" -ne 0 ]
    for text in "$@"; do
        [[ $output == *"$text"* ]] || { echo "no '$text' in: $output" && return 1; }
    done
}

@test "a sound project passes once its README has the counts" {
    printf '<!-- counts -->\n<!-- /counts -->\n' >proofs/README.md
    prove
    fails_with "out of date"
    prove --counts
    grep -qF '| src/proved/integers | 3 |' proofs/README.md
    prove
    [ "$status" -eq 0 ]
    [ "${lines[-1]}" = "3 of 3 goals proved" ]
}

@test "a false contract and a false lemma are named" {
    sed -i 's/return 1/return 2/' src/proved/integers/one.c
    echo '/*@ lemma wrong: 1 == 2; */' >spec/wrong.acsl
    prove
    fails_with "unproved: one_ensures_one" "unproved: lemma_wrong" "2 of 4 goals proved"
}

@test "one function is proved alone, and its failed goal is shown" {
    cat >>src/proved/integers/one.c <<'END'
/*@ assigns \nothing; */
int next(int x) { return x + 1; }
END
    prove src/proved/integers/one.c --function one
    [ "$status" -eq 0 ]
    prove src/proved/integers/one.c --function next
    fails_with "next_assert_rte_signed_overflow" "src/proved/integers/one.c, line 5" "Prove: x <= 2147483646"
}

@test "the cache keeps proofs and no failure, so a higher step limit takes effect" {
    local SHARED_BUILD=$BATS_TEST_TMPDIR/build
    cat >src/proved/integers/one.c <<'END'
/*@ requires rising: \forall integer i; 0 <= i < 2 ==> a[i] < a[i + 1];
    assigns \nothing;
    ensures rising: a[0] < a[2]; */
void one(const int *a) {}
END
    sed -i 's/10000/1/' proofs/runs/a.toml
    prove src/proved/integers/one.c
    fails_with "unproved: one_ensures_rising"
    [ -z "$(find "$SHARED_BUILD/proofs/cache" -type f)" ]
    sed -i 's/steps = 1/&00000/' proofs/runs/a.toml
    prove src/proved/integers/one.c
    [ "$status" -eq 0 ]
    [ "$(grep -ci 'cached' "$SHARED_BUILD"/proofs/*one.c.log)" -eq 0 ]
    prove src/proved/integers/one.c
    [ "$status" -eq 0 ]
    grep -qi 'cached' "$SHARED_BUILD"/proofs/*one.c.log
    prove src/proved/integers/one.c --no-cache
    [ "$(grep -ci 'cached' "$SHARED_BUILD"/proofs/*one.c.log)" -eq 0 ]
    # A smoke test passes when its prover fails.
    prove src/proved/integers/one.c --smoke
    [ "${lines[-1]}" = "1 of 1 smoke tests passed" ]
    [ "$(find "$SHARED_BUILD/proofs/cache" -type f | wc -l)" -eq 1 ]
}

@test "code that holds a big is proved in both tiers" {
    cp "${PROVE%/*}/../src/proved/integers/tier.h" src/proved/integers
    cat >>src/proved/integers/one.c <<'END'
#include "proved/integers/tier.h"
/*@ assigns \nothing; ensures small: \result < 1000; */
int capacity(void) { return BIG_CAPACITY; }
END
    prove
    fails_with "6 of     6  src/proved/integers/one.c narrow" "5 of     6  src/proved/integers/one.c wide"
}

@test "one tier may see the other's function declared, but not call it" {
    cp "${PROVE%/*}/../src/proved/integers/tier.h" src/proved/integers
    cat >>src/proved/integers/one.c <<'END'
#include "proved/integers/tier.h"
/*@ assigns \nothing; */
void work_narrow(void);
/*@ assigns \nothing; */
void work_wide(void);
void IN_THIS_TIER(work)(void) {}
END
    prove --guards
    [ "$status" -eq 0 ]
    cat >>src/proved/integers/one.c <<'END'
/*@ assigns \nothing; */
void cross(void) { work_wide(); }
END
    prove --guards
    fails_with "no run proves the contract of work_wide"
}

@test "loops and recursion must end, and writes stay within assigns" {
    cat >>src/proved/integers/one.c <<'END'
/*@ assigns \nothing; */
void spin(void) { /*@ loop assigns \nothing; */ for (;;) {} }
/*@ assigns \nothing; */
void recur(void) { recur(); }
int global;
/*@ assigns \nothing; */
void scribble(void) { global = 1; }
/*@ ensures one: global == 1; */
void unframed(void) { global = 1; }
END
    prove src/proved/integers/one.c
    fails_with "unproved: spin_terminates" "unproved: recur_terminates" \
        "unproved: scribble_assigns" "unframed has no assigns clause"
}

@test "whatever one file assumes is a fault" {
    cat >>src/proved/integers/one.c <<'END'
/*@ axiomatic Cheat { axiom all: \false; } */
int unknown(void);
int bare(int x) { /*@ admit x > 0; */ return unknown(); }
/*@ terminates \false; assigns \nothing; */
void endless(void) {}
END
    prove src/proved/integers/one.c
    fails_with "an axiom" "an admitted clause" "bare has no contract" "need not end" \
        "Neither code nor specification"
}

@test "a contract or lemma that no run proves is a fault" {
    cat >src/proved/integers/lonely.h <<'END'
/*@ assigns \nothing; */
void lonely(void);
static inline int unused(void) { return 0; }
END
    printf '%s\n' '#include "proved/integers/lonely.h"' '/*@ lemma bystander: 1 == 1; */' >spec/bystander.acsl
    cat >src/proved/integers/two.c <<'END'
#include <stdlib.h>
/*@ lemma stray: \false; */
/*@ assigns \nothing; ensures one: \result == 2; */
int one(void);
/*@ ghost /@ assigns \nothing; ensures anything: \false; @/ void lemma_bodiless(void); */
/*@ assigns \nothing; */
int two(void) { /*@ ghost lemma_bodiless(); */ return abs(one()); }
END
    prove
    fails_with "contract of one" "contract of lemma_bodiless" "contract of abs" \
        "contract of lonely" "contract of unused" "the lemma stray"
}

@test "a run may not prove less than others use, or other code than is compiled" {
    cat >spec/shy.acsl <<'END'
#ifdef REVEAL_SHY
#define SHY(...) __VA_ARGS__
#else
#define SHY(...)
#endif
/*@ lemma shy: SHY(\false ==>) 1 == 2; */
END
    echo '/*@ lemma twin: 1 == 1; */' | tee spec/first.acsl >spec/second.acsl
    cat >src/proved/integers/two.c <<'END'
#include "spec/shy.acsl"
#ifndef __FRAMAC__
#endif
/*@ assigns \nothing; */
double twice(double x) { return x + x; }
/*@ assigns \nothing; */
double negate(double opposite_of) { return -opposite_of; }
END
    cat >proofs/runs/a.toml <<'END'
run = [{file = "spec/shy.acsl", reveal = ["SHY"]}, {file = "src/proved/integers/gone.c"},
       {file = "src/proved/integers/two.c", options = ["-wp-model", "real"]}]
END
    prove --guards
    fails_with "the lemma shy" "two lemmas are named twin" "other code than the compiler" \
        "src/proved/integers/gone.c, which holds nothing" 'rounding of \add_double(x, x)'
    [[ $output != *opposite_of* ]]
}

@test "a header's own run stands for its includers only while they see the same code" {
    cat >src/proved/integers/step.h <<'END'
#ifndef STEP
#define STEP 1
#endif
/*@ requires small: \is_finite(x) && 0 <= x <= 1; assigns \nothing; ensures small: \result <= 2; */
static inline double step(double x) { return x + STEP; }
END
    cat >>src/proved/integers/one.c <<'END'
#include "proved/integers/step.h"
/*@ assigns \nothing; ensures small: \result <= 2; */
double stepped(void) { return step(0.5); }
END
    cat >proofs/runs/a.toml <<'END'
run = [{file = "src/proved/integers/step.h", provers = ["gappa"]},
       {file = "src/proved/integers/one.c", options = ["-wp-model", "real"]}]
END
    printf '<!-- counts -->\n<!-- /counts -->\n' >proofs/README.md
    prove
    [ "$(grep -c 'fault:' <<<"$output")" -eq 1 ]
    fails_with "out of date" "13 of 13 goals proved"
    sed -i '1i #define STEP 2' src/proved/integers/one.c
    prove --guards
    fails_with "contract of step as src/proved/integers/one.c has it"
}

@test "what may give an infinity is kept from code that takes doubles for finite" {
    cat >src/proved/integers/grow.c <<'END'
/*@ assigns \nothing; */
double grow(double x) { return x * x; }
/*@ assigns \nothing; ensures finite: \is_finite(\result); */
double grown(double x) { return grow(x); }
END
    cat >proofs/runs/a.toml <<'END'
run = [{file = "src/proved/integers/grow.c", functions = ["grow"], any_doubles = true},
       {file = "src/proved/integers/grow.c", options = ["-wp-model", "real"]}]
END
    prove --guards
    fails_with "grow may give an infinity or a NaN, so prove grown"
    sed -i 's/"real"]/&, any_doubles = true/' proofs/runs/a.toml
    prove --guards
    fails_with "the real model has no infinity"
}

@test "a hidden definition must name all the memory that it reads" {
    cat >spec/hidden.acsl <<'END'
#ifdef REVEAL_ALL
#define HIDDEN(hidden, revealed) revealed
#else
#define HIDDEN(hidden, revealed) hidden
#endif
/*@ axiomatic Sums {
  logic integer Fair{L}(int *p, unsigned *q) HIDDEN(reads *p, = *p);
  logic integer Half{L}(int *p, unsigned *q) HIDDEN(reads *p, = *p + *q);
  predicate Silent(int *p) HIDDEN(, = *p > 0);
} */
END
    echo '#include "spec/hidden.acsl"' >>src/proved/integers/one.c
    prove --guards
    fails_with "Half reads" "Silent reads"
    [ "${#lines[@]}" -eq 2 ]
}

@test "two files cannot prove each other" {
    for pair in "ping pong" "pong ping"; do
        read -r this other <<<"$pair"
        cat >"src/proved/integers/$this.c" <<END
/*@ assigns \nothing; ensures anything: \false; */
void $other(void);
/*@ assigns \nothing; ensures anything: \false; */
void $this(void) { $other(); }
END
    done
    prove --guards
    fails_with "rest on each other"
}

@test "a recursive definition must count towards a fixed bound" {
    cat >>src/proved/integers/one.c <<'END'
/*@ logic integer Down(integer a, integer n) = n <= a ? 0 : Down(a, n - 1) + 1;
    logic integer Up(integer n) = n >= 0 ? 0 : Up(n + 2);
    predicate All(integer n) = n > 0 ==> (\forall integer k; k < n ==> All(n - 1));
    logic integer BadStill(integer n) = n <= 0 ? 0 : BadStill(n) + 1;
    logic integer BadAway(integer n) = n <= 0 ? 0 : BadAway(n + 1) + 1;
    logic integer BadMiss(integer n) = n == 0 ? 0 : BadMiss(n - 1) + 1;
    logic integer BadChase(integer a, integer n) = n <= a ? 0 : BadChase(a - 1, n - 1);
    logic integer BadBase(integer n) = n <= 0 ? BadBase(n - 1) : 0;
    predicate BadLoose(integer n) = (n > 0 && n < 5) || !BadLoose(n - 1);
    predicate BadLate(integer n) = \forall integer k; k == n ==> !BadLate(k); */
END
    prove src/proved/integers/one.c
    fails_with BadStill BadAway BadMiss BadChase BadBase BadLoose BadLate
    [ "$(grep -c 'not shown to end' <<<"$output")" -eq 7 ]
}

@test "a run may not leave goals out" {
    for options in '"-wp-prop=-one"' '"-wp-model", "cast"' '"-wp-driver", "own.driver"'; do
        echo "run = [{file = 'src/proved/integers/one.c', options = [$options]}]" >proofs/runs/a.toml
        prove
        fails_with "might leave goals out"
    done
}

@test "Coq may assume nothing of its own" {
    echo 'A.v' >proofs/coq/_CoqProject
    echo 'Lemma fine : True. Proof. exact I. Qed.' >proofs/coq/A.v
    prove proofs/coq
    [ "$output" = "1 of 1 goals proved" ]
    printf 'Hypothesis cheat : False.\nLemma bad : False. Proof. exact cheat. Qed.\n' >>proofs/coq/A.v
    echo 'Lemma lazy : False. Admitted.' >>proofs/coq/A.v
    prove proofs/coq
    fails_with "assumes A.cheat" "assumes A.lazy" "\`Admitted\`"
}

@test "smoke tests find a contradictory precondition, dead code and a false trusted contract" {
    printf '%s\n' '/*@ assigns \nothing; ensures wrong: \result < 0 < \result; */' \
        'int magic(void);' >src/proved/integers/trusted.h
    cat >>src/proved/integers/one.c <<'END'
/*@ requires never: x < 0 < x; assigns \nothing; */
void vacuous(int x) {}
/*@ requires positive: x > 0; assigns \nothing; */
int dead(int x) { if (x < 0) { return 1; } return 0; }
#include "proved/integers/trusted.h"
/*@ assigns \nothing; */
int trusting(void) { return magic(); }
END
    prove --smoke
    fails_with "vacuous_wp_smoke_default_requires" "dead_wp_smoke_dead_code" "trusting_wp_smoke"
}

@test "a mutant is caught only at its goal, and only while it applies" {
    for row in "real,return 1,return 2" "harmless,return 1,return 2 - 1" "stale,return 7,return 2"; do
        IFS=, read -r name old new <<<"$row"
        printf '[[mutant]]\nname = "%s"\nold = "%s"\nnew = "%s"\n' "$name" "$old" "$new"
        printf 'file = "src/proved/integers/one.c"\nfunction = "one"\ngoal = "ensures_one"\n'
    done >proofs/mutants/a.toml
    prove --mutants
    fails_with "caught  real" "MISSED  harmless" "MISSED  stale" "1 of 3 mutants caught"
    grep -q 'return 1;' src/proved/integers/one.c
    sed -i 's/== 1/== 3/' src/proved/integers/one.c
    prove --mutants
    fails_with "MISSED  real: ensures_one fails even without the fault"
}

@test "the tour's excerpts must be in the source" {
    fence='```'
    printf '%s\n' "${fence}c src/proved/integers/one.c" 'int one(void)' ... 'return 1;' "$fence" >proofs/tour/a.md
    prove --tour
    [ "$status" -eq 0 ]
    printf '%s\n' "${fence}c" 'int x;' "$fence" >>proofs/tour/a.md
    sed -i 's/return 1/return 2/' src/proved/integers/one.c
    prove --tour
    fails_with "a.md:1: this excerpt is not in" "a.md:6: name the excerpt's file"
}

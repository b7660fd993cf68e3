# The inputs of the portability checks, and all that a build says about them.
bats_require_minimum_version 1.5.0

# write_inputs N: with one pair in N.
write_inputs() {
    export INPUT=$BATS_FILE_TMPDIR
    thinned=(awk -v "n=$1" '!/"a":/ || NR % n == 0')
    "${thinned[@]}" spec/test-vectors/{,extremes/}*.jsonl >"$INPUT/vectors.jsonl"
    # The vectors are few, and the quick stages have many branches.
    {
        "$SEPAX" gen --suite boxes,polygons --count 1000
        "$SEPAX" gen --suite casts,casts-2d,rays,rays-2d --count 200 --max-points 24
        "$SEPAX" gen --suite rounded,mixed,mixed-2d --count 300
        "$SEPAX" gen --suite all-curved --family all --count 200
        "$SEPAX" gen --suite polytopes,hulls --count 60 --max-points 24
        "$SEPAX" gen --suite hulls-3d --family all --count 40 --max-points 600
    } | "${thinned[@]}" >"$INPUT/generated.jsonl"
    for name in vectors generated; do
        "$BUILD/record" <"$INPUT/$name.jsonl" >"$INPUT/$name.tape"
    done
}

# library_answers [RUNNER...] REPLAY
library_answers() {
    "$@" <"$INPUT/vectors.tape" && "$@" auto <"$INPUT/generated.tape"
}

# program_answers SEPAX: what the program adds, which is text, the oracle and the generator.
program_answers() {
    for method in auto oracle; do
        "$@" solve --method $method --contacts "$INPUT/vectors.jsonl" || return
    done
    "$@" gen --suite all --family all --count 300 --max-points 12
}

# same library_answers|program_answers COMMAND...
same() {
    "$@" >"$OUT/answers"
    cmp "$INPUT/$1" "$OUT/answers" || { diff "$INPUT/$1" "$OUT/answers" | head -n 20 && false; }
}

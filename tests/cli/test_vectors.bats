#!/usr/bin/env bats
# The committed test vectors.
# shellcheck source=tests/subjects/common.bash
source tests/subjects/common.bash

VECTORS=spec/test-vectors

@test "the vectors are what make test-vectors writes" {
    tests/vectors/write "$SEPAX" "$BATS_TEST_TMPDIR/fresh"
    diff --brief --recursive --exclude README.md $VECTORS "$BATS_TEST_TMPDIR/fresh"
}

@test "every family but the large and the curved ones has vectors, with a note" {
    listed=$("$SEPAX" gen --list | awk 'NR > 1 && $1 !~ /^curved/ && $2 !~ /^large/ { print $1 "/" $2 }' | sort)
    noted=$(jq -r 'select(.note | test("^catches .")) | .id | sub("/[0-9]+$"; "")' \
        $VECTORS/*.jsonl $VECTORS/extremes/*.jsonl | sort -u)
    [ "$noted" = "$listed" ]
}

@test "the proved reference and the oracle both give every expected answer" {
    cat $VECTORS/*.jsonl $VECTORS/extremes/*.jsonl >"$CASES"
    # Where normals or points tie, the methods may choose differently.
    unique='del(.id, .scene, .normal, .mtv, .point)'
    jq -cS ".expect | $unique" "$CASES" >"$BATS_TEST_TMPDIR/expected"
    for method in proved sat oracle; do
        "$SEPAX" solve --method $method "$CASES" | jq -cS "$unique" | diff - "$BATS_TEST_TMPDIR/expected"
    done
}

@test "the ordinary vectors catch every textbook subject" {
    for subject in boxes:boxes clipping:boxes shadows:polytopes graham:hulls sweep:scenes; do
        verify 1 --precision single --cases "$VECTORS/${subject#*:}.jsonl" -- \
            "$BUILD/textbook/${subject%:*}"
    done
}

@test "the program in the vectors' page passes a right engine and fails a wrong one" {
    awk '/^```/ { inside = $0 == "```python"; next } inside' $VECTORS/README.md >"$BATS_TEST_TMPDIR/use.py"
    export PYTHONDONTWRITEBYTECODE=1
    PYTHONPATH=src/subjects/templates run -0 python3 "$BATS_TEST_TMPDIR/use.py"
    sed 's/side \/ 2/side/' src/subjects/templates/adapter.py >"$BATS_TEST_TMPDIR/adapter.py"
    run -1 python3 "$BATS_TEST_TMPDIR/use.py"
    [[ $output == *'AssertionError: boxes/random/'* ]]
}

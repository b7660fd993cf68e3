#!/usr/bin/env bats
# The benchmark's runner, with a stand-in for the program of the hull rows.

stand_in() {
    mkdir -p "$BATS_TEST_TMPDIR/bench"
    printf '#!/bin/sh\n%s\n' "$1" >"$BATS_TEST_TMPDIR/bench/cgal_hull"
    chmod +x "$BATS_TEST_TMPDIR/bench/cgal_hull"
}

@test "a missed target is marked, and stays in the table and the report" {
    stand_in "echo '{\"peer\":\"P\",\"ours_ns\":3,\"peer_ns\":4,\"other_ns\":0,\"remark\":\"\"}'"
    run tests/bench/run.py "$BATS_TEST_TMPDIR" hull-disc
    [ "$status" -eq 0 ]
    [[ ${lines[2]} == *'hull-disc'*'| 0.75 | ≤ 0.5, **missed** |'* ]]
    [ "$(jq -c . "$BATS_TEST_TMPDIR/bench.json")" = \
        '[{"name":"hull-disc","peer":"P","ours_ns":3,"peer_ns":4}]' ]
}

@test "a failed check fails the run, and leaves no report" {
    stand_in 'exit 1'
    touch "$BATS_TEST_TMPDIR/bench.json"
    run tests/bench/run.py "$BATS_TEST_TMPDIR" hull-disc
    [ "$status" -eq 1 ]
    [[ $output == *'hull-disc failed'* ]]
    [ ! -e "$BATS_TEST_TMPDIR/bench.json" ]
}

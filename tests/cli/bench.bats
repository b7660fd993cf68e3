#!/usr/bin/env bats
# The benchmark's runner, with a stand-in for the program of the hull rows, and its pages.

export PYTHONDONTWRITEBYTECODE=1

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

@test "a missing peer's rows are left out" {
    run tests/bench/run.py "$BATS_TEST_TMPDIR" hit-balls coal
    [[ $status -eq 0 && $output == '' ]]
    run make --dry-run bench ONLY=hit-balls CONDA_engines="$BATS_TEST_TMPDIR"
    [[ $output == *"'hit-balls' coal"*'Left out the rows against coal'* ]]
}

@test "a run changes only its own lines of the pages, which show every row once" {
    stand_in "echo '{\"peer\":\"P\",\"ours_ns\":999.9,\"peer_ns\":4,\"remark\":\"R\"}'"
    tests/bench/run.py "$BATS_TEST_TMPDIR" hull-disc
    cp docs/speed.md tests/bench/README.md "$BATS_TEST_TMPDIR"
    pages=("$BATS_TEST_TMPDIR/speed.md" "$BATS_TEST_TMPDIR/README.md")
    tests/bench/tables.py "$BATS_TEST_TMPDIR/bench/results.json" "${pages[@]}"
    cmp tests/bench/README.md "${pages[1]}"
    run diff docs/speed.md "${pages[0]}"
    [ "${#lines[@]}" -eq 4 ]
    [ "${lines[3]}" = "> | \`hull-disc\` | 1 µs | 4 ns | **250** | ≤ 0.5, **missed** | R |" ]

    run tests/bench/tables.py "$BATS_TEST_TMPDIR/bench/results.json" "${pages[0]}"
    [[ $status -eq 1 && $output == *'is in 0 tables, and not in one' ]]
}

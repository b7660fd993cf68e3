#!/usr/bin/env bats
# The soak test on small samples. Its program is the one in which faults can be planted.

soak() {
    tests/soak/soak.py run "$BUILD/soak/planted" "$BATS_TEST_TMPDIR" "$@"
}

# The report without the time that it took.
counts() {
    grep -v 'seconds of processor time' <<<"$output"
}

# is_caught FAULT MESSAGE
is_caught() {
    PLANTED=$1 run soak --cases 384
    [[ $status -eq 1 && $output == *"Disagreement in $2. Replay with"* ]]
    [[ $output =~ "$2. Replay with \`make soak SEED=1 CASE="([0-9]+) ]]
    number=${BASH_REMATCH[1]}
    PLANTED=$1 run "$BUILD/soak/planted" 1 "$number"
    [[ $status -eq 1 && $output == "Disagreement in $2."*'"a":{'* ]]
    "$BUILD/soak/planted" 1 "$number"
}

@test "any split gives the same counts, and the sum of the shards is the whole run" {
    run soak --cases 200
    [ "$status" -eq 0 ]
    [[ $output == *'Of 200 cases'*'Disagreements: 0.' ]]
    whole=$(counts)
    for shard in 0 1 2; do
        soak --cases 200 --shards 3 --shard "$shard"
    done
    run tests/soak/soak.py sum "$BATS_TEST_TMPDIR"/shard-?-of-3.json
    [ "$status" -eq 0 ]
    [ "$(counts)" = "$whole" ]
}

@test "the sum refuses shards that are missing, repeated, short or of another run" {
    soak --cases 64 --shards 2
    cd "$BATS_TEST_TMPDIR"
    sum=$BATS_TEST_DIRNAME/soak.py
    run "$sum" sum shard-0-of-2.json
    [[ $status -eq 1 && $output == 'shard 1 is missing' ]]
    run "$sum" sum shard-0-of-2.json shard-1-of-2.json shard-1-of-2.json
    [[ $status -eq 1 && $output == 'shard 1 is repeated' ]]
    for key in sources_digest compiler seed cases shards; do
        jq ".$key += .$key" shard-1-of-2.json >other.json
        run "$sum" sum shard-0-of-2.json other.json
        [[ $status -eq 1 && $output == *"they differ in $key"* ]]
    done
    jq '.totals.cases -= 1' shard-1-of-2.json >other.json
    run "$sum" sum shard-0-of-2.json other.json
    [[ $status -eq 1 && $output == 'the shards hold 63 cases, and not 64' ]]
    jq '.totals.disagreements = 1' shard-1-of-2.json >other.json
    run "$sum" sum shard-0-of-2.json other.json
    [[ $status -eq 1 && $output == *'Disagreements: 1.' ]]
}

@test "each planted fault fails the run, with a case that replays" {
    is_caught distance 'sx_collide: distance'
    is_caught normal 'sx_collide: normal'
    is_caught offset 'sx_hit: hit'
    is_caught batch 'sx_penetrate_batch: its bits'
    is_caught time 'sx_cast: time'
    is_caught point 'sx_cast: point'
}

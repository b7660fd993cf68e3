#!/usr/bin/env bats
# The options that fit cases to an engine: the mixed suites, --dimension, --size, --shapes, --fit
# and --seconds.
# shellcheck disable=SC2016
# shellcheck source=tests/subjects/common.bash
source tests/subjects/common.bash

# every FILTER OPTION...: each generated case passes the jq filter.
every() {
    [ "$("$SEPAX" gen "${@:2}" | jq -s "length > 0 and all($1)")" = true ]
}

gen_refuses() {
    run -2 "$SEPAX" gen "${@:2}"
    [[ $output == *"$1"* ]]
}

# A prism of 40 sides, well away from its own origin, and some shapes of each type.
write_shapes() {
    cd "$BATS_TEST_TMPDIR" || return
    awk 'BEGIN { for (i = 0; i < 80; i++) print "v", 2 + cos(int(i / 2) * 0.157) / 20, sin(int(i / 2) * 0.157) / 30, i % 2 / 4 }' >link.obj
    printf '%s\n' '{"box":[0.1,0.2,0.05],"position":[9,9,9]}' '{"points":[[0,0,0],[0,0,0.2]],"radius":0.02}' \
        '{"points":[[0,0,0]],"radius":0.05}' '{"points":[[0,0,0],[0.1,0,0],[0,0.1,0]]}' >parts.jsonl
    printf '%s\n' '{"box":[1,2]}' '{"points":[[0,0],[1,0],[0,1]],"radius":0.1}' '{"points":[[0,0],[1,0]]}' >flat.jsonl
}

@test "a mixed case has one sharp shape and one ball or capsule, in either order" {
    local round='(.radius > 0 and (.points | length) <= 2)'
    every "[.a, .b] | (map(select($round)) | length) == 1 and (map(select(.radius)) | length) == 1" \
        --suite mixed,mixed-2d --count 300
    [ "$("$SEPAX" gen --suite mixed --count 60 | jq ".a | $round" | sort -u | xargs)" = "false true" ]
    verify 0 --suite mixed,mixed-2d --family all --count 330 -- "$SEPAX" solve
    report_is '[.pairings[] | select(.judged > 20).shapes] | unique' '["box/ball","box/capsule","hull/ball","hull/capsule"]'
}

@test "--dimension keeps to one dimension" {
    every '.id | startswith("polygons/")' --dimension 2 --count 20
    every '[.. | arrays | select(.[0] | type == "number") | length] | all(. == 2)' --dimension 2 \
        --suite pairs,scenes,casts-2d --family random,drift --count 90 --max-points 4
    every '.id | test("^(polygons|hulls/|sorts|.*-2d)") | not' --dimension 3 --suite all --count 1500 --max-points 4
    gen_refuses "the suite boxes has no case of that --dimension" --dimension 2 --suite boxes
    gen_refuses '"prisms" does not go with that --dimension' --dimension 2 --family prisms
}

@test "--size scales every length by a power of two, so contacts stay exact" {
    local cases=(--suite 'boxes,casts-2d' --count 70)
    # jq keeps a number's spelling until it computes with it.
    diff <("$SEPAX" gen "${cases[@]}" --size 0.001 --expect | jq -c '.expect | [.state, (.depth // 0) * 1024, .time]') \
        <("$SEPAX" gen "${cases[@]}" --expect | jq -c '.expect | [.state, (.depth // 0) * 1, .time]')
    every '.a.box | all(. >= 64 and . <= 256)' --size 100 --family random --count 20
    every '.motion | map(. * .) | add > 10000' --size 100 --suite rays --family random --count 20
    gen_refuses "--size must be more than 0" --size 0
    gen_refuses "--size takes a length from" --size 1e30
}

@test "--fit leaves few cases undecided, and is suggested when many are" {
    local near=(--suite pairs --family 'grazing,face-on-face,corner,ulp,floor' --count 350 --margin 2e-6)
    verify 0 "${near[@]}" -- "$SEPAX" solve
    report_is '.undecided > 300' true
    [[ $output == *"--fit places them just outside the allowance"* ]]
    for more in --precision=double --precision=single --size=0.01; do
        verify 0 "${near[@]}" --fit "$more" -- "$SEPAX" solve
        report_is '.undecided < 35' true
        [[ $output != *--fit* ]]
    done
    every '.expect | .depth + .distance | . == 0 or (. > 3e-6 and . < 3e-5)' --family ulp,corner --fit --margin 2e-6 --expect --count 60
    for more in --margin=2e-6 --band=-0.005,0.006 --precision=single; do
        verify 0 --suite casts,rays-2d --family ulp,tangent,extreme-contact --count 240 --max-points 6 --fit "$more" -- "$SEPAX" solve
        report_is 'all(.families[]; 4 * .undecided <= .cases)' true
    done
    gen_refuses "only with --fit" --margin 1e-3
}

@test "--fit keeps the flat overlaps that --flat decides, and is not suggested for them" {
    local blind=(--count 100 --shrink 0 -- jq -c '{hit: false}') cases
    for cases in polytopes/flat rays/in-plane; do
        local chosen=(--suite "${cases%/*}" --family "${cases#*/}")
        verify 1 "${chosen[@]}" --flat "${blind[@]}"
        local missed
        missed=$(jq .kinds.missed_hit "$REPORT")
        verify 1 "${chosen[@]}" --flat --fit "${blind[@]}"
        report_is ".kinds.missed_hit >= $missed" true
    done
    verify 0 --suite polytopes --family flat,collinear --count 100 -- sh -c '"$0" solve | jq -c "{hit: (.depth > 0)}"' "$SEPAX"
    [[ $output == *"With --flat"* && $output != *--fit* ]]
}

@test "--shapes poses the shapes, and never changes them" {
    write_shapes
    for suite in polytopes casts; do
        diff <("$SEPAX" gen --shapes parts.jsonl --suite "$suite" --family all --count 120 | jq -c '.a, .b | del(.position, .rotation)' | sort -u) \
            <(jq -c 'del(.position)' parts.jsonl | sort)
    done
    every '.a.box == null or .a.box == [12.8,25.6,6.4]' --shapes parts.jsonl --size 30 --count 30
    for suite in polytopes,polygons casts,rays,casts-2d,rays-2d; do
        verify 0 --shapes link.obj,parts.jsonl,flat.jsonl --suite "$suite" --count 210 --precision single -- "$SEPAX" solve
        report_is '.passed > 160' true
    done
}

@test "--shapes poses curved shapes too, in contact and near it" {
    cd "$BATS_TEST_TMPDIR"
    printf '%s\n' '{"cylinder":{"radius":0.03,"height":0.2}}' '{"cone":{"radius":0.1,"height":0.05}}' \
        '{"ellipsoid":{"radii":[0.1,0.2,0.05]}}' '{"box":[0.1,0.2,0.05]}' >parts.jsonl
    for suite in curved casts; do
        diff <("$SEPAX" gen --shapes parts.jsonl --suite "$suite" --family all --count 60 | jq -c '.a, .b | del(.position, .rotation)' | sort -u) \
            <(sort parts.jsonl)
    done
    every '.expect | .depth + .distance < 1e-6' --shapes parts.jsonl --family grazing,face-on-face,edge-on-edge,corner --count 60 --expect
    verify 0 --shapes parts.jsonl --suite polytopes,casts,rays --count 110 --fit --margin 1e-4 -- "$SEPAX" solve
    report_is '[.skipped, .undecided < 10]' '[0,true]'
}

# Where rounding leaves corners or parallel edges just overlapping, the exact normal is another
# feature's. So only most cases show the named ones.
@test "the contacts of --shapes are at the features that they name" {
    write_shapes
    head -n 1 parts.jsonl >box.jsonl
    while read -r family features; do
        echo "{\"fault\":\"distance\",\"state\":\"touching\",\"features\":$features}" >known.jsonl
        "$SEPAX" gen --shapes box.jsonl --family "$family" --count 120 | jq -c 'select(.note == null)' >"$CASES"
        run "$SEPAX" verify --cases "$CASES" --known known.jsonl --judge distance --json "$REPORT" --shrink 0 -- jq -c '{distance: 9}'
        report_is '.known > 12 and .known > .cases / 2' true
    done <<'END'
face-on-face "face/face"
edge-on-edge ["edge/edge","parallel-edges"]
corner ["corner/corner","corner/edge","corner/face"]
END
}

@test "a large mesh is named, and not repeated, where the reader can take that" {
    write_shapes
    "$SEPAX" gen --shapes link.obj --count 22 >"$CASES"
    (($(wc -c <"$CASES") < 22 * 700))
    (cd / && "$SEPAX" solve <"$CASES" >/dev/null)
    every '.a.points | length == 80' --shapes link.obj --precision single --count 2
    local sent=(sh -c 'tee sent | "$0" solve' "$SEPAX")
    verify 0 --shapes link.obj --count 22 -- "${sent[@]}"
    [ "$(jq -s 'all(.a.points and .b.points)' sent)" = true ]
    verify 0 --shapes link.obj --count 22 --send-obj --precision single -- "${sent[@]}"
    [ "$(jq -s 'all(.a.obj and .b.obj)' sent)" = true ]
    local wrong=(--shapes link.obj --count 5 --send-obj -- jq -c '{hit: true, depth: 9}')
    verify 1 --write-known known.jsonl "${wrong[@]}"
    verify 0 --known known.jsonl "${wrong[@]}"
}

@test "a bad file of shapes is named" {
    write_shapes
    gen_refuses "cannot open none.jsonl" --shapes parts.jsonl,none.jsonl
    echo '{"box":[1,-1]}' >>flat.jsonl
    gen_refuses "flat.jsonl:4: box[1]: a box side is negative" --shapes flat.jsonl
    echo 'Kaydara FBX' >part.fbx
    gen_refuses "a mesh whose name ends in .obj" --shapes part.fbx
    : >empty.jsonl
    gen_refuses "empty.jsonl has no shape" --shapes empty.jsonl
    echo '{"box":[1,1],"matrix":[[2,0],[0,1]]}' >sheared.jsonl
    gen_refuses "apply the matrix" --shapes sheared.jsonl
    echo '{"box":[1e200,1]}' >huge.jsonl
    gen_refuses "--shapes: shape 1: its numbers must be at most 1e+12" --shapes huge.jsonl
    gen_refuses "the suite polygons has another dimension" --shapes parts.jsonl --suite polygons
    gen_refuses "the suite hulls takes no --shapes" --shapes parts.jsonl --suite hulls
    gen_refuses '"beams" does not go with' --shapes parts.jsonl --family beams
}

@test "--seconds ends a run that has no count, and a finding replays whatever the time" {
    verify 1 --seconds 0.2 --jobs 2 --suite boxes,scenes -- jq -c '{hit: true, depth: 9, pairs: []}'
    report_is '[.complete, .cases > 0]' '[true,true]'
    verify 1 --seconds 1e-9 --only 3000 -- jq -c '{hit: true, depth: 9}'
    report_is '[.findings[].number]' '[3000]'
    verify 0 --seconds 200 --count 30 -- "$SEPAX" solve
    report_is .cases 30
    is_refused "--seconds needs" --seconds 1 --answers "$CASES"
    is_refused "--cases does not go with" --seconds 1 --cases "$CASES" -- cat
}

@test "a timed run ends when its report is full, unless it lists faults" {
    local broken=(--seconds 250 --count 17000 --family aligned -- sed 's/.*/{}/')
    verify 1 "${broken[@]}"
    report_is '.cases < 17000' true
    [[ $output == *"ended before its time was up"* ]]
    verify 1 --known-by fault --write-known "$CASES" "${broken[@]}"
    report_is '[.kinds.protocol, .known]' '[10000,7000]'
    [ "$(jq -s '.[0].seen' "$CASES")" = 17000 ]
}

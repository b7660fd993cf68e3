#!/usr/bin/env bats
# --slop, --angle and --flat, the values that the summary suggests, and the keys that it names.
# shellcheck source=tests/subjects/common.bash
source tests/subjects/common.bash
COPLANAR=tests/cases/coplanar.jsonl
MISS=(jq -c '{hit: false}')

# edited STATUS FILTER OPTION...: verifies sepax itself, with its answers edited by jq.
edited() {
    # shellcheck disable=SC2016
    verify "$1" "${@:3}" -- sh -c '"$0" solve | jq -c "del(.mtv) | $1"' "$SEPAX" "$2"
}

# turn RADIANS: a filter that turns a 2D normal.
turn() {
    echo "($1 | [cos, sin]) as [\$c, \$s] | .normal |= [.[0] * \$c - .[1] * \$s, .[0] * \$s + .[1] * \$c]"
}

suggests() {
    report_is '[.suggestions[] | "\(.option) \(.value)"] | join(", ")' "\"$1\""
}

@test "the options are checked, reported and replayed" {
    is_refused "--angle takes RADIANS from 0 to 3.1416, not '5'" --angle 5 -- true
    is_refused "--slop takes a finite number" --slop -1 -- true
    is_refused "--flat takes no value" --flat=1 -- true
    verify 1 --count 5 --slop 0.25 --angle 0.5 --flat --full-patch -- "${MISS[@]}"
    report_is '.rules | [.slop, .angle, .flat, .full_patch]' '[0.25,0.5,true,true]'
    report_is '.findings[0].replay | contains("--slop 0.25 --angle 0.5 --flat --full-patch")' true
}

@test "a turned normal gets its angle, and the --angle that explains it" {
    set -- --suite polygons,rounded-2d --count 280
    edited 1 "$(turn 0.00123)" "$@"
    [[ $output == *"at an angle of 0.00123 rad"*"--angle 0.0013 would explain"*"and leave 0."* ]]
    suggests '--angle 0.0013'
    edited 0 "$(turn 0.00123)" "$@" --angle 0.0013
    edited 1 "$(turn 0.00123)" "$@" --angle 0.0012
    suggests '--angle 0.0013'
}

@test "a depth that is a little off gets the least --slop, and a fault stays a finding" {
    overlapping 30 7 8
    edited 1 ".depth += ({bad7: 0.01, bad8: 1}[.id] // 0.0000152)" --cases "$CASES"
    report_is '.suggestions | map([.option, .value == 1.6e-5, .explained, .unexplained])' '[["--slop",true,28,2]]'
    [[ $output != *"--precision single"* ]]
    edited 1 ".depth += ({bad7: 0.01, bad8: 1}[.id] // 0.0000152)" --cases "$CASES" --slop 1.6e-5
    findings_are 'bad7:depth bad8:depth'
    suggests ''
}

@test "a --margin comes with what it would leave undecided, for any number of jobs" {
    edited 1 '{hit: (.depth > 1e-5)}' --count 300 --jobs 3
    [[ $output == *"--margin "*" would be undecided, as would "*" sampled cases"* ]]
    report_is '.suggestions[0] | .undecided == .explained and .passed_undecided > 0' true
    found=$(jq -c .suggestions "$REPORT")
    edited 1 '{hit: (.depth > 1e-5)}' --count 300
    report_is .suggestions "$found"
    edited 0 '{hit: (.depth > 1e-5)}' --count 300 --margin "$(jq '.[0].value' <<<"$found")"
}

@test "hulls and frames get a --margin too" {
    echo '{"hull":[[0,0],[1,-0.00115],[2,0],[1,2]]}' >"$CASES"
    verify 1 --cases "$CASES" -- jq -c '{hull: [0, 2, 3]}'
    suggests '--margin 0.0012'
    echo '{"scene":"s","set":[{"id":1,"min":[0,0],"max":[1,1]},{"id":2,"min":[1.00115,0],"max":[2,1]}]}' >"$CASES"
    verify 1 --cases "$CASES" -- jq -c '{pairs: [[1, 2]]}'
    suggests '--margin 0.0012'
}

@test "no value is suggested for a gross fault" {
    for filter in '.depth *= 2' '.depth += 0.5' '.normal[] *= -1' '{hit: (.hit | not)}' '{}'; do
        edited 1 "$filter" --count 100
        suggests ''
    done
    edited 1 "$(turn 0.3)" --suite polygons --count 100
    suggests ''
    verify 1 -- "$BUILD/subjects/box_sat" short-axes-dropped
    suggests ''
    verify 1 --family beams --count 100 -- "$BUILD/subjects/box_sat" short-axes-dropped
    suggests ''
}

@test "the reported misses of coplanar triangles are counted, and found with --flat" {
    verify 2 --cases "$COPLANAR" -- "${MISS[@]}"
    [[ $output == *"With --flat, 2 misses would be findings"* ]]
    report_is '[.undecided, .flat_misses]' '[2,2]'
    for precision in double single; do
        verify 1 --cases "$COPLANAR" --flat --precision "$precision" -- "${MISS[@]}"
        findings_are 'axom-152:missed_hit loki-4:missed_hit'
        [[ $output == *"within their plane"* && $output != *"With --flat"* ]]
    done
    verify 0 --cases "$COPLANAR" --flat -- "$SEPAX" solve
    report_is '[.passed, .flat_misses]' '[2,0]'
}

@test "a flat miss is shrunk, and can be listed as known" {
    known=$BATS_TEST_TMPDIR/known.jsonl
    edited 1 '{hit: (.depth > 0)}' --cases "$COPLANAR" --flat --shrink 2 --write-known "$known"
    report_is '[.findings[] | has("shrunk")]' '[true,true]'
    edited 0 '{hit: (.depth > 0)}' --cases "$COPLANAR" --flat --known "$known"
    report_is .known 2
    edited 1 . --cases "$COPLANAR" --flat --known "$known"
    report_is '.stale | length' 2
}

@test "the count of flat misses is what --flat then finds, in generated pairs and in frames" {
    set -- --suite pairs --family flat,collinear --count 200
    edited 0 '{hit: (.depth > 0)}' "$@" --jobs 2
    report_is '.flat_misses > 10' true
    count=$(jq .flat_misses "$REPORT")
    edited 1 '{hit: (.depth > 0)}' "$@" --flat
    report_is .kinds "{\"missed_hit\":$count}"
    verify 0 "$@" --flat -- "$SEPAX" solve
    echo '{"scene":"s","set":[{"id":1,"min":[0,0,0],"max":[2,2,0]},{"id":2,"min":[1,1,0],"max":[3,3,0]}]}' >"$CASES"
    verify 2 --cases "$CASES" -- jq -c '{pairs: []}'
    report_is .flat_misses 1
    verify 1 --cases "$CASES" --flat -- jq -c '{pairs: []}'
}

@test "every report names the fields judged and the keys passed over" {
    overlapping 5 2
    edited 0 'if .id == "bad2" then {skip: "no", why: 1} else .pointA = 1 | .["<b>\u001b"] = 2 end' \
        --cases "$CASES" --judge hit,depth,normal --html "$CASES.html" --junit "$CASES.xml"
    report_is .judged '{"hit":4,"depth":4,"normal":4}'
    report_is .not_judged \
        '{"left_out":{"state":4,"distance":4},"unknown":{"<b>\u001b":4,"pointA":4},"more_unknown":false}'
    for text in "$output" "$(<"$CASES.html")" "$(<"$CASES.xml")"; do
        [[ $text == *"Fields judged: hit (4), depth (4), normal (4)"* ]]
        [[ $text == *"--judge: state (4), distance (4)"*pointA* && $text != *$'\e'* ]]
    done
    run -1 grep -F '<b>' "$CASES.html" "$CASES.xml"
    edited 0 . --cases "$CASES"
    [[ $output != *"not judged"* ]]
}

@test "keys are counted for every kind of case and every way in" {
    verify 0 --suite hulls,sorts,scenes --count 300 -- "$SEPAX" solve --contacts
    report_is '[(.judged | keys), (.not_judged.unknown | keys)]' \
        '[["began","ended","hull","order","pairs"],["contacts"]]'
    overlapping 2
    printf '%s\n' '{"hit":true,"Depth":1}' '{"Hit":true,"depth":0.5}' >"$CASES.answers"
    verify 1 --cases "$CASES" --answers "$CASES.answers"
    report_is '[.judged, .not_judged.unknown]' '[{"hit":1},{"Depth":1,"Hit":1}]'
    cc -shared -fPIC -Isrc/include src/subjects/templates/adapter.c -lm -o "$CASES.so"
    verify 0 --count 500 --judge hit --plugin "$CASES.so"
    report_is '.judged.hit == .cases - .skipped and (.not_judged.left_out | has("depth"))' true
}

@test "keys are bounded in number and length, in the same way for any number of jobs" {
    overlapping 100
    filter='.[.id] = 1 | .["a" + "é" * 5000] = 1'
    edited 0 "$filter" --cases "$CASES"
    [[ $output == *'éé..." (100), "p1" (1), '*", and more"* ]]
    report_is '.not_judged | [(.unknown | length), (.unknown | keys[0] | utf8bytelength), .more_unknown]' '[32,62,true]'
    found=$(jq -c .not_judged "$REPORT")
    edited 0 "$filter" --cases "$CASES" --jobs 7
    report_is .not_judged "$found"
}

# with_points STATUS FILTER OPTION...: as `edited`, with witness points and manifolds.
with_points() {
    # shellcheck disable=SC2016
    verify "$1" --count 60 "${@:3}" -- sh -c '"$0" solve --points --manifold | jq -c "$1"' "$SEPAX" "$2"
}

@test "witness points and manifolds are counted, and get suggestions" {
    with_points 1 '.point_a[0] += 0.00123' --family random
    report_is '[.kinds.point, .judged.point_a, (.rules.judge | index("point_a") > 0)]' '[60,60,true]'
    report_is '.suggestions[0] | [.option, .value < 0.0025, .unexplained]' '["--margin",true,0]'
    with_points 0 '.point_a[0] += 0.00123' --family random --margin "$(jq '.suggestions[0].value' "$REPORT")"
    filter='if .hit then .manifold[] |= (.separation -= 0.00123 | .id = 1) else . end'
    with_points 1 "$filter" --family random --judge manifold
    report_is '[(.kinds | keys), .suggestions[0].unexplained]' '[["manifold"],0]'
    report_is '.not_judged.unknown["manifold[].id"] == .judged.normal' true
}

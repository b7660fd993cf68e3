#!/usr/bin/env bats
# How sepax reads, writes and answers cylinders, cones and ellipsoids.
# shellcheck source=tests/subjects/common.bash
source tests/subjects/common.bash

REPORTED=tests/cases/curved/reported.jsonl
# A ball of radius 1 is 5 from the rim of a cylinder, along (0.6, 0, 0.8).
RIM='"a":{"cylinder":{"radius":1,"height":2}},"b":{"points":[[4,0,5]],"radius":1}'

# answer_holds MEMBERS FILTER OPTION...
answer_holds() {
    run -0 "$SEPAX" solve "${@:3}" <<<"{$1}"
    jq -e "def near(\$x): (. - \$x | fabs) < 1e-6;
        def holds(\$x): .[0] <= \$x and \$x <= .[1] and .[1] - .[0] < 1e-10; $2" <<<"$output"
}

# refused SHAPE WORDS
refused() {
    run -2 "$SEPAX" solve <<<"{\"a\":$1,\"b\":{\"box\":[1,1,1]}}"
    [[ $output == *"$2"* ]]
}

@test "a bad curved shape is refused, with the place and the cause" {
    refused '{"cylinder":[1,2]}' 'a.cylinder: expected a radius and a full height'
    refused '{"cylinder":{"radius":1}}' 'a.cylinder.height: this key is missing'
    refused '{"cone":{"radius":-1,"height":1}}' 'a.cone.radius: the radius is negative'
    refused '{"cone":{"radius":1,"height":-1}}' 'a.cone.height: the height is negative'
    refused '{"cone":{"radius":6e299,"height":1}}' 'a.cone.radius: the diameter is above 1e300'
    refused '{"cone":{"radius":1,"heigth":1}}' 'did you mean "height"'
    refused '{"ellipsoid":{"radii":[1,-2,3]}}' 'a.ellipsoid.radii[1]: the radius is negative'
    refused '{"ellipsoid":{"radii":[1]}}' 'a.ellipsoid.radii: expected an array of 2 or 3'
    refused '{"ellipsoid":{"radii":[1,2]}}' 'mixed dimensions'
    refused '{"ellipsoid":{"radii":[1,2,3]},"box":[1,1,1]}' 'give exactly one of'
    refused '{"cone":{"radius":5e299,"height":1},"position":[1e300,0,0]}' ' a: '
    run -2 "$SEPAX" solve <<<'{"scene":"s","set":[{"id":1,"shape":{"ellipsoid":{"radii":[1,2]}}}]}'
    [[ $output == *"set[0].shape: a scene's pairs are exact, so it takes no curved shape"* ]]
}

@test "a curved shape is written with the numbers that were read" {
    local shape
    for shape in '"cylinder":{"radius":0.1,"height":0.3}' '"cone":{"radius":5e-324,"height":0}' \
        '"ellipsoid":{"radii":[5e299,0,1.5e-323]}'; do
        run -0 "$SEPAX" verify --cases - --write-cases - <<<"{\"a\":{$shape},\"b\":{\"box\":[1,1,1]}}"
        jq -e ".a | del(.position) == {$shape}" <<<"$output"
    done
}

@test "every method gives bounds, and estimates that lie within them" {
    for method in auto proved sat shadow oracle; do
        answer_holds "$RIM" '(.bounds | holds(-4)) and .hit == false and .state == "separated"
            and .depth == 0 and .bounds[0] <= -.distance and -.distance <= .bounds[1]
            and (.normal[0] | near(0.6)) and (.point_a[2] | near(1)) and (.point_b[0] | near(3.4))' \
            --method "$method" --points
        answer_holds "$RIM"',"motion":[-9.6,0,-12.8]' '(.bounds | holds(0.25)) and .hit
            and (.time | near(0.25)) and (.normal[2] | near(0.8))' --method "$method"
        answer_holds "$RIM"',"motion":[1,0,0]' '. == {hit: false}' --method "$method"
    done
}

@test "hit and state are given only where the bounds decide them" {
    for method in auto oracle; do
        "$SEPAX" gen --suite curved,curved-2d --count 30 | "$SEPAX" solve --method "$method" >"$REPORT"
        jq -se 'length > 0 and all(.bounds as [$low, $high] | if $low > 0 then .hit and .state == "overlapping"
            elif $high < 0 then .hit == false and .state == "separated"
            elif $low < 0 and $high > 0 then has("hit") or has("state") | not else true end)' "$REPORT"
    done
    # The point (0.6, 0.8) is not a pair of doubles, but the ball's contact with the circle is there.
    answer_holds '"a":{"ellipsoid":{"radii":[1,1]},"angle":0},"b":{"points":[[3,4]],"radius":4}' \
        '(.bounds | holds(0)) and .hit != false and (.state // "touching") == "touching"'
}

@test "what needs an exact answer says so" {
    run -2 "$SEPAX" solve --certificate <<<"{$RIM}"
    [[ $output == *"no exact answer, and so no certificate"* ]]
    run -2 "$SEPAX" solve --manifold <<<"{$RIM}"
    [[ $output == *"give --points instead of --manifold"* ]]
    echo "{$RIM}" >"$CASES"
    run -2 "$SEPAX" check "$CASES" - < <("$SEPAX" solve "$CASES")
    [[ $output == *'"verdict":"skipped","reason":"a curved shape has no exact answer'* ]]
    "$SEPAX" gen --suite curved --count 10 --expect | jq -se 'length > 0 and all(.expect | has("bounds"))'
}

@test "the cases that were reported against real engines get their answers" {
    for method in auto oracle; do
        "$SEPAX" solve --method "$method" "$REPORTED" >"$REPORT"
        jq -ne --slurpfile cases "$REPORTED" --slurpfile answers "$REPORT" '
            [$cases, $answers] | transpose | length == 3 and all(.[0].expect as $expect | .[1]
                | .hit == $expect.hit and ($expect.push == null
                    or (.bounds[0] <= $expect.push[1] and $expect.push[0] <= .bounds[1])))'
    done
}

@test "the answers that were reported against them are findings" {
    jq -c .expect.reported "$REPORTED" >"$CASES"
    verify 1 --cases "$REPORTED" --answers "$CASES" --precision single
    findings_are 'parry-396:missed_hit geometrictools-44:missed_hit o3de-3925:false_hit'
}

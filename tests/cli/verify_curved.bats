#!/usr/bin/env bats
# sepax verify on curved shapes: a right engine, planted faults, and subjects that do not know them.
# shellcheck source=tests/subjects/common.bash
source tests/subjects/common.bash
ENGINE=$BUILD/subjects/curved_ball.so

# balls_against FORMS COUNT [cast]: writes cases of a ball near a turned shape, in either order. The
# numbers come from the minimal standard generator, which every awk computes exactly.
balls_against() {
    awk -v forms="$1" -v count="$2" -v cast="${3:-}" '
        function roll(low, high) {
            state = state * 16807 % 2147483647
            return low + (high - low) * state / 2147483647
        }
        function vector(low, high,    text, k) {
            for (k = 0; k < dimension; k++) text = text (k ? "," : "[") (last[k] = roll(low, high))
            return text "]"
        }
        BEGIN {
            state = 20240229
            form_count = split(forms, names, ",")
            for (i = 0; i < count; i++) {
                form = names[1 + i % form_count]
                dimension = form == "ellipse" ? 2 : 3
                if (form ~ /^ell/) shape = "\"ellipsoid\":{\"radii\":" vector(0.4, 1.5) "}"
                else shape = "\"" form "\":{\"radius\":" roll(0.5, 1) ",\"height\":" roll(1, 3) "}"
                if (dimension == 2) shape = shape ",\"angle\":" roll(-3, 3)
                else shape = shape ",\"rotation\":{\"w\":" roll(-1, 1) ",\"x\":" roll(-1, 1) ",\"y\":" roll(-1, 1) ",\"z\":" roll(-1, 1) "}"
                shape = "{" shape ",\"position\":" vector(-0.3, 0.3) "}"
                reach = cast ? 3 : 1.2
                ball = "{\"points\":[" vector(0, 0) "],\"radius\":" (i % 5 ? roll(0.1, 0.6) : 0)
                ball = ball ",\"position\":" vector(-reach, reach) "}"
                swapped = roll(0, 1) < 0.5
                motion = ""
                for (k = 0; cast && k < dimension; k++)
                    motion = motion (k ? "," : ",\"motion\":[") (swapped ? 1 : -1) * last[k] * roll(0.5, 1.5)
                printf "{\"a\":%s,\"b\":%s%s}\n", swapped ? ball : shape, swapped ? shape : ball, motion (cast ? "]" : "")
            }
        }' >"$CASES"
}

@test "a right engine in doubles passes every pair and every cast" {
    balls_against cylinder,cone,ellipsoid,ellipse 200
    verify 0 --cases "$CASES" --plugin "$ENGINE" --full-patch
    report_is '[.passed, (.judged | keys)]' \
        '[200,["depth","distance","hit","manifold","normal","point_a","point_b"]]'
    [[ $output == *"Shapes judged in 3D pairs: "*"ball/cylinder ("*"ball/cone ("*"ball/ellipsoid ("* ]]
    balls_against cylinder,cone,ellipsoid,ellipse 80 cast
    verify 0 --cases "$CASES" --plugin "$ENGINE"
    report_is '[.passed, .judged.point > 40]' '[80,true]'
}

@test "the right engine is right for a ray that starts on a cylinder, or ends at its rim" {
    cat >"$CASES" <<'END'
{"a":{"cylinder":{"radius":0.84375,"height":1.25},"position":[-0.8966878695096883,-0.6623558041772517,0.6333228704493719],"rotation":{"w":-0.6460944077132319,"x":0.4719004287742711,"y":0.05681781891922684,"z":-0.5971965648742541}},"b":{"points":[[0,0,0]],"position":[-0.7948466784365331,-0.4168574636825998,1.6491466736333558]},"motion":[-1.189455157030549,2.933616069159121,-7.099586124940709]}
{"a":{"cylinder":{"radius":0.06740479642379003,"height":0.34179942301562866},"position":[-0.06682747129274717,0.015197433094911698,-0.010759274297565373],"rotation":{"w":-0.9691505715655484,"x":0.16530313173810696,"y":-0.10748830733179894,"z":0.14787936995635872}},"b":{"points":[[0,0,0]],"position":[0.013837096414574217,0.021019744328451117,0.16995628202237617]},"motion":[0.022263908080398236,-0.009830362413891765,-0.04512972669173562]}
{"a":{"cylinder":{"radius":0.34150508017027964,"height":0.4821171158054065},"position":[0.24852498587880315,-0.2184163496368541,-0.07136106184614321],"rotation":{"w":-0.49526468755494285,"x":-0.35199891283752816,"y":-0.1079431486507518,"z":0.7868658915480228}},"b":{"points":[[0,0,0]],"position":[-0.1513609977566953,-0.17740132557525382,0.043285857054175494]},"motion":[1.8417811508694535,0.40601526663569065,-1.161260794341633]}
END
    verify 0 --cases "$CASES" --plugin "$ENGINE"
}

@test "each misreading of a curved shape is found, and named" {
    local row form fault cause
    for row in ellipsoid,cone:radius_as_diameter:radius_as_diameter cylinder,cone:along_y:wrong_axis \
        cone:upside_down:cone_upside_down cone:base_origin:cone_origin cylinder:capsule:capsule_for_cylinder; do
        IFS=: read -r form fault cause <<<"$row"
        balls_against "$form" 12
        FAULT=$fault verify 1 --cases "$CASES" --plugin "$ENGINE"
        report_is .likely_cause.names "[\"$cause\"]"
    done
}

# finds FAULT FIELDS KIND OPTION...: the fault gives findings of just that kind.
finds() {
    FAULT=$1 verify 1 --cases "$CASES" --plugin "$ENGINE" --judge "$2" "${@:4}"
    report_is '[(.kinds | keys), .own_errors]' "[[\"$3\"],[]]"
}

@test "a prism for a cylinder, a turned normal and a moved point are found in pairs" {
    balls_against cylinder 10
    finds prism depth depth
    FAULT=prism verify 0 --cases "$CASES" --plugin "$ENGINE" --judge depth --slop 0.02
    balls_against cylinder,cone,ellipsoid,ellipse 8
    finds normal normal normal
    report_is '[(.findings | length), .suggestions[0].option]' '[8,"--angle"]'
    finds normal normal normal --angle 0.005
    FAULT=normal verify 0 --cases "$CASES" --plugin "$ENGINE" --judge normal --angle 0.01
    finds point point_a,point_b point
    finds point point_a point
    finds point manifold manifold
    finds normal manifold manifold
}

@test "a wrong time, normal, point or shape is found in casts" {
    balls_against cylinder,cone,ellipsoid,ellipse 8 cast
    finds early time time
    FAULT=early verify 0 --cases "$CASES" --plugin "$ENGINE" --judge time --band 0,0.06
    finds normal normal normal
    FAULT=normal verify 0 --cases "$CASES" --plugin "$ENGINE" --angle 0.01
    finds point point point
    balls_against cone,ellipsoid 12 cast
    finds radius_as_diameter hit missed_hit
    verify 0 --cases "$CASES" --plugin "$ENGINE" --skip-initial-contact --band 0,1
    report_is '.skips | keys' '["the shapes start in contact"]'
}

@test "a shrunk case keeps the curved shape that the fault needs, and no other" {
    balls_against cone 3
    FAULT=upside_down verify 1 --cases "$CASES" --plugin "$ENGINE" --judge hit,depth --shrink 1
    report_is '[.findings[].shrunk | values | tojson | [length < 150, contains("cone"), contains("rotation")]]' \
        '[[true,true,false]]'
    echo '{"a":{"cylinder":{"radius":1.25,"height":2.5}},"b":{"ellipsoid":{"radii":[1,2,3]}}}' >"$CASES"
    verify 1 --cases "$CASES" --shrink 1 -- jq -c '{hit: (.b.ellipsoid == null)}'
    report_is '.findings[0].shrunk | [.a.box != null, .b.ellipsoid.radii]' '[true,[1,1,1]]'
}

@test "known cases and known faults take curved shapes" {
    local known=$BATS_TEST_TMPDIR/known.jsonl
    balls_against cone,ellipsoid 24
    for by in case fault; do
        FAULT=upside_down verify 1 --cases "$CASES" --plugin "$ENGINE" --judge depth --write-known "$known" --known-by "$by"
        FAULT=upside_down verify 0 --cases "$CASES" --plugin "$ENGINE" --judge depth --known "$known"
    done
    echo '{"fault":"depth","case":"pair","shapes":["ball/ellipsoid","point/ellipsoid"]}' >"$known"
    FAULT=radius_as_diameter verify 1 --cases "$CASES" --plugin "$ENGINE" --judge depth --known "$known"
    report_is '[.known > 0, (.findings | all(.case | tojson | contains("cone")))]' '[true,true]'
}

@test "sepax's own answers and the oracle's get no finding" {
    "$SEPAX" gen --suite all-curved --count 60 >"$CASES"
    for method in auto oracle; do
        verify 0 --cases "$CASES" -- "$SEPAX" solve --points --method "$method"
    done
    # A ray of next to no length has next to no allowance of its own.
    verify 0 --suite curved-rays-2d --family tiny-motion --count 30 -- "$SEPAX" solve
}

@test "a subject that was written before curved shapes is not sent any" {
    balls_against cylinder 2
    verify 2 --cases "$CASES" --plugin "$BUILD/subjects/template.so"
    report_is '.skips' '{"a curved shape, which needs takes_curved and SX_PLUGIN_VERSION_3 in the plugin":2}'
    FAULT=version_2 verify 2 --cases "$CASES" --plugin "$ENGINE"
    report_is .skipped 2
    local old='if .a and (.a.box // .a.points) and (.b.box // .b.points) or .a == null
        then {skip: "old"} else {error: "no such key"} end'
    verify 2 --suite all --family random --count 40 -- jq -c "$old"
    report_is '[.findings, (.skips | keys | any(contains("--suite all,curved")))]' '[[],true]'
    verify 1 --suite all,curved --family random --count 40 -- jq -c "$old"
}

@test "no form of handover turns a curved shape into a polytope" {
    balls_against cone,ellipse 2
    verify 2 --cases "$CASES" --plugin "$ENGINE" --posed
    report_is .skips '{"a curved shape has no points to pose":2}'
    verify 0 --cases "$CASES" --plugin "$ENGINE" --polygons
    report_is '[.passed, .skips]' '[1,{"an ellipse is not a polygon":1}]'
    run -0 "$SEPAX" verify --cases - --write-cases - --precision single \
        <<<'{"a":{"cone":{"radius":0.1,"height":0.1}},"b":{"ellipsoid":{"radii":[7e-46,1,1]}}}'
    jq -e '.a.cone == {radius: 0.10000000149011612, height: 0.10000000149011612}
        and .b.ellipsoid.radii == [0, 1, 1]' <<<"$output"
}

@test "a disc has no corners for --full-patch, so its case is undecided" {
    echo '{"a":{"box":[4,4,2]},"b":{"cylinder":{"radius":1,"height":2},"position":[0,0,1.75]}}' >"$CASES"
    local answer='{"hit":true,"normal":[0,0,1],"manifold":[{"point":[0.5,0,1],"separation":-0.25}]}'
    verify 0 --cases "$CASES" --answers - <<<"$answer"
    verify 2 --cases "$CASES" --answers - --full-patch <<<"$answer"
    [[ $output == *"Undecided 1: "*"--full-patch cannot judge its patch"* ]]
    verify 1 --cases "$CASES" --answers - --full-patch <<<"${answer/0.5/1.5}"
}

# gets VERDICT ANSWER OPTION...: the verdict on that answer to the one case, or the kind of its finding.
gets() {
    run "$SEPAX" verify --json "$REPORT" --shrink 0 --cases "$CASES" --answers - "${@:3}" <<<"$2"
    report_is '.findings[0].kind // ([{passed, undecided} | to_entries[] | select(.value == 1).key][0])' "\"$1\""
}

@test "an answer that leaves hit open still has its other fields judged" {
    echo '{"a":{"box":[4,4,2]},"b":{"cylinder":{"radius":1,"height":2},"position":[0,0,1.75]}}' >"$CASES"
    gets depth '{"bounds":[-1,1],"depth":0.5}'
    gets undecided '{"bounds":[-1,1],"depth":0.25}'
    gets passed '{"bounds":[-1,1],"depth":0.25}' --judge depth
    echo '{"a":{"box":[4,4,2]},"b":{"cylinder":{"radius":1,"height":2},"position":[0,0,3]}}' >"$CASES"
    gets distance '{"bounds":[-1,1],"distance":0.5}'
    echo '{"a":{"cone":{"radius":2,"height":2}},"b":{"points":[[3,0,0]]},"motion":[-4,0,0]}' >"$CASES"
    gets time '{"bounds":[0,1],"time":0.25}'
    gets undecided '{"bounds":[0,1],"time":0.5}'
}

@test "a depth that is a little too small is found where a circle of directions ties" {
    echo '{"a":{"cylinder":{"radius":1,"height":8}},"b":{"points":[[0,0,0]],"radius":0.5}}' >"$CASES"
    gets passed '{"hit":true,"depth":1.499999991}'
    gets depth '{"hit":true,"depth":1.499999989}'
    echo '{"a":{"ellipsoid":{"radii":[1,1]}},"b":{"ellipsoid":{"radii":[2,2]},"radius":1}}' >"$CASES"
    gets depth '{"hit":true,"depth":3.9999999}'
}

# The normal of this ellipsoid at (1.44, 1.2, 0.64) is (0.16, 0.3, 0.64), made a unit vector.
@test "a right lone witness is not blamed for the error in sepax's own normal" {
    echo '{"a":{"ellipsoid":{"radii":[3,2,1]}},"b":{"points":[[1.6,1.5,1.28]]}}' >"$CASES"
    local rest='"hit":false,"normal":[0.22078,0.41396,0.88312]'
    gets passed "{$rest}"
    run "$SEPAX" verify --json "$REPORT" --cases "$CASES" --answers - <<<"{$rest,\"point_a\":[1.44,1.2,0.64]}"
    report_is '.passed + .undecided' 1
    gets point "{$rest,\"point_a\":[1.44,1.2,0.6399999]}"
    gets point "{$rest,\"point_a\":[0,0,1]}"
}

@test "--exact passes a grazing cast's hit where solve is certain of it" {
    echo '{"a":{"cone":{"radius":2,"height":2}},"b":{"points":[[3,0,1]]},"motion":[-4,0,0]}' >"$CASES"
    gets passed '{"hit":true,"time":0.75}' --exact
    # The oracle cannot confirm a contact at one point, so a miss is no finding.
    gets undecided '{"hit":false}' --exact
    report_is .left_in_doubt 1
}

@test "no report calls a curved answer exact" {
    balls_against cone,ellipsoid 6
    "$SEPAX" gen --suite curved-rays --count 2 >>"$CASES"
    local junit=$BATS_TEST_TMPDIR/junit.xml html=$BATS_TEST_TMPDIR/report.html
    verify 1 --cases "$CASES" --junit "$junit" --html "$html" -- jq -c '{hit: true, time: 2, depth: 9}'
    [[ $output == *"the true depth is about"*"  bounded   {"*'"bounds":['* ]]
    run -1 grep -iE '\bexact\b' "$junit" "$html" <(echo "$output") <(jq '.findings' "$REPORT")
}

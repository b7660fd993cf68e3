#!/usr/bin/env bats
# Plugins, files of answers, and the forms in which cases are handed over.
# shellcheck source=tests/subjects/common.bash
source tests/subjects/common.bash
PLUGIN=$BUILD/subjects/unruly.so

@test "a plugin's crash, exit, hang or wrong answer costs only its case" {
    overlapping 5 2 4
    sed -i '/bad/s/"box":\[2/"box":[3/' "$CASES"
    for fate in exit:crash hang:timeout miss:missed_hit crash:crash; do
        DEED=${fate%:*} verify 1 --cases "$CASES" --timeout 2 --jobs 2 --plugin "$PLUGIN"
        findings_are "bad2:${fate#*:} bad4:${fate#*:}"
    done
    report_is '.findings[0] | [.log, (.replay | endswith("unruly.so --only 2"))]' '["last words\n",true]'
    DEED=miss verify 1 --cases "$CASES" --shrink 1 --plugin "$PLUGIN"
    report_is '.findings[0].shrunk | [.a.box, .b.box]' '[[3,1,1],[1,1,1]]'
}

@test "what a plugin prints is no answer, and its name needs no folder" {
    overlapping 3
    cd "${PLUGIN%/*}"
    DEED=chatter verify 0 --cases "$CASES" --plugin unruly.so
    report_is .passed 3
    [[ $(DEED=chatter "$SEPAX" serve unruly.so "$CASES" 2>/dev/null | uniq -c) == *'3 {"hit":true}' ]]
}

@test "a plugin that cannot start is bad usage, said once" {
    is_refused 'sepax: cannot load the plugin: ./missing.so' --plugin missing.so
    ((${#lines[@]} == 1))
    is_refused 'cannot load the plugin' --plugin Makefile
    DEED=future is_refused 'has version 4' --plugin "$PLUGIN"
    DEED=no-start is_refused 'returned null' --plugin "$PLUGIN"
    DEED=crash-at-start is_refused 'died as it started' --plugin "$PLUGIN"
    echo 'int unrelated;' | cc -shared -x c - -o "$BATS_TEST_TMPDIR/other.so"
    is_refused 'has no sx_plugin_entry' --plugin "$BATS_TEST_TMPDIR/other.so"
}

@test "answers from a file get the verdicts that the command gets" {
    local chosen=(--suite 'boxes,hulls,scenes' --family 'random,drift' --count 60 --precision single)
    verify 1 "${chosen[@]}" -- "$BUILD/subjects/box_sat" xyzw
    jq -c 'del(.findings[].replay)' "$REPORT" >"$REPORT.live"
    "$SEPAX" verify "${chosen[@]}" --write-cases "$CASES"
    "$BUILD/subjects/box_sat" xyzw <"$CASES" >"$CASES.answers"
    verify 1 "${chosen[@]}" --shrink 5 --jobs 2 --answers "$CASES.answers"
    jq -c 'del(.findings[].replay)' "$REPORT" | cmp - "$REPORT.live"
    run -1 bash -c "$(jq -r '.findings[-1].replay' "$REPORT")"
    "$SEPAX" solve "$CASES" | "$SEPAX" verify --cases "$CASES" --shard 2/2 --answers -
}

@test "a file of answers may hold a log, be indented, or come from Windows" {
    overlapping 3
    local answers=$BATS_TEST_TMPDIR/answers
    printf '[Editor] starting\r\n{"hit":true}\r\n\r\n{\r\n  "hit": false\r\n}\r\n{"hit":true,"depth":NaN}' |
        iconv -t UTF-16 >"$answers"
    verify 1 --cases "$CASES" --answers "$answers"
    findings_are 'p2:missed_hit p3:not_finite'
    printf '{"hit":tru\n{"id":"p3","hit":true}\n{"hit":true}\n' >"$answers"
    verify 1 --cases "$CASES" --answers "$answers"
    findings_are 'p1:protocol p2:protocol'
}

@test "too few or too many answers are never a pass" {
    overlapping 3
    verify 2 --cases "$CASES" --answers <("$SEPAX" solve "$CASES" | head -n 2)
    [[ $output == *"no answer to case 3"* ]]
    report_is '[.passed, .complete]' '[2,false]'
    verify 2 --cases "$CASES" --answers <("$SEPAX" solve "$CASES" "$CASES")
    [[ $output == *"more answers (6) than there are cases (3)"* ]]
    is_refused 'no answer to case 1' --cases "$CASES" --answers /dev/null
}

# sent_as CASE FILTER VALUE OPTION...
sent_as() {
    "$SEPAX" verify --cases - --write-cases "$REPORT" "${@:4}" <<<"$1"
    report_is "$2" "$3"
}

@test "a case can be sent with its pose applied, or as anticlockwise polygons" {
    local mirrored='{"a":{"box":[2,4],"matrix":[[-1,0],[0,1]],"position":[0.1,0],"radius":1},
        "b":{"points":[[0,0],[0,2],[1,1],[2,2],[2,0],[0,0]],"angle":0}}'
    sent_as "$mirrored" .a '{"points":[[1.1,-2],[-0.9,-2],[1.1,2],[-0.9,2]],"position":[0,0],"radius":1}' --posed
    sent_as "$mirrored" .b '{"points":[[0,0],[2,0],[2,2],[0,2]],"position":[0,0],"angle":0}' --polygons
    sent_as "$mirrored" '.a.points[:3]' \
        '[[-0.8999999761581421,-2],[1.100000023841858,-2],[1.100000023841858,2]]' \
        --posed --polygons --precision single
    sent_as '{"scene":"s","set":[{"id":1,"shape":{"points":[[1,2,3]],"position":[1,1,1]}}]}' \
        '.set[0].shape.points' '[[2,3,4]]' --posed --polygons
}

@test "a case is judged in the form in which it was sent" {
    verify 0 --suite polygons,rounded --family all --max-points 6 --count 100 --exact --posed --polygons \
        --precision single -- "$SEPAX" solve
    report_is '.skips["a shape with no area is not a polygon"] > 0' true
}

@test "cases are not written if one is bad" {
    overlapping 2
    echo '{"a":{"box":[-1,1]},"b":{"box":[1,1]}}' >>"$CASES"
    is_refused 'cases.jsonl:3: ' --cases "$CASES" --write-cases "$REPORT"
    run ! ls "$REPORT"*
}

@test "a plugin is told and judged the same, whether its cases go packed or as text" {
    local echoing=$BUILD/subjects/echoing.so
    local chosen=(--suite "all,curved" --family all --max-points 6 --count 3700)
    verify 1 "${chosen[@]}" --plugin "$echoing"
    jq -c 'del(.findings[].replay)' "$REPORT" >"$REPORT.packed"
    report_is '.kinds | [.not_finite, .protocol, .hull, .order] | all(. > 0)' true
    verify 1 "${chosen[@]}" -- "$SEPAX" serve "$echoing"
    jq -c 'del(.findings[].replay)' "$REPORT" | cmp - "$REPORT.packed"
    run -2 "$SEPAX" serve --packed "$echoing" <<<'not packed'
    [[ $output == *'leave out --packed'* ]]
}

@test "a plugin that flushes subnormals to zero is still sent them" {
    cc -shared -fPIC -ffast-math -Isrc/include tests/subjects/echoing_plugin.c -o "$BATS_TEST_TMPDIR/fast.so"
    echo '{"a":{"box":[3e-320,1,1],"rotation":{"w":1,"x":1e-320,"y":0,"z":0}},"b":{"box":[1,1,1]}}' >"$CASES"
    verify 1 --cases "$CASES" --plugin "$BUILD/subjects/echoing.so"
    sent=$(jq -c '.findings[0].got' "$REPORT")
    verify 1 --cases "$CASES" --plugin "$BATS_TEST_TMPDIR/fast.so"
    report_is '.findings[0].got' "$sent"
}

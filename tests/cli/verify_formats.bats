#!/usr/bin/env bats
# JUnit XML, the page, the terminal, and sepax draw.
# shellcheck source=tests/subjects/common.bash
source tests/subjects/common.bash

# xml_is FILE XPATH VALUE
xml_is() {
    local got
    got=$(xmllint --xpath "$2" "$1")
    [[ $got == "$3" ]] || {
        echo "$2 is $got, not $3"
        false
    }
}

junit_adds_up() {
    xml_is "$1" '/testsuites/@tests = count(//testcase) and /testsuites/@failures = count(//failure)
        and /testsuites/@errors = count(//error) and sum(//testsuite/@skipped) = count(//skipped)
        and not(/testsuites/@skipped)
        and sum(//testsuite/@tests) = count(//testcase)' true
}

@test "JUnit has a failure for each group, and keeps text as text" {
    local xml=$BATS_TEST_TMPDIR/junit.xml
    verify_with_markup --junit "$xml"
    junit_adds_up "$xml"
    xml_is "$xml" 'concat(count(//failure), count(//skipped), count(//script | //b | //u))' 210
    xml_is "$xml" 'string(//testsuite[1]/@name)' \
        'bad</pre></title><script>alert(1)</script><img src=x> & ]]>"\u001b\uffff'
    xml_is "$xml" 'string(//failure[@type="crash"]/@message)' \
        '1 of 1: the subject reported an error: <b>"&amp;\u0001'
}

@test "JUnit fails exactly when the run does" {
    local xml=$BATS_TEST_TMPDIR/junit.xml known=$BATS_TEST_TMPDIR/known
    overlapping 2
    verify 1 --cases "$CASES" --write-known "$known" -- jq -c '{hit: false}'
    verify 0 --cases "$CASES" --junit "$xml" --known "$known" -- jq -c '{hit: false}'
    xml_is "$xml" 'concat(count(//testcase), count(//failure | //error))' 10
    verify 1 --cases "$CASES" --junit "$xml" --known "$known" -- "$SEPAX" solve
    xml_is "$xml" 'string(//testcase[failure]/@name)' known
    junit_adds_up "$xml"
    verify 2 --cases "$CASES" --junit "$xml" -- jq -c '{skip: "all"}'
    xml_is "$xml" 'string(//error/@message)' 'no case was decided'
    junit_adds_up "$xml"
}

@test "the page has a picture of each finding, needs no other file, and keeps text as text" {
    local page=$BATS_TEST_TMPDIR/page.html
    verify_with_markup --html "$page"
    [[ $(grep -c '^<svg xmlns' "$page") == 2 ]]
    grep -q 'Subject (dashed): a hit, normal (0, 1, 0)' "$page"
    run ! grep -E '<(script|img|link|b|i|u)[ >]|url\(|href="[^#]' "$page"
}

@test "colour and progress appear only on a terminal, and NO_COLOR is obeyed" {
    overlapping 1
    local command="$SEPAX verify --cases $CASES -- sh -c 'sleep 0.3; exec $SEPAX solve'"
    run -0 env -u NO_COLOR TERM=xterm script -qec "$command" /dev/null
    [[ $output == *' s: 0 answered'*$'\e[K'*$'\e[1;32m1 case: 1 passed'* ]]
    run -0 env NO_COLOR=1 TERM=xterm script -qec "$command" /dev/null
    [[ $output == *'1 case: 1 passed'* && $output != *$'\e[1'* ]]
    run -0 env TERM=xterm sh -c "$command"
    [[ $output != *$'\e'* && $output != *answered* ]]
}

@test "draw gives the shapes, the exact answer and the intervals" {
    local svg=$BATS_TEST_TMPDIR/case.svg
    overlapping 2
    run -0 --separate-stderr "$SEPAX" draw "$CASES"
    # shellcheck disable=SC2154
    [[ $stderr == *'--only N'* ]]
    echo "$output" >"$svg"
    grep -q 'Exact (solid): overlapping, depth 0.5, normal (1, 0, 0)' "$svg"
    # Twelve edges of each box in each of two views.
    xml_is "$svg" 'count(//*[@stroke-width="0.6"])' 48
    # A is 2 long and the push is 0.5, and each bar is 1.5 pixels longer so that none vanishes.
    grep 'stroke-width="8"' "$svg" | tr ML ' ' | tr -d '"' |
        awk '{ long[NR] = $5 - $3 - 1.5 } END { ratio = long[1] / long[3]; exit !(3.98 < ratio && ratio < 4.02) }'
}

@test "a curved shape is drawn round, and its answer is not called exact" {
    local svg=$BATS_TEST_TMPDIR/case.svg
    "$SEPAX" draw >"$svg" <<<'{"a":{"ellipsoid":{"radii":[1,1]}},"b":{"ellipsoid":{"radii":[1,1]},"position":[3,0]}}'
    grep -q 'Estimate (solid): separated, distance 1, normal (1, ' "$svg"
    run ! grep -i exact "$svg"
    # The first outline is A's. A unit is 59 pixels there, and A's centre is at (89, 160).
    grep -m 1 'fill="none"' "$svg" | cut -d '"' -f 2 | tr MLZ '\n' |
        awk 'NF == 2 { count++; off += (sqrt(($1 - 89) ^ 2 + ($2 - 160) ^ 2) - 59) ^ 2 > 0.02 } END { exit off || count < 24 }'
    "$SEPAX" draw >"$svg" <<<'{"a":{"cylinder":{"radius":1,"height":2}},"b":{"cone":{"radius":1,"height":2},"position":[0,0,5]},"motion":[0,0,-4]}'
    grep -q 'Estimate (solid): a hit at time 0.75,' "$svg"
    # Each of two panels has three rims and two axes.
    xml_is "$svg" 'count(//*[@stroke-width="0.6"])' 10
}

@test "draw shows a frame's whole scene" {
    printf '{"scene":"%s","set":[{"id":%d,"min":[0,0],"max":[1,1]}]}\n' s 1 t 2 s 3 >"$CASES"
    run -0 "$SEPAX" draw --only 3 "$CASES"
    [[ $output == *'>1</text>'*'>3</text>'*'Bodies: 2. Pairs: 1'* && $output != *'>2</text>'* ]]
}

@test "every family gives a well-formed picture with finite numbers" {
    local count
    count=$("$SEPAX" gen --list --suite pairs,hulls,sorts | wc -l)
    {
        "$SEPAX" gen --suite pairs,hulls,sorts --family all --max-points 8 --count "$count"
        "$SEPAX" gen --suite hulls-3d --family all --max-points 8 --count 25
        "$SEPAX" gen --suite all-curved --family all --max-points 8 --count 135
        printf '%s\n' '{"hull":[]}' '{"sort":[]}' '{"scene":"s"}' '{"hull":[[-1e300,0],[1e300,5e-324]]}' \
            '{"a":{"points":[[0,0]]},"b":{"points":[[0,0]]}}' '{"a":{"box":[5e-324,0]},"b":{"box":[0,0]}}' \
            '{"a":{"box":[0,0],"position":[-1e300,0]},"b":{"box":[0,0],"position":[1e300,0],"radius":1e300}}' \
            '{"a":{"cone":{"radius":0,"height":0}},"b":{"ellipsoid":{"radii":[4e299,5e-324,1]}}}'
    } >"$CASES"
    cd "$BATS_TEST_TMPDIR"
    split -l 1 -a 3 "$CASES" case-
    for file in case-*; do "$SEPAX" draw "$file" >"$file.svg"; done
    xmllint --noout ./*.svg
    run ! grep -E '[ "ML-](nan|inf)' ./*.svg
}

@test "draw refuses a bad or missing case, and draws nothing" {
    run -2 "$SEPAX" draw <<<'{"a":{"box":[-1,1]},"b":{"box":[1,1]}}'
    [[ $output == '-:1: a.box'* && $output != *svg* ]]
    run -2 "$SEPAX" draw <<<'{"scene":"s","remove":[1]}'
    [[ $output == '-:1: '* && $output != *svg* ]]
    run -2 "$SEPAX" draw /dev/null
    [[ $output == *'no case 1 to draw'* ]]
}

# sepax solve --certificate, and sepax check.

bats_require_minimum_version 1.5.0

APART='{"id":"p","a":{"box":[2,2]},"b":{"box":[2,2],"position":[5,0]}}'
INSIDE='{"id":"q","a":{"box":[2,2]},"b":{"box":[2,2],"position":[1,0]}}'

setup() {
    SPEC=$PWD/spec/certificates.md
    STORED=$PWD/tests/cases
    cd "$BATS_TEST_TMPDIR" || return
    printf '%s\n' "$APART" "$INSIDE" >cases
    "$SEPAX" solve --certificate cases >answers
}

# Changes the first answer with jq. It must be rejected, with this in the reason, and not the second.
rejects() {
    jq -c "if .id == \"p\" then $1 else . end" answers >forged
    run -1 --separate-stderr "$SEPAX" check cases forged
    [[ ${lines[0]} == '{"id":"p","verdict":"rejected","reason":"'* ]]
    [[ ${lines[1]} == '{"id":"q","verdict":"accepted"'* ]]
    [[ ${stderr-} == "forged:1: "*"$2"* ]]
}

# The same for the certificate of an overlap, which has facets.
rejects_facets() {
    jq -c "select(.id == \"q\") | .certificate |= ($1)" answers >forged
    run -1 --separate-stderr "$SEPAX" check - forged <<<"$INSIDE"
    [[ $output == '{"id":"q","verdict":"rejected","reason":"'* ]]
    [[ ${stderr-} == "forged:1: "*"$2"* ]]
}

@test "version 2 covers the whole answer, and version 1 says what it does not cover" {
    [ "$(jq -cs 'map(.certificate | [.version, has("facets")])' answers)" = '[[2,false],[2,true]]' ]
    run -0 "$SEPAX" check cases answers
    [ "${lines[0]}" = '{"id":"p","verdict":"accepted"}' ]
    [ "${lines[1]}" = '{"id":"q","verdict":"accepted"}' ]
    jq -c '.certificate |= {version: 1, axis, terms}' answers >older
    mv older answers
    run -0 "$SEPAX" check cases answers
    [ "${lines[0]}" = '{"id":"p","verdict":"accepted"}' ]
    [ "${lines[1]}" = '{"id":"q","verdict":"accepted","uncovered":"that no other direction has a smaller depth"}' ]
}

@test "the examples of the specification give the verdicts that it shows" {
    sed -n 's/^    case: *//p' "$SPEC" >cases
    sed -n 's/^    answer: *//p' "$SPEC" >answers
    run -0 "$SEPAX" check cases answers
    [ "$output" = "$(sed -n 's/^    verdict: *//p' "$SPEC")" ]
}

@test "a certificate changes no measure" {
    "$SEPAX" gen --suite pairs --max-points 8 --count 60 >cases
    "$SEPAX" solve --certificate cases | jq -c '[.id, .state, .depth, .distance]' >with
    "$SEPAX" solve cases | jq -c '[.id, .state, .depth, .distance]' | cmp - with
}

families_in() {
    jq -r '.id | sub("/[0-9]+$"; "")' "$1" | sort -u
}

@test "every family is accepted through a pipe, with nothing uncovered" {
    "$SEPAX" gen --suite pairs --family all --max-points 8 --count 280 --seed 2 >cases
    "$SEPAX" solve --certificate cases | "$SEPAX" check cases - >verdicts
    [ "$(grep -c '"verdict":"accepted"}' verdicts)" = 280 ]
    "$SEPAX" gen --suite pairs --family all --max-points 4 --count 2000 >many
    diff <(families_in many) <(families_in verdicts)
}

@test "shapes of the most points are accepted" {
    jq -nc '{points: [range(4096) | . / 4096 * 6.283185307179586 | [cos, sin]]} | {a: ., b: .}' >cases
    "$SEPAX" solve --certificate cases >answers
    jq -e '.certificate.facets | length > 4096' answers
    run -0 "$SEPAX" check cases answers
    [ "$output" = '{"verdict":"accepted"}' ]
}

@test "the stored cases are accepted, and other kinds than pairs skipped" {
    "$SEPAX" solve --certificate "$STORED/worked.jsonl" >answers
    "$SEPAX" check "$STORED/worked.jsonl" answers >verdicts
    [ "$(grep -c '"verdict":"accepted"' verdicts)" = "$(grep -c '"certificate"' answers)" ]
    [ "$(grep -c '"verdict":"skipped"' verdicts)" = "$(grep -vc '"certificate"' answers)" ]
}

@test "an id is the same however its number is written" {
    sed -i 's/"id":"p"/"id":7/' cases
    sed -i 's/"id":"p"/"id":7.0/' answers
    run -0 "$SEPAX" check cases answers
}

@test "forged numbers are rejected" {
    rejects '.distance = 3.0000000000000004' 'state, depth or distance'
    rejects '.state = "touching" | .hit = true | .distance = 0' 'state, depth or distance'
    rejects '.hit = true' 'hit contradicts the state'
    rejects '.normal = [0, 1]' 'the normal is not'
    rejects '.mtv = [1, 0]' 'the mtv is not'
    rejects '.distance = null' 'distance is not finite'
    rejects '.mtv[1] = "NaN"' 'mtv is not finite'
    rejects '.normal[1] = "N/A"' 'normal[1]: expected a number, but found the string'
}

@test "forged evidence is rejected" {
    rejects '.certificate.axis = ["0x0", "-0x0"]' 'the axis is zero'
    rejects '.certificate.axis = ["0x2", "0x1"]' 'span the gap'
    rejects '.certificate.axis = ["0x0", "0x1"]' 'every direction'
    rejects '.certificate.terms = []' '1 to 8 terms'
    rejects '.certificate.terms[0].a = 4' 'naming a point'
    rejects '.certificate.terms[0].weight |= "-" + .' 'positive weight'
    rejects '.certificate.terms[0].weight = "0x" + "f" * 40000' 'too many digits'
}

@test "a depth that is not the least is rejected" {
    echo '{"a":{"box":[2,2,2]},"b":{"box":[2,2,2],"position":[1,0,0]}}' >cases
    "$SEPAX" solve --certificate cases | jq -c '.depth = 2 | .normal = [0, 1, 0] | .mtv = [0, 2, 0]
        | .certificate.axis = ["0x0", "0x1", "0x0"]' >forged
    run -1 "$SEPAX" check cases forged
    [[ $output == *'a leaf is nearer to the origin than the depth'* ]]
    # Nothing else is wrong with it, so version 1 lets it pass.
    jq -c '.certificate |= {version: 1, axis, terms}' forged >older
    run -0 "$SEPAX" check cases older
    [[ $output == *'"uncovered"'* ]]
}

@test "forged facets are rejected" {
    rejects_facets 'del(.facets, .roots)' 'the roots do not name'
    rejects_facets '.roots |= reverse' 'the roots do not name'
    rejects_facets '.facets[0] |= [.[1], .[0], .[2]]' 'no positive volume'
    rejects_facets '.facets[0][0] = [4, 0]' 'an unknown vertex'
    rejects_facets '.facets[.roots[0]] |= .[:3]' 'a leaf with a seed'
    rejects_facets '.facets[.roots[0]][4:] = [0, 0, 0]' 'a pivot makes a facet'
    rejects_facets '.facets |= map(if .[4] and .[5] then .[4] = null else . end)' 'a pivot makes a facet'
}

@test "malformed facets are rejected, and the place named" {
    rejects_facets '.version = 1' '"facets"'
    rejects_facets 'del(.facets)' 'certificate.facets: '
    rejects_facets 'del(.roots)' 'certificate.roots: '
    rejects_facets '.roots += [0]' 'certificate.roots: '
    rejects_facets '.roots[2] = (.facets | length)' 'certificate.roots[2]: '
    rejects_facets '.facets[1] = [0, 1, 2, 3]' 'certificate.facets[1]: '
    rejects_facets '.facets[1][0] = 4' 'certificate.facets[1][0]: expected a vertex'
    rejects_facets '.facets[1][1] = [4294967295, 0]' 'certificate.facets[1][1]: expected a vertex'
    rejects_facets '.facets[1] = [0, 1, 2, [0], 0, 0, 0]' 'certificate.facets[1][3]: expected a vertex'
    rejects_facets '.facets[1] = [0, 1, 2, 3, 0, 1, 0]' 'certificate.facets[1][5]: expected the number of an earlier'
}

@test "a malformed certificate is rejected, and the place named" {
    rejects 'del(.certificate)' 'sepax solve --certificate'
    rejects 'del(.normal)' 'no "normal"'
    rejects '.certificate = 1' 'certificate: '
    rejects '.certificate.version = 3' 'certificate.version: expected 1 or 2'
    rejects 'del(.certificate.version)' 'certificate.version: '
    rejects '.certificate.axis += ["0x0"]' 'certificate.axis: '
    rejects '.certificate.axis[1] = 0' 'certificate.axis[1]: '
    rejects '.certificate.terms[0].weight = "12"' 'certificate.terms[0].weight: '
    rejects '.certificate.terms[0].b = 0.5' 'certificate.terms[0].b: '
    rejects '.certificate.terms |= .[:1] + . + . + . + . + . + . + . + .' 'at most 8 terms'
    rejects '.id = "r"' "in the cases' order"
}

@test "files may be saved as editors save them" {
    "$SEPAX" check cases answers >expected
    jq -s . answers | sed '1s/^/\xef\xbb\xbf/; s/$/\r/' >indented
    iconv -t UTF-16 cases | "$SEPAX" check - indented | cmp - expected
}

@test "text between the answers does not put them out of step" {
    "$SEPAX" check cases answers >expected
    sed 's/^/# solved\n/' answers | "$SEPAX" check cases - | cmp - expected
}

@test "a missing or spare answer is bad input" {
    head -n 1 answers >short
    run -2 "$SEPAX" check cases short
    [[ $output == *"cases:2: this case has no answer"* ]]
    cat answers short >long
    run -2 "$SEPAX" check cases long
    [[ $output == *"long:3: this answer has no case"* ]]
}

@test "a broken line is bad input, and the rest is still checked" {
    sed '1s/"depth":/"depth"/' answers >broken
    run -2 --separate-stderr "$SEPAX" check cases broken
    [[ ${stderr-} == "broken:1: "* && ${lines[1]} == *'"verdict":"accepted"'* ]]
    sed -i '1s/"box"/"boxx"/' cases
    run -2 --separate-stderr "$SEPAX" check cases answers
    [[ ${stderr-} == "cases:1: "*boxx* && ${lines[1]} == *'"verdict":"accepted"'* ]]
}

@test "checking nothing is not success" {
    run -2 "$SEPAX" check /dev/null /dev/null
    [[ $output == *"nothing was checked"* ]]
}

@test "bad usage is explained" {
    run -2 "$SEPAX" check cases
    [[ $output == *"takes two files"* ]]
    run -2 "$SEPAX" check - -
    [[ $output == *"only one of"* ]]
    run -2 "$SEPAX" check cases absent
    [[ $output == *absent* ]]
    run -2 "$SEPAX" check answers cases
    [[ $output == *"CASES first"* ]]
}

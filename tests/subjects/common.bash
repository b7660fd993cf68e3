# Shared by the tests of verify.
bats_require_minimum_version 1.5.0

setup() {
    CASES=$BATS_TEST_TMPDIR/cases.jsonl
    REPORT=$BATS_TEST_TMPDIR/report.json
}

# verify STATUS ARGUMENT...: runs verify, which must end with that status, and keeps its report.
# It shrinks only when asked to.
verify() {
    local expected=$1
    shift
    run "-$expected" timeout 300 "$SEPAX" verify --json "$REPORT" --shrink 0 "$@"
}

# report_is FILTER VALUE
report_is() {
    local got
    got=$(jq -c "$1" "$REPORT")
    [[ $got == "$2" ]] || {
        echo "$1 is $got, not $2"
        false
    }
}

# is_refused WORDS ARGUMENT...
is_refused() {
    run -2 "$SEPAX" verify "${@:2}"
    # shellcheck disable=SC2154
    [[ $output == *"$1"* ]]
}

# findings_are 'ID:KIND ID:KIND'
findings_are() {
    report_is '[.findings[] | "\(.id):\(.kind)"] | join(" ")' "\"$1\""
}

# overlapping COUNT NUMBER...: pairs that overlap by 0.5, with "bad" in the ids of those numbers.
overlapping() {
    awk -v count="$1" -v bad=" ${*:2} " 'BEGIN {
        for (i = 1; i <= count; i++)
            printf "{\"id\":\"%s%d\",\"a\":{\"box\":[2,2,2]},\"b\":{\"box\":[2,2,2],%s}}\n",
                index(bad, " " i " ") ? "bad" : "p", i, "\"position\":[1.5,0,0]"
    }' >"$CASES"
}

# Two findings and a skip, with markup and control characters in the ids and in what the subject says.
verify_with_markup() {
    overlapping 3 1 2 3
    sed -i 's|bad1|bad</pre></title><script>alert(1)</script><img src=x> \& ]]>\\"\\u001b\\uffff/1|' "$CASES"
    verify 1 --cases "$CASES" "$@" -- jq -c 'if .id == "bad2" then {error: "<b>\"&amp;\u0001"}
        elif .id == "bad3" then {skip: "<i>"} else {hit: true, normal: [0, 1, 0], mine: "<u>"} end'
}

# Shared by the tests of verify.
bats_require_minimum_version 1.5.0

setup() {
    CASES=$BATS_TEST_TMPDIR/cases.jsonl
    REPORT=$BATS_TEST_TMPDIR/report.json
}

# verify STATUS ARGUMENT...: runs verify, which must end with that status, and keeps its report.
verify() {
    local expected=$1
    shift
    run "-$expected" timeout 300 "$SEPAX" verify --json "$REPORT" "$@"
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

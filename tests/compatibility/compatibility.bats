# What users built or stored with each release goes on working. README.md here says what is promised.
# The checks are functions that a test calls, which shellcheck takes for another shell.
# shellcheck disable=SC2030,SC2031
bats_require_minimum_version 1.5.0
# shellcheck source=tests/compatibility/common.bash
source tests/compatibility/common.bash

HERE=$PWD/tests/compatibility
TODAYS_HEADERS=$PWD/src/include
IS_CURVED='.id | startswith("curved")'

# each_release FUNCTION: runs it once for each release, in an empty folder.
each_release() {
    for RELEASE in "$HERE"/*/; do
        echo "Release $(basename "$RELEASE"):"
        cd "$(mktemp -d -p "$BATS_TEST_TMPDIR")" || return
        "$1"
    done
}

# released_since VERSION: whether the release in hand is that one or a later one.
released_since() {
    printf '%s\n' "$1" "$(basename "$RELEASE")" | sort --version-sort --check=quiet
}

# headers_keep_release FOLDER
headers_keep_release() {
    "$HERE/header_assertions.py" "$RELEASE/include" "$1" >assertions.c &&
        cc -std=c11 -fsyntax-only -I"$1" assertions.c
}

headers() {
    headers_keep_release "$TODAYS_HEADERS"
}
@test "structs keep their sizes and fields, enums their values, and calls their types" {
    each_release headers
}

# header_change_gives COMPLAINT SED_SCRIPT
header_change_gives() {
    rm -rf changed
    cp -r "$RELEASE/include" changed
    sed -i "$2" changed/*.h
    run -1 headers_keep_release changed
    [[ $output == *"$1"* ]]
}

changed_headers() {
    header_change_gives 'sx_answer has another size' 's/^} sx_answer;/double more; &/'
    header_change_gives 'sx_plugin_answer has another size' 's/^} sx_plugin_answer;/double more; &/'
    header_change_gives 'sx_body.more is new' 's/bool grouped;/& bool more;/'
    header_change_gives 'sx_pair.low has moved' 's/low, high;/high, low;/'
    header_change_gives 'sx_shape.radius has another type' 's/double radius;/int64_t radius;/'
    header_change_gives 'sx_plugin.sort has another type' 's/(\*sort)(const double/(*sort)(const float/'
    header_change_gives 'sx_certificate has another size' 's/define SX_MAX_TERMS /&1/'
    header_change_gives 'SX_ERROR_MEMORY has another value' 's/SX_OK = 0,/& SX_MORE,/'
    header_change_gives 'SX_MAX_BODIES is lower' 's/define SX_MAX_BODIES .*/define SX_MAX_BODIES 9/'
    header_change_gives 'conflicting types' 's/unsigned threads/size_t threads/'
    header_change_gives 'sx_version' '/sx_version(void)/d'

    cp "$RELEASE"/include/*.h changed
    sed -i 's/^} sx_status;/, SX_MORE &/' changed/*.h
    headers_keep_release changed
}
@test "that check sees each kind of change, and lets enums grow" {
    each_release changed_headers
}

program() {
    compile_against "$RELEASE/include" program.c -c -o program.o
    grep -oE '\bsx_\w+\(' "$RELEASE/include/sepax.h" | tr -d '(' | sort -u >declared
    nm --undefined-only -j program.o | grep ^sx_ | sort | diff declared -

    ln -s "$BUILD/libsepax.so" "$(cat "$RELEASE/soname.txt")"
    cc program.o "$BUILD/libsepax.so" -lm -o shared
    cc program.o "$BUILD/libsepax.a" -lm -pthread -o static
    compile_against "$TODAYS_HEADERS" program.c "$BUILD/libsepax.a" -o recompiled
    for program in shared static recompiled; do
        LD_LIBRARY_PATH=$PWD "./$program" >output
        diff "$RELEASE/program.txt" output
    done
}
@test "a program that makes every call prints the same, with either library and either header" {
    each_release program
}

plugin() {
    build_plugin
    while read -r _ suite _; do
        "$SEPAX" verify --suite "$suite" --family all --count 60 --max-points 6 \
            --plugin ./plugin.so --json report.json
        jq -e '.passed > 0 and .skipped == 0' report.json
    done <"$RELEASE/cases.options"
}
@test "a plugin that fills every entry passes every suite" {
    each_release plugin
}

generated() {
    xargs -L 1 "$SEPAX" gen <"$RELEASE/cases.options" >cases.jsonl
    diff "$RELEASE/cases.jsonl" cases.jsonl
    [ -s "$RELEASE/checksums.txt" ]
    while read -ra words; do
        echo "sepax gen ${words[*]:1}"
        [ "$("$SEPAX" gen "${words[@]:1}" | sha256sum)" = "${words[0]}  -" ]
    done <"$RELEASE/checksums.txt"
}
@test "the same options and seed give the same cases, byte for byte" {
    each_release generated
}

# suites_in FILTER: of the cases on standard input that pass this jq filter.
suites_in() {
    jq -r "select($1) | .id | split(\"/\")[0]" | sort -u
}

# group_keeps GROUP FILTER: it has the suites of the released cases that pass the filter.
group_keeps() {
    suites_in "$2" <"$RELEASE/cases.jsonl" >released
    "$SEPAX" gen --suite "$1" --max-points 5 | suites_in true >today
    [[ -s released && -z $(comm -23 released today) ]]
}

growing_suites() {
    group_keeps all true
    group_keeps pairs '.a and (.motion or (.id | test("^(curved|cores)")) | not)'
    if released_since 0.2.0; then
        group_keeps all-curved "$IS_CURVED"
    fi
}
@test "the groups all, pairs and all-curved may grow, but lose nothing" {
    each_release growing_suites
}

# A cast's point is promised only to within rounding, and several may be right.
promised_bytes() {
    without_curved "$1" | sed -E 's/"(normal|mtv|point)":\[[^]]*\]/"\1":[]/g'
}

# Both sets of bounds hold the true value, so they meet. A cast that is a certain miss has none.
curved_answers_agree() {
    jq -en --slurpfile old "$RELEASE/answers.jsonl" --slurpfile new "$1" '
        [[$old, $new] | transpose[] | select(.[0] | '"$IS_CURVED"') | . as [$was, $is]
         | all("hit", "state"; $was[.] == null or $is[.] == null or $was[.] == $is[.]) and
           if $was.bounds and $is.bounds
           then $was.bounds[0] <= $is.bounds[1] and $is.bounds[0] <= $was.bounds[1]
           else any($was, $is; del(.id) == {hit: false}) end]
        | length > 0 and all'
}

answers() {
    for method in auto proved sat shadow oracle; do
        "$SEPAX" solve --contacts --method $method "$RELEASE/cases.jsonl" >answers.jsonl
        diff <(promised_bytes "$RELEASE/answers.jsonl") <(promised_bytes answers.jsonl)
        if released_since 0.2.0; then
            curved_answers_agree answers.jsonl
        fi
        "$SEPAX" verify --exact --cases "$RELEASE/cases.jsonl" --answers answers.jsonl

        # A random pair has one right normal, and both answers are within 1e-15 of it.
        jq -en --slurpfile old "$RELEASE/answers.jsonl" --slurpfile new answers.jsonl '
            [[$old, $new] | transpose[] | select(.[0] | .normal and (.id | contains("/random/")))
             | select(.[0].bounds | not)
             | map(.normal) | transpose[] | .[0] - .[1] | fabs] | length > 0 and max <= 2e-15'
    done
    "$SEPAX" verify --exact --cases "$RELEASE/cases.jsonl" --answers "$RELEASE/answers.jsonl"
}
@test "every method gives the stored answers, but for its choice among right normals" {
    each_release answers
}

points() {
    released_since 0.2.0 || return 0
    exact_pairs "$RELEASE/cases.jsonl" >pairs.jsonl
    "$SEPAX" verify --exact --full-patch --cases pairs.jsonl --answers "$RELEASE/points.jsonl"

    # A random pair has one right pair of points and one patch, and both are correctly rounded.
    "$SEPAX" solve --points --manifold pairs.jsonl >points.jsonl
    grep -F /random/ "$RELEASE/points.jsonl" >released
    grep -F /random/ points.jsonl | diff released -
}
@test "stored witness points and manifolds are right, and the same where only one is" {
    each_release points
}

# Of the sentences in a verdict, only their presence is promised.
without_sentences() {
    sed -E 's/"(reason|uncovered)":"([^"\]|\\.)+"/"\1":""/' "$1"
}

certificates() {
    without_curved "$RELEASE/cases.jsonl" >cases.jsonl
    "$SEPAX" check cases.jsonl "$RELEASE/certificates.jsonl" >verdicts.jsonl
    diff <(without_sentences "$RELEASE/verdicts.jsonl") <(without_sentences verdicts.jsonl)

    jq -c 'if .certificate then .depth += 1 + .depth else . end' "$RELEASE/certificates.jsonl" >forged.jsonl
    run -1 --separate-stderr "$SEPAX" check cases.jsonl forged.jsonl
    [[ $output == *'"rejected"'* && $output != *'"accepted"'* ]]

    "$SEPAX" solve --certificate cases.jsonl >today.jsonl
    "$SEPAX" check cases.jsonl today.jsonl >verdicts.jsonl
    diff <(jq .verdict "$RELEASE/verdicts.jsonl") <(jq .verdict verdicts.jsonl)
}
@test "stored certificates get the same verdicts, and do not cover a wrong depth" {
    each_release certificates
}

known_list() {
    build_plugin
    listed=$(jq '.findings | length' "$RELEASE/report.json")
    verify_faulty --known "$RELEASE/known.jsonl" --json report.json
    jq -e ".known == $listed and .stale == []" report.json

    run -1 "$SEPAX" verify --cases cases.jsonl --known "$RELEASE/known.jsonl" --plugin ./plugin.so \
        --json report.json
    jq -e ".findings == [] and (.stale | length) == $listed" report.json
}
@test "a known list accepts its findings, and goes stale once they are mended" {
    each_release known_list
}

fault_list() {
    released_since 0.2.0 || return 0
    build_plugin
    known=(--known "$RELEASE/faults.jsonl" --json report.json)
    for seed in 1 2; do
        FAULTY=1 verify_generated --seed $seed "${known[@]}"
        jq -e '.known > 0' report.json
    done

    run -1 verify_generated "${known[@]}"
    jq -e '.findings == [] and any(.faults[]; .status == "gone")' report.json
    run -1 verify_faulty --shrink 0 "${known[@]}"
    jq -e '.kinds.order > 0' report.json
}
@test "a list of faults accepts them on another seed, accepts no others, and sees them go" {
    each_release fault_list
}

report() {
    build_plugin
    run -1 verify_faulty --shrink 3 --shrink-time 600 --json report.json
    run -0 jq -r --slurpfile old "$RELEASE/report.json" -f "$HERE/report.jq" report.json
    echo "$output"
    [ -z "$output" ]

    replay=$(jq -r '.findings[0].replay' "$RELEASE/report.json")
    FAULTY=1 PATH=$BUILD:$PATH run -1 sh -c "$replay"
    [[ $output == *"$(jq -r '.findings[0] | "\(.kind) in \(.family)"' "$RELEASE/report.json")"* ]]

    jq -c '.findings[] | select(.shrunk and (.shrunk.scene | not))' "$RELEASE/report.json" >findings
    jq -c .shrunk findings >shrunk.jsonl
    FAULTY=1 run -1 "$SEPAX" verify --cases shrunk.jsonl --shrink 0 --plugin ./plugin.so --json report.json
    diff <(jq .kind findings) <(jq '.findings[].kind' report.json)
}
@test "the JSON report keeps its keys and values, and a stored one's findings replay" {
    each_release report
}

corpus() {
    mkdir -p fuzz/corpus
    cp -r "$RELEASE/corpus" fuzz/corpus/plugin
    fuzz_plugin --suite all --seconds 1
    for input in "$RELEASE"/corpus/*; do
        FAULTY=1 run ! fuzz/plugin "$input"
        [[ $output == *FINDING:* ]]
    done
}
@test "sepax-fuzz builds the plugin, and each input of a stored corpus still shows its fault" {
    each_release corpus
}

# sepax solve: answers, options and streams.

bats_require_minimum_version 1.5.0

PAIR='{"id":"p1","a":{"box":[2,2,2]},"b":{"box":[2,2,2],"position":[1.5,0,0]}}'
PAIR_ANSWER='{"id":"p1","state":"overlapping","hit":true,"depth":0.5,"distance":0,"normal":[1,0,0],"mtv":[0.5,0,0]}'

# Prints each answer that lacks something that its case expects.
unexpected_answers() {
    jq -cn --slurpfile cases "$1" --slurpfile answers "$2" '
        [$cases, $answers] | transpose[]
        | select(.[0].expect == null or .[0].id != .[1].id or .[1] + .[0].expect != .[1]) | .[1]'
}

gives_every_expect() {
    for file in tests/cases/*.jsonl; do
        "$SEPAX" solve "$@" "$file" >"$BATS_TEST_TMPDIR/answers"
        run -0 unexpected_answers "$file" "$BATS_TEST_TMPDIR/answers"
        [ "$output" = "" ]
    done
}

# Starts the process $solve, between the descriptors $cases and $answers.
start_solve() {
    mkfifo "$BATS_TEST_TMPDIR"/{in,out}
    "$SEPAX" solve <"$BATS_TEST_TMPDIR/in" >"$BATS_TEST_TMPDIR/out" 2>/dev/null 3>&- &
    solve=$!
    exec {cases}>"$BATS_TEST_TMPDIR/in" {answers}<"$BATS_TEST_TMPDIR/out"
}

next_answer() {
    read -r -t 60 answer <&"$answers" && echo "$answer"
}

@test "the stored cases give their expect by auto" {
    gives_every_expect
}

@test "the stored cases give their expect by proved" {
    gives_every_expect --method proved
}

@test "the stored cases give their expect by sat" {
    gives_every_expect --method sat
}

@test "the stored cases give their expect by shadow" {
    gives_every_expect --method=shadow
}

@test "the stored cases give their expect by the oracle" {
    gives_every_expect --method oracle
}

@test "the stored cases give their expect with certificates, contacts and threads" {
    gives_every_expect --certificate --contacts --threads 3
}

@test "a wrong expect is noticed" {
    run -0 unexpected_answers <(jq '.expect = {depth: 0.25}' <<<"$PAIR") <(echo "$PAIR_ANSWER")
    [ "$output" = "$PAIR_ANSWER" ]
}

@test "a pair's answer is the documented line, from a file, from - and from no file" {
    echo "$PAIR" >"$BATS_TEST_TMPDIR/case"
    run -0 "$SEPAX" solve <<<"$PAIR"
    [ "$output" = "$PAIR_ANSWER" ]
    run -0 "$SEPAX" solve "$BATS_TEST_TMPDIR/case" - <<<'{"hull":[]}'
    [ "$output" = "$PAIR_ANSWER"$'\n{"hull":[]}' ]
}

@test "a certificate has a version, an axis and terms" {
    "$SEPAX" solve --certificate <<<"$PAIR" | jq -e '.certificate |
        .version == 2 and (.axis | length == 3 and all(test("^-?0x[0-9a-f]+$"))) and
        (.terms | type == "array")'
}

@test "contacts follow the pairs, with the lower id as A" {
    for method in auto oracle; do
        run -0 "$SEPAX" solve --contacts --method "$method" <<<'{"scene":"s","set":[
            {"id":5,"shape":{"box":[2,2]}}, {"id":2,"min":[0.5,-1],"max":[4,1]}]}'
        [ "$(jq -c .contacts <<<"$output")" = '[{"pair":[2,5],"state":"overlapping","hit":true,"depth":0.5,"distance":0,"normal":[-1,0],"mtv":[-0.5,0]}]' ]
    done
}

@test "a refused frame changes nothing, not even the dimension of a new scene" {
    for method in auto oracle; do
        run -2 --separate-stderr "$SEPAX" solve --method "$method" <<'END'
{"scene":"s","remove":[8],"set":[{"id":1,"min":[0,0,0],"max":[1,1,1]}]}
{"scene":"s","set":[{"id":1,"min":[0,0],"max":[1,1]},{"id":2,"min":[1,1],"max":[2,2]}]}
{"scene":"s","remove":[1,3]}
{"scene":"s","remove":[1],"groups":[{"id":1,"offset":[0,0,0]}]}
{"scene":"s"}
END
        [[ ${lines[0]} == '{"scene":"s","error":"remove[0]: unknown body 8;'* ]]
        [[ ${lines[2]} == *'remove[1]: unknown body 3;'* ]]
        [[ ${lines[3]} == *'this frame is 3D and its scene is 2D'* ]]
        [ "${lines[4]}" = '{"scene":"s","pairs":[[1,2]],"began":[],"ended":[]}' ]
    done
}

@test "a bad case gets its line and FILE:LINE, and its neighbours are answered" {
    cd "$BATS_TEST_TMPDIR"
    printf '%s\n' "$PAIR" '' '{"id":7,"a":{"box":[1,-1]},"b":{"box":[1,1]}}' "$PAIR" >cases.jsonl
    run -2 --separate-stderr "$SEPAX" solve cases.jsonl
    [ "${#lines[@]}" = 3 ]
    [ "${lines[0]}" = "$PAIR_ANSWER" ]
    [[ ${lines[1]} == '{"id":7,"error":"a.box[1]: a box side is negative;'* ]]
    [ "${lines[2]}" = "$PAIR_ANSWER" ]
    [ "${stderr:?}" = "cases.jsonl:3: $(jq -r .error <<<"${lines[1]}")" ]
}

@test "a pose that goes beyond the limit names its shape" {
    for method in auto oracle; do
        run -2 "$SEPAX" solve --method "$method" \
            <<<'{"a":{"box":[1,1]},"b":{"box":[1e300,1],"position":[1e300,0]}}'
        [[ ${lines[0]} == '{"error":"b: the pose takes'* ]]
    done
}

@test "each case is answered while the input stays open" {
    start_solve
    for text in "$PAIR" "$(jq . <<<"$PAIR")" "$PAIR"$'\n\n{'; do
        echo "$text" >&"$cases"
        [ "$(next_answer)" = "$PAIR_ANSWER" ]
    done
    exec {cases}>&-
    [[ $(next_answer) == '{"error":'*'cut short'* ]]
}

@test "a line that is cut short is refused once later lines show it, while the input stays open" {
    start_solve
    printf '{"id":1,"hull":[],\r\n\r\n{"id":2,"hull":[]}\r\n' >&"$cases"
    [[ $(next_answer) == '{"id":1,"error":'*'cut short'* ]]
    [ "$(next_answer)" = '{"id":2,"hull":[]}' ]
    printf '%s\n' '{"id":3,"hull":[' '{"id":4,"hull":[]}' '{"id":5,"hull":[]}' >&"$cases"
    [[ $(next_answer) == '{"id":3,"error":'*'cut short'* ]]
    [ "$(next_answer)" = '{"id":4,"hull":[]}' ]
    [ "$(next_answer)" = '{"id":5,"hull":[]}' ]
    exec {cases}>&-
}

# The kibibytes of data that $solve holds, once it has answered that many rounds of every kind of case.
memory_after_rounds() {
    yes '{"id":"p","a":{"box":[1,1],"angle":1},"b":{"points":[[3,0]]},"note":["n"]}
{"id":1,"hull":[[0,0],[1,0],[0,1]]}
{"sort":[[0,1]]}
{"scene":"s","set":[{"id":1,"min":[0,0],"max":[1,1]},{"id":2,"shape":{"box":[1,1]}}]}
{"scene":"s","remove":[2]}
{"id":"refused","a":{"obj":"tests/cases/meshes/cube.obj"},"b":{"box":[1,-1,1]}}
{"id":"broken","hull":[,]}' | head -n $((7 * $1)) >&"$cases" &
    [ "$(timeout 120 head -n $((7 * $1)) <&"$answers" | grep -cv '"error"')" = $((5 * $1)) ] &&
        awk '/^VmData/ { print $2 }' "/proc/$solve/status"
}

@test "a stream of cases runs in constant memory" {
    start_solve
    early=$(memory_after_rounds 100)
    late=$(memory_after_rounds 10000)
    exec {cases}>&-
    # The smallest leak in each round would add 312 KiB.
    ((early > 0 && late - early < 150))
}

# Gives `solve` the lines, with a long pause before the last.
solve_with_pause() {
    "$SEPAX" solve < <(printf '%s\n' "${@:1:$#-1}" && sleep 1.3 && echo "${!#}")
}

@test "a case may pause between its lines, however it is laid out" {
    solve_with_pause '{' '  "id": 1,' '  "hull": [] }' >"$BATS_TEST_TMPDIR/1" &
    local first=$!
    solve_with_pause '{"id":2,' '"hull":[]}' >"$BATS_TEST_TMPDIR/2" &
    local second=$!
    solve_with_pause '{"id":3,"note":' '{"hull":[[0,0]]}' ',"hull":[]}' >"$BATS_TEST_TMPDIR/3"
    wait "$first" "$second"
    for id in 1 2 3; do
        [ "$(<"$BATS_TEST_TMPDIR/$id")" = "{\"id\":$id,\"hull\":[]}" ]
    done
}

@test "a missing file or a folder is reported, and the next file is read" {
    run -2 "$SEPAX" solve absent.jsonl tests - <<<"$PAIR"
    [[ ${lines[0]} == 'sepax: cannot open absent.jsonl: '* ]]
    [[ ${lines[1]} == 'tests:1: cannot read: '* ]]
    [ "${lines[2]}" = "$PAIR_ANSWER" ]
}

@test "control characters in a case reach neither stream" {
    run -2 "$SEPAX" solve <<<'{"id":"\u001b[2J\u009b","\u001b]0;x\u0007":1}'
    [[ $output == '{"id":"\u001b[2J\u009b","error":'* ]]
    [[ $output != *$'\e'* && $output != *$'\a'* ]]
}

@test "bad usage exits 2 and suggests the nearest name" {
    run -2 "$SEPAX" slove
    [[ $output == *"did you mean 'solve'?" ]]
    run -2 "$SEPAX" solve --metod=sat
    [[ $output == *"did you mean '--method'?"* ]]
    run -2 "$SEPAX" solve --method orcale
    [[ $output == *"did you mean 'oracle'?"* ]]
    run -2 "$SEPAX" solve --method gjk
    [[ ${lines[0]} == *"takes one of auto, "*", not 'gjk'" ]]
    run -2 "$SEPAX" solve --verbose
    [ "$output" = "sepax: unknown option '--verbose'"$'\n'"See 'sepax solve --help'." ]
    run -2 "$SEPAX" judge
    [[ $output == *"unknown command 'judge'; use one of "*", verify, "* ]]
    run -2 "$SEPAX" solve --method --contacts
    [[ $output == *'--method needs a value'* ]]
    for value in 0 -1 2x 99999999999999999999 ''; do
        run -2 "$SEPAX" solve --threads "$value"
        [[ $output == *'--threads takes a whole number from 1'* ]]
    done
    run -2 "$SEPAX" solve --contacts=no
    run -2 "$SEPAX"
}

@test "help and version exit 0, and the help's cases are good ones" {
    run -0 "$SEPAX" --version
    [[ $output =~ ^sepax\ [0-9]+\.[0-9]+\.[0-9]+$ ]]
    run -0 "$SEPAX" --help
    [[ $output == *solve* ]]
    [ "$("$SEPAX" help solve)" = "$("$SEPAX" solve --help)" ]
    run -0 "$SEPAX" solve <("$SEPAX" solve --help | grep '^  {')
    [ "${#lines[@]}" -ge 5 ]
}

@test "the examples in spec/cases.md give the answers that it shows" {
    run -0 "$SEPAX" solve <(sed -n 's/^    in:  //p' spec/cases.md)
    [ "${#lines[@]}" -ge 5 ]
    [ "$output" = "$(sed -n 's/^    out: //p' spec/cases.md)" ]
}

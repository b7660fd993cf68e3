# Files as people really have them, and the limits on size.

bats_require_minimum_version 1.5.0

setup() {
    cp -r tests/cases/meshes tests/cases/worked.jsonl "$BATS_TEST_TMPDIR"
    cd "$BATS_TEST_TMPDIR" || return
    echo '{"id":"é😀","hull":[]}' >>worked.jsonl
}

reads_as_the_clean_file() {
    cat >saved
    "$SEPAX" solve worked.jsonl >clean.answers
    "$SEPAX" solve saved >saved.answers
    cmp clean.answers saved.answers
}

solve_in_kibibytes() {
    ulimit -v "$1"
    "$SEPAX" solve
}

# One case of that many couples under the key.
couples() {
    awk -v key="$1" -v n="$2" 'BEGIN {
        printf "{\"id\":1,\"%s\":[[0,0]", key
        for (i = 1; i < n; i++) printf ",[%d,%d]", i, i
        print "]}"
    }'
}

obj_error() {
    timeout 60 "$SEPAX" solve <<<'{"a":{"obj":"'"$1"'"},"b":{"box":[1,1,1]}}' 2>/dev/null |
        jq -r .error
}

@test "byte order marks, line endings and blank lines change nothing" {
    sed 's/^/\xef\xbb\xbf/' worked.jsonl | reads_as_the_clean_file
    sed 's/$/\r/' worked.jsonl | reads_as_the_clean_file
    tr '\n' '\r' <worked.jsonl | reads_as_the_clean_file
    sed 's/$/ \n\t\n/' worked.jsonl | reads_as_the_clean_file
    head -c -1 worked.jsonl | reads_as_the_clean_file
}

@test "UTF-16 and UTF-32 change nothing, with or without a mark" {
    for encoding in UTF-16LE UTF-16BE UTF-32LE UTF-32BE; do
        iconv -f UTF-8 -t "$encoding" worked.jsonl | reads_as_the_clean_file
        sed '1s/^/\xef\xbb\xbf/; s/$/\r/' worked.jsonl | iconv -f UTF-8 -t "$encoding" |
            reads_as_the_clean_file
    done
}

@test "UTF-16 appended to UTF-8 is refused by name, and spoils no other line" {
    { echo '{"hull":[]}' && echo '{"sort":[]}' | iconv -t UTF-16LE && printf '\n{"hull":[]}'; } >mixed
    run -2 --separate-stderr "$SEPAX" solve mixed
    [ "${lines[0]}${lines[-1]}" = '{"hull":[]}{"hull":[]}' ]
    [[ ${lines[1]} == *'UTF-16 added to a UTF-8 file'* ]]
}

@test "indentation and arrays change nothing" {
    jq . worked.jsonl | reads_as_the_clean_file
    jq . worked.jsonl | sed 's/^ *//' | reads_as_the_clean_file
    jq -s --tab . worked.jsonl | reads_as_the_clean_file
    jq -sc . worked.jsonl | reads_as_the_clean_file
    jq -jc . worked.jsonl | reads_as_the_clean_file
}

@test "an obj path is relative to the case file, with either slash" {
    printf '%s\n' '{"a":{"obj":"meshes\\cube.obj"},"b":{"points":[[0,0,3]]}}' >cases
    cd /
    "$SEPAX" solve "$BATS_TEST_TMPDIR/cases" | jq -e '.distance == 2'
}

@test "each of many obj files keeps its own points" {
    for i in {1..300}; do
        echo "v $i 0 0" >"$i.obj"
        echo '{"a":{"obj":"'"$i"'.obj"},"b":{"obj":"1.obj"}}'
    done >cases
    "$SEPAX" solve cases | jq -se 'map(.distance) == [range(300)]'

    # In a scene, the bodies outlive the reader of their file.
    jq -sc '{scene: "s", set: [keys[] as $i | {id: $i, shape: .[$i].a}]}' cases >frame
    "$SEPAX" solve frame - <<<'{"scene":"s","set":[{"id":999,"min":[1,0,0],"max":[299,0,0]}]}' |
        jq -se 'map(.pairs) == [[], [range(299) | [., 999]]]'
}

@test "an obj that is missing, endless, huge or not regular is refused" {
    mkfifo pipe.obj
    truncate -s 4G sparse.obj
    [[ $(obj_error absent.obj) == 'a.obj: absent.obj: No such file'* ]]
    [[ $(obj_error sparse.obj) == *'line 1: this is not a text file'* ]]
    for path in pipe.obj /dev/zero meshes; do
        [[ $(obj_error "$path") == *'not a regular file'* ]]
    done
}

@test "a hull of 2,000,000 points fits in 2 GiB" {
    run -0 solve_in_kibibytes 2097152 < <(couples hull 2000000)
    [ "$output" = '{"id":1,"hull":[0,1999999]}' ]
}

@test "one interval more than the limit is refused before it is parsed" {
    run -2 solve_in_kibibytes 200000 < <(couples sort 2000001)
    [[ ${lines[0]} == '{"id":1,"error":"sort: there are 2000001 items, and the limit is 2000000;'* ]]
}

@test "running out of memory spoils only that case" {
    run -2 --separate-stderr solve_in_kibibytes 60000 < <(couples hull 500000; couples hull 2)
    [[ ${lines[0]} == '{"id":1,"error":"out of memory'* ]]
    [ "${lines[1]}" = '{"id":1,"hull":[0,1]}' ]
}

@test "a line above 128 MiB spoils only itself" {
    run -2 --separate-stderr solve_in_kibibytes 2097152 < <(
        printf '{"id":"cut","hull":[\n{"id":"long","note":"'
        head -c 135000000 /dev/zero | tr '\0' x
        printf '"}\n{"hull":[]}\n'
    )
    [[ ${lines[0]} == '{"id":"cut","error":'* ]]
    [[ ${lines[1]} == '{"id":"long","error":"the line is longer than 128 MiB'* ]]
    [ "${lines[2]}" = '{"hull":[]}' ]
}

@test "a stream larger than memory is answered" {
    members='"hull":[[0,0]],"note":"'$(printf '%04000d' 0)'"'
    { echo '{' && yes "$members},{" | head -n 10000 && echo "$members}"; } |
        solve_in_kibibytes 30000 | uniq -c >counts
    [ "$(xargs <counts)" = '10001 {hull:[0]}' ]
}

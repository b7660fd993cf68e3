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

@test "a UTF-16 or UTF-32 line of many blocks keeps every character" {
    jq -nc '{id: ("é😀" * 40000), hull: []}' >worked.jsonl
    for encoding in UTF-16LE UTF-32BE; do
        iconv -f UTF-8 -t "$encoding" worked.jsonl | reads_as_the_clean_file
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

@test "a note may hold NaN and Infinity, but no key a zero" {
    run -2 --separate-stderr "$SEPAX" solve <<<'{"hull":[],"note":[NaN,Infinity,-Infinity]}
{"hull":[],"note":{"a\u0000":1}}'
    [ "${lines[0]}" = '{"hull":[]}' ]
    [[ ${lines[1]} == *'a key holds'* ]]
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

@test "an obj path in a piped case file is relative to the working directory" {
    item='{"a":{"obj":"meshes/cube.obj"},"b":{"points":[[0,0,3]]}}'
    "$SEPAX" solve <(echo "$item") /dev/stdin <<<"$item" | jq -se 'map(.distance) == [2, 2]'
}

@test "UTF-8 appended to UTF-16 is refused by name, in cases and in an obj" {
    { echo '{"hull":[]}' | iconv -t UTF-16 && echo '{"sort":[]}'; } >mixed
    run -2 --separate-stderr "$SEPAX" solve mixed
    [ "${lines[0]}" = '{"hull":[]}' ]
    [[ ${lines[1]} == *'UTF-8 was added to this UTF-16 file'* ]]
    { echo 'v 0 0 0' | iconv -t UTF-16 && echo 'v 1 1 1'; } >mixed.obj
    [[ $(obj_error mixed.obj) == *'line 2: '*'save the whole file as UTF-8' ]]
}

@test "half a UTF-16 character at the end of a line spoils only that line" {
    { printf '{\0\x3d\xd8\n\0' && echo '{"hull":[]}' | iconv -t UTF-16LE; } >half
    run -2 --separate-stderr "$SEPAX" solve half
    [ "${#lines[@]}" = 2 ]
    [ "${lines[1]}" = '{"hull":[]}' ]
}

@test "input that arrives a byte at a time changes nothing" {
    for encoding in UTF-8 UTF-16 UTF-32BE; do
        sed 's/$/\r/' worked.jsonl | iconv -f UTF-8 -t "$encoding" | dd bs=1 status=none |
            "$SEPAX" solve | cmp - <("$SEPAX" solve worked.jsonl)
    done
}

@test "a compressed file is one error" {
    gzip worked.jsonl
    run -2 "$SEPAX" solve worked.jsonl.gz
    [ "$output" = 'worked.jsonl.gz:1: the file is compressed; unpack it first' ]
}

@test "bad JSON is placed by the file's own lines and columns" {
    printf '\xef\xbb\xbf[{"hull":[]}, {"hull":[,]},\n {\n  "hull": [.5]\n }\n]' >cases
    run -2 --separate-stderr "$SEPAX" solve cases
    [[ ${stderr_lines[0]:?} == 'cases:1: bad JSON at column 24: '* ]]
    [[ ${stderr_lines[1]} == 'cases:2: bad JSON at line 3, column 12: '* ]]
}

# sepax-fuzz, on a plugin with faults planted in it. A run ends at its first finding.
bats_require_minimum_version 1.5.0

setup() {
    # The tests share a folder, so that the plugin is built once.
    OUT=$BATS_FILE_TMPDIR/out
    rm -rf "$OUT/corpus" "$OUT/findings"
}

# fuzz STATUS OPTION...
fuzz() {
    run "-$1" "$BUILD/sepax-fuzz" --out "$OUT" --seconds 300 "${@:2}" -- tests/fuzz/upright.c
}

# Runs the command that sepax-fuzz printed, which must report this kind of finding.
verify_finds() {
    read -ra replay < <(grep '^  sepax verify' <<<"$output")
    run -1 "$SEPAX" verify --timeout 2 --shrink 0 --json "$OUT/report.json" "${replay[@]:2}"
    [ "$(jq -r '.findings[0].kind' "$OUT/report.json")" = "$1" ]
}

@test "a correct plugin has no finding, and the coverage is its own" {
    fuzz 0 --seconds 2 --suite boxes,sorts,scenes
    [[ $output == *clean*" passed, "* ]]
    edges=$(awk '$1 == "plugin" { print $4 }' <<<"$output")
    ((10 < edges && edges < 300))
}

@test "a wrong answer is saved as a case that verify replays" {
    FAULT=centred fuzz 1 --precision single
    [[ $output == *"FINDING: not_finite: normal is not finite"* ]]
    FAULT=centred verify_finds not_finite
}

@test "the replay works for an engine that was given as instrumented objects" {
    clang -O1 -fsanitize=fuzzer-no-link,address,undefined -Isrc/include -c tests/fuzz/upright.c \
        -o "$BATS_TEST_TMPDIR/engine.o"
    FAULT=centred run -1 "$BUILD/sepax-fuzz" --out "$OUT" --seconds 300 -- "$BATS_TEST_TMPDIR/engine.o"
    FAULT=centred verify_finds not_finite
}

@test "sorts and scenes are judged" {
    FAULT=ties fuzz 1 --suite sorts
    FAULT=ties verify_finds order
    FAULT=ghosts fuzz 1 --suite=scenes
    [[ $output == *"FINDING: pairs: "* ]]
}

@test "curved shapes go only to a plugin that takes them" {
    local round=(--out "$BATS_TEST_TMPDIR/out" --suite curved-rays --seconds 300 -- tests/subjects/curved_ball.c -lm)
    FAULT=upside_down run -1 "$BUILD/sepax-fuzz" "${round[@]}"
    [[ $output == *'"cone":'*"FINDING: "* ]]
    fuzz 2 --seconds 1 --suite curved
    [[ $output == *"0 passed, 0 undecided"* ]]
}

@test "a hang and a bad write are findings, saved as cases" {
    FAULT=hang fuzz 1 --timeout 1
    FAULT=hang verify_finds timeout
    FAULT=overrun fuzz 1
    [[ $output == *heap-buffer-overflow* ]]
    "$SEPAX" solve "$OUT"/findings/plugin-crash-*.jsonl
}

@test "C sources stay C beside C++ ones" {
    echo 'namespace engine {}' >"$BATS_TEST_TMPDIR/more.cpp"
    echo 'int class;' >"$BATS_TEST_TMPDIR/more.c"
    run -0 "$BUILD/sepax-fuzz" --out "$OUT" --seconds 1 -- tests/fuzz/upright.c \
        "$BATS_TEST_TMPDIR"/more.{c,cpp}
}

@test "only what has changed is built again" {
    local sources=$BATS_TEST_TMPDIR/my\ engine
    mkdir -p "$sources" "$OUT/corpus/plugin"
    echo '{"sort":[[0,1]]}' >"$OUT/corpus/plugin/case"
    echo '#define VALUE 1' >"$sources/value.h"
    printf '#include "value.h"\nint value = VALUE;\n' >"$sources/more.c"
    # built_is PRODUCTS FLAG...
    built_is() {
        touch "$sources/before"
        "$BUILD/sepax-fuzz" --out "$OUT" --corpus-only -- tests/fuzz/upright.c "$sources/more.c" "${@:2}"
        [ "$(find "$OUT" -newer "$sources/before" -type f '(' -name '*.o' -o -name plugin ')' \
            -printf '%f\n' | cut -d- -f1 | sort | xargs)" = "$1" ]
    }
    built_is 'more plugin upright' -DFIRST
    touch "$sources/value.h"
    built_is '' -DFIRST
    echo '#define VALUE 2' >"$sources/value.h"
    built_is 'more plugin' -DFIRST
    FUZZ_CC='env clang' built_is 'more plugin upright' -DFIRST
}

# No case that the generator makes has this fault, so the chase of a comparison has to find it.
@test "a narrow window between two comparisons is found" {
    FAULT=window fuzz 1
    FAULT=window verify_finds depth
}

@test "the user's shapes are only posed, and large ones are refused" {
    echo '{"box":[3e-5,2e-5,1e-9]}' >"$BATS_TEST_TMPDIR/shapes.jsonl"
    fuzz 0 --seconds 1 --shapes "$BATS_TEST_TMPDIR/shapes.jsonl" --dimension 3 --fit
    jq -se 'map(.a.box, .b.box) | unique == [[3e-5, 2e-5, 1e-9]]' "$OUT"/corpus/plugin/*
    jq -cn '{points: [range(65) | [., . * .]]}' >"$BATS_TEST_TMPDIR/shapes.jsonl"
    fuzz 2 --shapes "$BATS_TEST_TMPDIR/shapes.jsonl"
    [[ $output == *"shape 1 has 65 points, and the fuzzer takes at most 64"* ]]
}

@test "a bad option is refused before anything is built" {
    rm -rf "$OUT"
    echo '{"fault":"dept"}' >"$BATS_TEST_TMPDIR/known"
    for bad in --suite=boxs --margin=-1 --posed --keep-goin --judge=hti --size=0 --shrink-time=x \
        --known=missing "--known=$BATS_TEST_TMPDIR/known" --junit=missing/folder/report.xml; do
        fuzz 2 "$bad"
        [[ -n $output && ! -e $OUT ]]
    done
}

@test "a run that decides nothing fails" {
    fuzz 2 --seconds 1 --suite hulls
    [[ $output == *"no case was decided"* ]]
}

@test "bad usage is named" {
    fuzz 2 --suite boxs
    [[ $output == *'no suite is called "boxs"; did you mean "boxes"?'* ]]
    FAULT=version fuzz 2
    [[ $output == *"the plugin has version 4, and this sepax knows up to 3"* ]]
    run -2 "$BUILD/sepax-fuzz" tests/fuzz/upright.c
    [[ $output == *'name your sources after "--"'* ]]
    run -2 "$BUILD/sepax-fuzz" --out "$OUT" -- missing.c
    [[ $output == *"the build failed"* ]]
}

#!/usr/bin/env bats

bats_require_minimum_version 1.5.0

sum() {
    "$SEPAX" gen "$@" | cksum
}

# A change to a family changes these sums, and the cases that users' seeds stand for.
@test "gen writes the same bytes on every machine" {
    local pairs=boxes,polygons,polytopes,rounded,rounded-2d
    [ "$(sum --suite hulls-3d --family all --max-points 12 --count 200)" = "3913311714 96560" ]
    [ "$(sum --suite "$pairs,hulls,sorts,scenes" --family all --max-points 9 --count 1600)" = "67142813 1008967" ]
    [ "$(sum --suite "$pairs" --family all --precision single --count 150)" = "2673446248 203137" ]
    [ "$(sum --suite mixed,mixed-2d,casts,casts-2d,rays,rays-2d,hulls-3d --family all --max-points 9 --count 400)" = "2614135386 204284" ]
    [ "$(sum --suite pairs --fit --margin 1e-3 --size 10 --count 200)" = "690487834 129640" ]
    [ "$(sum --suite polytopes,casts --shapes tests/cases/meshes/cube.obj --count 100)" = "55302560 51363" ]
    [ "$(sum --suite cores,cores-2d --count 300)" = "2307193076 179670" ]
    [ "$(sum --suite all-curved --family all --count 540)" = "221199480 237435" ]
    [ "$(sum --suite all-curved --fit --margin 1e-3 --size 10 --precision single --count 200)" = "2275292493 86692" ]
}

@test "all has the curved suites last, and by default gives each family a turn" {
    local others
    others=$("$SEPAX" gen --list | awk 'NR > 1 && $1 !~ /^curved/ { print $1 }' | uniq | paste -sd ,)
    [ "$(sum --suite all --count 1500 --max-points 4)" = "$(sum --suite "$others" --count 1500 --max-points 4)" ]
    diff <("$SEPAX" gen --suite all --max-points 4 | jq -r '.id | sub("/[0-9]+$"; "")' | uniq) \
        <("$SEPAX" gen --list | awk '$3 == "default" { print $1 "/" $2 }')
    [ "$("$SEPAX" gen --list --suite pairs | grep -c ^curved)" = 0 ]
}

@test "a case depends on the seed, which is 1 by default, and not on the count" {
    [ "$(sum --count 20)" = "$(sum --count 20 --seed 1)" ]
    [ "$(sum --count 20)" != "$(sum --count 20 --seed 2)" ]
    [ "$(sum --count 20)" = "$("$SEPAX" gen --count 50 | head -n 20 | cksum)" ]
}

@test "in the suites of cores, the shapes overlap well, and their cores all but touch" {
    "$SEPAX" gen --suite cores,cores-2d --count 200 >"$BATS_TEST_TMPDIR/cases"
    "$SEPAX" solve "$BATS_TEST_TMPDIR/cases" | jq -se 'all(.depth > 0.1)'
    jq -c 'del(.a.radius, .b.radius)' "$BATS_TEST_TMPDIR/cases" | "$SEPAX" solve |
        jq -se 'all(.depth + .distance < 0.02) and (map(.state) | unique | length) == 3'
}

@test "ids name the suite and the family" {
    run -0 "$SEPAX" gen --family beams,hidden-arc --count 2
    [ "$(jq -r .id <<<"$output" | xargs)" = "boxes/beams/0 hulls/hidden-arc/1" ]
}

@test "the default mix is of boxes, and leaves the extremes out" {
    made=$("$SEPAX" gen --count 100 | jq -r '.id | sub("/[0-9]+$"; "")' | sort -u)
    listed=$("$SEPAX" gen --list --suite boxes | awk '$3 == "default" { print $1 "/" $2 }' | sort)
    [ "$made" = "$listed" ]
    [[ $made == *boxes/ulp-parallel* && $made != *extreme* ]]
}

@test "--expect is what the oracle answers" {
    cases=$BATS_TEST_TMPDIR/cases
    "$SEPAX" gen --suite pairs --max-points 5 --count 70 --expect >"$cases"
    "$SEPAX" gen --suite hulls,sorts,scenes --max-points 5 --count 200 --expect >>"$cases"
    fields='[.state, .depth, .distance, .hull, .order, .pairs, .began, .ended]'
    diff <(jq -c ".expect | $fields" "$cases") \
        <("$SEPAX" solve --method oracle "$cases" | jq -c "$fields")
}

@test "--precision single writes only floats" {
    is_float='. == 0 or ((frexp[0] * 16777216 | . == floor) and fabs < 3.5e38 and fabs > 1e-45)'
    "$SEPAX" gen --suite all --family all --max-points 5 --precision single |
        jq -se "[.[] | del(.remove, .set[]?.id) | .. | numbers] | length > 9999 and all($is_float)"
}

@test "a wrong name or limit is refused with the remedy" {
    run -2 "$SEPAX" gen --family beems
    [[ $output == *'did you mean "beams"'* ]]
    run -2 "$SEPAX" gen --suite box
    [[ $output == *'did you mean "boxes"'* ]]
    run -2 "$SEPAX" gen --suite capsules
    [[ $output == *'did you mean "rounded"'* ]]
    run -2 "$SEPAX" gen --suite beams
    [[ $output == *'did you mean --family "beams"'* ]]
    run -2 "$SEPAX" gen --family boxes
    [[ $output == *'did you mean --suite "boxes"'* ]]
    run -2 "$SEPAX" gen --family teapot
    [[ $output == *'no family is called "teapot"; see sepax gen --list' ]]
    run -2 "$SEPAX" gen --suite boxes --family prisms
    [[ $output == *'try --suite polytopes'* ]]
    run -2 "$SEPAX" gen --suite polytopes --max-points 3
    [[ $output == *'at least 4'* ]]
}

@test "the manual says of every family what --list says" {
    while read -r _ family rest; do
        catches=$(sed -E 's/^(default|by name) +//' <<<"$rest")
        grep -F "| \`$family\` |" docs/families.md | grep -qF -- "$catches"
    done < <("$SEPAX" gen --list | tail -n +2)
}

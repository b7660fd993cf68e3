#!/usr/bin/env bats
# What the README shows is what the program does.

shown() {
    sed -n "s/^  $1 *//p" README.md
}

@test "the finding is sepax's answer, ODE's, and the picture" {
    [ "$(shown shrunk | "$SEPAX" solve | jq -c 'del(.id)')" = "$(shown exact | jq -c .)" ]
    [ "$(shown shrunk | "$BUILD/adapters/ode" | jq -c 'del(.id)')" = "$(shown subject)" ]
    shown shrunk | "$SEPAX" draw | cmp - docs/finding.svg
}

@test "the theorem is the whole contract of sx_collide_proved, as it is proved" {
    local source=src/proved/theorem/collide_proved.c quoted contract
    quoted=$(sed -n "\\|^...c $source\$|,/^...\$/p" README.md | sed '1d;$d')
    contract=$(awk '/^\/\*@/ { text = "" } { text = text $0 "\n" }
        /^sx_status sx_collide_proved\(/ { printf "%s", text }' "$source")
    [[ $contract == *ensures*IsAnswer* ]]
    diff <(echo "$quoted") <(echo "$contract")
}

@test "every link between the pages leads to a file" {
    local count=0
    while IFS=: read -r page link; do
        link=${link#](}
        [ -e "$(dirname "$page")/$link" ] || { echo "$page: no $link" && false; }
        count=$((count + 1))
    done < <(grep -roE --include='*.md' --exclude-dir=node_modules '\]\([^):#]+[)#]' \
        README.md CHANGELOG.md docs spec proofs src fuzz tests | sed 's/.$//')
    ((count > 0))
}

@test "every link to a section leads to a heading" {
    local count=0 file
    while IFS=: read -r page link; do
        link=${link#](}
        file=$page
        [[ $link == '#'* ]] || file=$(dirname "$page")/${link%#*}
        sed -n 's/^##* //p' "$file" | tr 'A-Z ' 'a-z-' | tr -cd 'a-z0-9_\n-' |
            grep -xF -- "${link#*#}" >/dev/null || { echo "$page: no $link" && false; }
        count=$((count + 1))
    done < <(grep -roE --include='*.md' --exclude-dir=node_modules '\]\([^):#]*#[^)]+' \
        README.md CHANGELOG.md docs spec proofs src fuzz tests)
    ((count > 0))
}

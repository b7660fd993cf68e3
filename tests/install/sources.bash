# commit_sources SOURCES REPOSITORY: makes a bare repository of the files as they are now, whether or
# not they are committed.
commit_sources() {
    git init --quiet --bare "$2"
    git --git-dir="$2" --work-tree="$1" add --all
    git --git-dir="$2" --work-tree="$1" -c user.name=test -c user.email=test@example.invalid \
        -c commit.gpgsign=false commit --quiet --no-verify --message=Sources
}

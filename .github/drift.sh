#!/usr/bin/env bash
# The two jobs of workflows/drift.yml. They hand over their results in FOLDER.
#
#   drift.sh prepare FOLDER   Compares with upstream. On drift, bumps and runs the checks.
#   drift.sh publish FOLDER   Pushes that bump, and opens or updates its pull request.
set -euo pipefail
cd "$(dirname "$0")/.."

branch=bump-khronos-$GITHUB_REF_NAME
title="Update to the newest Khronos releases"
bot="github-actions[bot]"
run_url=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/actions/runs/$GITHUB_RUN_ID
# GitHub refuses a body of more than 65,536 characters. This leaves room around the report.
report_limit=60000

prepare() {
    local folder=$1 status=0
    mkdir -p "$folder"

    cargo xtask diff --format markdown > "$folder/report.md" || status=$?
    if [ "$status" != 1 ]; then
        # There is no drift, or the comparison failed.
        cat "$folder/report.md" >> "$GITHUB_STEP_SUMMARY"
        exit "$status"
    fi

    if ! cargo xtask bump --format markdown > "$folder/bump.md"; then
        cat "$folder/report.md" >> "$GITHUB_STEP_SUMMARY"
        exit 2
    fi
    mv "$folder/bump.md" "$folder/report.md"
    cat "$folder/report.md" >> "$GITHUB_STEP_SUMMARY"
    git add --all headers src/generated
    git diff --cached --binary > "$folder/bump.patch"

    # This limit is below the job's, so that a check that hangs still gives a pull request.
    if timeout 60m .ci/run; then
        echo "The checks passed in [this run]($run_url)." > "$folder/checks.md"
    else
        echo "**The checks failed.** The log is in [this run]($run_url)." > "$folder/checks.md"
    fi
    echo drift=true >> "$GITHUB_OUTPUT"
}

body() {
    local folder=$1
    cat "$folder/checks.md"
    echo
    if [ "$(wc -c < "$folder/report.md")" -le "$report_limit" ]; then
        cat "$folder/report.md"
    else
        head -c "$report_limit" "$folder/report.md" | sed '$d'
        printf '\nThe report is cut short here. The [summary of the run](%s) has all of it.\n' "$run_url"
    fi
}

publish() {
    local folder=$1 number tip
    # A fork may have a branch of the same name.
    number=$(gh pr list --head "$branch" --state open --json number,isCrossRepository \
        --jq 'map(select(.isCrossRepository | not)) | first | .number // empty')
    tip=$(git ls-remote origin "refs/heads/$branch" | cut -f1)
    if [ -n "$number" ] && [ -n "$tip" ]; then
        git fetch --quiet origin "refs/heads/$branch"
        if [ "$(git log -1 --format=%cn FETCH_HEAD)" != "$bot" ]; then
            echo "::warning::Someone has pushed to pull request #$number, so it was not updated."
            return
        fi
    fi

    git apply --index "$folder/bump.patch"
    git -c "user.name=$bot" -c "user.email=41898282+$bot@users.noreply.github.com" \
        commit --quiet --message "$title"
    git push --quiet "--force-with-lease=refs/heads/$branch:$tip" origin "HEAD:refs/heads/$branch"

    body "$folder" > "$folder/body.md"
    if [ -n "$number" ]; then
        gh pr edit "$number" --body-file "$folder/body.md"
    else
        gh pr create --base "$GITHUB_REF_NAME" --head "$branch" --title "$title" \
            --body-file "$folder/body.md"
    fi
}

case "${1-} $#" in
    "prepare 2" | "publish 2") "$1" "$2" ;;
    *) echo "usage: drift.sh prepare|publish FOLDER" >&2 && exit 2 ;;
esac

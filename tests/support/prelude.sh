# shellcheck shell=bash disable=SC2086
# What every command in a scenario can use.

# shellcheck source=tests/support/screen.sh
source "$ROOT/tests/support/screen.sh"

export MODEL=$ROOT/tests/submissions/model_answer.cpp
export SAMPLE=$ROOT/transcripts/assignment/sample.transcript

replay() { tictactoe replay $ENGINE_LIMITS "$@"; }

# Runs a command, and drops the lines of its stderr that hold this text: without TEXT COMMAND...
without() { { "${@:2}" 2>&1 >&3 | sed "/$1/d" >&2; } 3>&1; }

# These two lack the notices that they always give, and `update` lacks its diffs.
record() { without 'more times with the same input' tictactoe record "$@"; }
update() { without 'were replaced are kept' replay --update "$@" | sed '/^[-+@ \\]/{/^  [A-Z]/!d}'; }

# Leaves the report in report.json, and never an earlier one.
grade() {
    rm -f report.json
    tictactoe grade --format json --output report.json "$@"
}

# A jq filter applied to each submission. A report without any is an error.
each() { jq -nr "input.submissions | if length > 0 then .[] else error end | $1" report.json; }

field() { each "[.checks[] | select(.id == \"$1\")] | if length > 0 then .[] else error end | $2"; }

# The checks with points that did not pass, one to a line.
problems() { each '.checks[] | select(.points > 0 and .status != "pass") | "\(.id):\(.status)"'; }

# Fails unless stdin contains each argument, in any order.
holds() {
    local text part
    text=$(cat)
    for part; do
        [[ $text == *"$part"* ]] || { printf 'no "%s" in:\n%s\n' "$part" "$text" && return 1; }
    done
}

# Makes a hand-in that is the fixture with these traits: hand_in FILE TRAIT...
hand_in() {
    mkdir -p "$(dirname "$1")"
    printf '#!/bin/sh\nexec chameleon %s\n' "${*:2}" >"$1"
    chmod +x "$1"
}

# The messages of the source rules that a file does not pass.
breaches() {
    grade --no-sandbox --source-rules "$1"
    each '.checks[] | select(.of_source and .status != "pass") | "\(.id) \(.message)"'
}

# Whether the folder `work` compiles, and whether it then prints "built": outcome [OPTION...]
outcome() {
    echo '| built' >says.transcript
    grade "$@" --single --expect says.transcript work
    echo "$(field compiles .status) $(field says .status)"
}
